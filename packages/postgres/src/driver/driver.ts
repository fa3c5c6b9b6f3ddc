import type { Session, Transaction, TransactionOptions, Transactor } from "@vicander/core/internal";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** A drizzle database or transaction, on postgres.js, node-postgres or PGlite. */
// biome-ignore lint/suspicious/noExplicitAny: drizzle's schema parameters are invariant, and any schema will do
export type Database = PgDatabase<PgQueryResultHKT, any, any>;

export interface QueryOptions {
  /** Prepared once per connection where the client allows it. Pass `false` for text that seldom repeats. */
  readonly prepare?: boolean | undefined;
  /** It writes and locks nothing, so nothing is lost if a savepoint that is open beside it rolls back. */
  readonly onlyReads?: boolean | undefined;
}

/**
 * The same SQL gives the same result on every driver if each parameter is written `$1::text` and cast from there
 * (`$1::text::jsonb`), and each column selected is `text`, `int4`, `float8` or `boolean`.
 *
 * Every failure is an `InfrastructureError` that holds neither SQL nor values, with `sqlState` and `constraint` in its
 * `details` when the server gave them. A lost or refused connection has the code `database_unavailable`, a deadlock or
 * serialization failure `transaction_conflict`, and the rest `database_error`.
 */
export interface SqlSession extends Session<Database> {
  query<Row>(text: string, parameters?: readonly (string | null)[], options?: QueryOptions): Promise<Row[]>;
  /** Several statements, with no parameters and no result. */
  script(text: string): Promise<void>;
}

export type Send = (text: string, parameters: readonly string[]) => Promise<unknown>;

export interface SqlTransaction extends SqlSession, Transaction<Database> {
  /**
   * Lets a statement travel with COMMIT, and run outside the transaction whether or not that succeeds. `sender` must
   * not throw, and is called only where the driver can do this.
   */
  behindCommit(sender: (send: Send) => void): void;
}

export interface Driver extends Transactor<Database> {
  readonly kind: "postgres.js" | "node-postgres" | "pglite";
  /** The most connections the client opens: 1 for PGlite. */
  readonly poolSize: number;
  readonly direct: SqlSession;
  /** Throws `nested_run` if the calling code holds the only connection. Call it before waiting for detached work. */
  refuseIfHeld(): void;
  /** READ COMMITTED whatever the server's default, unless it is read-only. */
  begin<T>(options: TransactionOptions, work: (transaction: SqlTransaction) => Promise<T>): Promise<T>;
  join<T>(handle: Database, work: (transaction: SqlTransaction) => Promise<T>): Promise<T>;
  /** Listens outside the pool, and again after a lost connection. Returns the function that stops it. It never fails. */
  listen(channel: string, onNotify: (payload: string) => void): () => Promise<void>;
}
