import { createHash, randomBytes } from "node:crypto";
import { InfrastructureError } from "@vicander/core";
import {
  type PostgresReadModelStorage,
  quoteIdentifier,
  type SqlSession,
  type SqlTransaction,
  type TableLayout,
} from "@vicander/postgres/internal";
import { copyDifferences } from "./copy-differences.js";

/**
 * Where one rebuild keeps its rows until the swap. It lives in the framework's schema, out of readers' sight, and is
 * unlogged, which keeps it out of every publication.
 */
export class ShadowTable {
  readonly storageOf: (tenant?: string) => PostgresReadModelStorage;
  readonly #live: TableLayout;
  readonly #schema: string;
  readonly #prefix: string;
  readonly #sql: string;
  /** A crash empties every unlogged table. This one then lacks its one row. */
  readonly #canary: string;

  constructor(live: PostgresReadModelStorage, schema: string) {
    this.#live = live.layout;
    this.#schema = schema;
    this.#prefix = `rebuild_${createHash("sha256").update(live.layout.sql).digest("hex").slice(0, 16)}_`;
    // A name for each run, so that two runs can never write to one table.
    this.storageOf = live.at(schema, this.#prefix + randomBytes(6).toString("hex"));
    const { sql, name } = this.storageOf().layout;
    this.#sql = sql;
    this.#canary = this.#qualified(`canary_${name}`);
  }

  /** Drops the tables of earlier runs. Whether they were killed or are still going, the newest run wins. */
  async create(transaction: SqlTransaction): Promise<void> {
    await transaction.query("select pg_advisory_xact_lock(hashtextextended($1::text, 0))::text", [this.#prefix]);
    const earlier = await transaction.query<{ name: string }>(
      "select tablename::text as name from pg_tables where schemaname = $1::text and starts_with(tablename, $2::text)",
      [this.#schema, this.#prefix],
    );
    await transaction.script(`
      ${earlier.map(({ name }) => `drop table if exists ${this.#qualified(name)}, ${this.#qualified(`canary_${name}`)};`).join("")}
      create unlogged table ${this.#canary} as select true as alive;
      create unlogged table ${this.#sql} as select ${this.#columns()} from ${this.#live.sql} with no data;
      alter table ${this.#sql} add primary key (${this.#key})`);
  }

  async exists(session: SqlSession): Promise<boolean> {
    return (await session.query("select true where to_regclass($1::text) is not null", [this.#sql])).length > 0;
  }

  analyze(session: SqlSession): Promise<void> {
    return session.script(`analyze ${this.#sql}`);
  }

  /** Gives the live table this one's rows, and counts them. */
  async swapIn(transaction: SqlTransaction): Promise<number> {
    const [found] = await transaction.query<{ rows: number }>(
      `select (select count(*) from ${this.#sql})::float8 as rows from ${this.#canary}`,
      [],
      { prepare: false },
    );
    if (!found) {
      const { name } = this.#live.definition;
      throw new InfrastructureError(
        "rebuild_failed",
        `The database crashed or failed over during the rebuild of "${name}", and its table is unchanged. Run it again.`,
        { details: { projection: name } },
      );
    }
    await copyDifferences(transaction, this.#sql, this.#live);
    return found.rows;
  }

  drop(session: SqlSession): Promise<void> {
    return session.script(`drop table if exists ${this.#sql}, ${this.#canary}`);
  }

  get #key(): string {
    return this.#live.primaryKey.map(({ sql }) => sql).join(", ");
  }

  #columns(): string {
    return this.#live.allColumns.map(({ sql }) => sql).join(", ");
  }

  #qualified(name: string): string {
    return `${quoteIdentifier(this.#schema)}.${quoteIdentifier(name)}`;
  }
}
