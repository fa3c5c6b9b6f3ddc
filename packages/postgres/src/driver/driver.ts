import type { ForeignTransaction } from "@vicander/core";
import type { Session, Transaction, TransactionOptions, Transactor } from "@vicander/core/internal";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** A drizzle database or transaction, on postgres.js, node-postgres or PGlite. */
// biome-ignore lint/suspicious/noExplicitAny: drizzle's schema parameters are invariant, and any schema will do
export type Database = PgDatabase<PgQueryResultHKT, any, any>;

export type Limits = Omit<TransactionOptions, "readOnly" | "signal">;

/** In a transaction, `timeoutMs` is for that one statement, and the other limits are those given to `begin`. */
export interface QueryOptions extends Limits {
  /** Prepared once per connection where the client allows it. Pass `false` for text that seldom repeats. */
  readonly prepare?: boolean | undefined;
  /** It writes and locks nothing, so nothing is lost if a savepoint that is open beside it rolls back. */
  readonly onlyReads?: boolean | undefined;
  /** The tenant that row security admits, or "" for none. Outside a transaction, the statement gets one of its own. */
  readonly tenant?: string | undefined;
  /** Lifts row security for this statement alone, likewise. */
  readonly everyTenant?: boolean | undefined;
}

/**
 * The same SQL gives the same result on every driver if each parameter is written `$1::text` and cast from there
 * (`$1::text::jsonb`), and each column selected is `text`, `int4`, `float8` or `boolean`.
 *
 * Every failure is an `InfrastructureError` that holds neither SQL nor values, with `sqlState` and `constraint` in its
 * `details` when the server gave them. A lost or refused connection has the code `database_unavailable`, a deadlock or
 * serialization failure `transaction_conflict`, and the rest `database_error`. A write on a read-only server is also
 * `database_unavailable`, once it has left its transaction.
 */
export interface SqlSession extends Session<Database> {
  query<Row>(text: string, parameters?: readonly (string | null)[], options?: QueryOptions): Promise<Row[]>;
  /** Several statements, with no parameters and no result. */
  script(text: string): Promise<void>;
  /** As `handle`, with each statement run as this tenant. */
  handleFor(tenant: string): Database;
}

export type Send = (text: string, parameters: readonly string[]) => Promise<unknown>;

export interface SqlTransaction extends SqlSession, Transaction<Database> {
  /**
   * Lets a statement travel with COMMIT, and run outside the transaction whether or not that succeeds. `sender` must
   * not throw, and is called only where the driver can do this.
   */
  behindCommit(sender: (send: Send) => void): void;
  /** The value of `TRANSACTION_MARK`, once a write has selected it. If COMMIT gets no answer, the server is asked by it. */
  mark: string | undefined;
}

/**
 * Transactions that follow one another, as a worker's do. Where the driver can, each begins behind the COMMIT of the one
 * before, which saves a round trip.
 */
export interface Series {
  /** Asked just before a COMMIT, if the connection can be kept. It gives the next transaction's first statement. */
  next(): { readonly text: string; readonly parameters: readonly string[] } | undefined;
  /** Set while the next transaction has begun. It must then be run at once, and start with that statement. */
  begun?: object | undefined;
}

export interface BeginOptions extends TransactionOptions {
  readonly series?: Series | undefined;
}

/**
 * One client's connections, shared by the `Limits` that `begin` and `direct.query` are given. Inside a use case or a
 * handler, `direct` takes those of its `Call` by default.
 *
 *     driver.direct.query(heartbeat, [], { share: "upkeep", timeoutMs: leaseMs / 3 });
 *     driver.begin({ share: "deliveries", patienceMs: leaseMs / 3, signal }, deliver);
 *
 * A connection that misses a deadline is destroyed, its backend is ended, and the idle ones and the one that listens
 * are checked at once, in as little time as that deadline allowed. A write that timed out may have been stored.
 */
export interface Driver extends Transactor<Database> {
  readonly kind: "postgres.js" | "node-postgres" | "pglite";
  /** The most connections the client opens: 1 for PGlite. */
  readonly poolSize: number;
  /** The expression for `SqlTransaction.mark`. */
  readonly markSql: string;
  readonly direct: SqlSession;
  /** Throws `nested_run` if the calling code holds the only connection. Call it before waiting for detached work. */
  refuseIfHeld(): void;
  /** READ COMMITTED whatever the server's default, unless it is read-only. */
  begin<T>(options: BeginOptions, work: (transaction: SqlTransaction) => Promise<T>): Promise<T>;
  join<T>(handle: Database | ForeignTransaction, work: (transaction: SqlTransaction) => Promise<T>): Promise<T>;
  /** What is amiss with the server, though it may work: its version, or its encoding. Each is a sentence for the log. */
  doubts(): Promise<string[]>;
  /** Rejects unless the server answers in time and can be written to. It never waits behind other work. */
  ping(timeoutMs: number): Promise<void>;
  /**
   * Listens outside the pool, and again after a lost or silent connection, with a call of `onListening` each time. Returns
   * the function that stops it. It never fails.
   */
  listen(channel: string, onNotify: (payload: string) => void, onListening?: () => void): () => Promise<void>;
}
