import { testDatabase } from "@vicander/testing/postgres";
import postgres, { type Sql } from "postgres";

export interface ScratchDatabase extends AsyncDisposable {
  readonly url: string;
  readonly sql: Sql;
}

const connect = (url: string) => postgres(url, { max: 1, onnotice() {} });

/** Each run gets a copy of a database that was filled once, so that every round starts from the same bytes. */
export class Databases implements AsyncDisposable {
  readonly #admin: Sql;
  #made = 0;

  constructor(readonly serverUrl: string) {
    this.#admin = connect(serverUrl);
  }

  /** Makes a database with these tables and Vicander's own, and has `fill` fill it. Resolves with its name. */
  async template(tables: readonly object[], fill?: (database: ScratchDatabase) => Promise<void>): Promise<string> {
    await using empty = await testDatabase({ url: this.serverUrl, tables });
    const name = await this.#create(new URL(empty.url ?? "").pathname.slice(1));
    const database = this.open(name);
    await fill?.(database);
    await database.sql`vacuum analyze`;
    await database.sql.end();
    return name;
  }

  async copy(template: string): Promise<ScratchDatabase> {
    const name = await this.#create(template);
    // So that no run pays for writing the copy out.
    await this.#admin`checkpoint`;
    return this.open(name);
  }

  /** The database itself, which is dropped on disposal. */
  open(name: string): ScratchDatabase {
    const { href: url } = new URL(name, this.serverUrl);
    const sql = connect(url);
    const drop = async () => {
      await sql.end();
      await this.#admin.unsafe(`drop database ${name} with (force)`);
    };
    return { url, sql, [Symbol.asyncDispose]: drop };
  }

  async serverVersion(): Promise<string> {
    const [row] = await this.#admin`show server_version`;
    return row?.server_version.split(" ")[0];
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#admin.end();
  }

  async #create(template: string): Promise<string> {
    const name = `bench_${++this.#made}`;
    await this.#admin`select pg_terminate_backend(pid) from pg_stat_activity where datname = ${template}`;
    await this.#admin.unsafe(`create database ${name} template ${template}`);
    return name;
  }
}
