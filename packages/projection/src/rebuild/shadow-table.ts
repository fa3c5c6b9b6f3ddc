import { createHash, randomBytes } from "node:crypto";
import {
  type PostgresReadModelStorage,
  quoteIdentifier,
  type SqlSession,
  type SqlTransaction,
  type TableLayout,
} from "@vicander/postgres/internal";

/** Where one rebuild keeps its rows until the swap. It lives in the framework's schema, out of readers' sight. */
export class ShadowTable {
  readonly storage: PostgresReadModelStorage;
  readonly #live: TableLayout;
  readonly #schema: string;
  readonly #prefix: string;
  readonly #sql: string;

  constructor(live: PostgresReadModelStorage, schema: string) {
    this.#live = live.layout;
    this.#schema = schema;
    this.#prefix = `rebuild_${createHash("sha256").update(live.layout.sql).digest("hex").slice(0, 16)}_`;
    // A name for each run, so that two runs can never write to one table.
    this.storage = live.at(schema, this.#prefix + randomBytes(6).toString("hex"));
    this.#sql = this.storage.layout.sql;
  }

  /** Drops the tables of earlier runs. Whether they were killed or are still going, the newest run wins. */
  async create(transaction: SqlTransaction): Promise<void> {
    await transaction.query("select pg_advisory_xact_lock(hashtextextended($1::text, 0))::text", [this.#prefix]);
    const earlier = await transaction.query<{ name: string }>(
      "select tablename::text as name from pg_tables where schemaname = $1::text and starts_with(tablename, $2::text)",
      [this.#schema, this.#prefix],
    );
    await transaction.script(`
      ${earlier.map(({ name }) => `drop table if exists ${this.#qualified(name)};`).join("")}
      create table ${this.#sql} as select ${this.#columns()} from ${this.#live.sql} with no data;
      alter table ${this.#sql} add primary key (${this.#key})`);
  }

  async exists(session: SqlSession): Promise<boolean> {
    return (await session.query("select true where to_regclass($1::text) is not null", [this.#sql])).length > 0;
  }

  analyze(session: SqlSession): Promise<void> {
    return session.script(`analyze ${this.#sql}`);
  }

  /**
   * Gives the live table this one's rows, writing only those that differ, and counts them all.
   *
   * Renaming the tables would be quicker, but it queues readers behind its lock, shows a half-built table to any
   * whose snapshot is older, and leaves behind the views, grants, policies and publications of the old one.
   */
  async swapIn(transaction: SqlTransaction): Promise<number> {
    const live = `${this.#live.sql} live`;
    const shadow = `${this.#sql} shadow`;
    const isSameRow = `live.${this.#key} = shadow.${this.#key}`;
    const others = this.#live.columns.filter(({ sql }) => sql !== this.#key);
    // Compared as bytes, since a custom column's type may have no equality.
    const update = `update ${live} set ${others.map(({ sql }) => `${sql} = shadow.${sql}`).join(", ")} from ${shadow}
      where ${isSameRow} and record_image_ne(row(${this.#columns("live.")}), row(${this.#columns("shadow.")}));`;
    await transaction.script(`
      delete from ${live} where not exists (select from ${shadow} where ${isSameRow});
      ${others.length > 0 ? update : ""}
      insert into ${this.#live.sql} (${this.#columns()})
        select ${this.#columns()} from ${shadow} where not exists (select from ${live} where ${isSameRow})`);
    const [counted] = await transaction.query<{ rows: number }>(`select count(*)::float8 as rows from ${shadow}`, [], {
      prepare: false,
    });
    return counted?.rows ?? 0;
  }

  drop(session: SqlSession): Promise<void> {
    return session.script(`drop table if exists ${this.#sql}`);
  }

  get #key(): string {
    return this.#live.column(this.#live.definition.key.name).sql;
  }

  #columns(alias = ""): string {
    return this.#live.columns.map(({ sql }) => alias + sql).join(", ");
  }

  #qualified(name: string): string {
    return `${quoteIdentifier(this.#schema)}.${quoteIdentifier(name)}`;
  }
}
