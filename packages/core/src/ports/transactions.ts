/** A way to reach the database: inside a transaction, or directly. */
export interface Session<Tx = unknown> {
  /** What adapters are given. Once a transaction has ended, its handle fails with `transaction_closed`. */
  readonly handle: Tx;
}

export interface Transaction<Tx = unknown> extends Session<Tx> {
  /** Undoes `work`, and forgets its `afterCommit` callbacks, if it rejects. Callers nest these and never overlap them. */
  savepoint<T>(work: () => Promise<T>): Promise<T>;
  /** In a joined transaction, whose commit cannot be seen, the callback runs when the joined work ends. */
  afterCommit(callback: () => void): void;
  /** Whether it belongs to the user, through `join`. */
  readonly joined: boolean;
  /** The runtime's: the adapters that it has made for this transaction. */
  adapters?: Map<string, unknown>;
}

/**
 * Who is asking for a connection. `upkeep` is short work that keeps the rest going, such as heartbeats, leasing,
 * settling and health: it never waits behind the others. `calls` and `deliveries` each get half when both want more.
 */
export type Share = "calls" | "deliveries" | "upkeep";

/** Without any, work waits for as long as the database is working. A store with no connections ignores them. */
export interface Limits {
  /** Default: `calls`. */
  readonly share?: Share | undefined;
  /** For everything, from waiting for a connection to COMMIT or ROLLBACK. Past it: `database_unavailable`. */
  readonly timeoutMs?: number | undefined;
  /** The same, as a time of `performance.now()`. */
  readonly until?: number | undefined;
  /**
   * How long a statement may go unanswered before the server is asked about it. One that it is still running goes on;
   * any other fails with `database_unavailable`. Behind a pooler the server cannot tell. Default: 10 seconds.
   */
  readonly patienceMs?: number | undefined;
  /** For a connection to come free. Past it: `overloaded`. */
  readonly waitMs?: number | undefined;
  /** With this many of its share already waiting, it fails at once with `overloaded`. */
  readonly maxWaiting?: number | undefined;
}

export interface TransactionOptions extends Limits {
  /** Read-only, on a single snapshot. */
  readonly readOnly?: boolean;
  /** On abort, the transaction rolls back and `begin` rejects with the reason at once, even if `work` hangs. */
  readonly signal?: AbortSignal | undefined;
}

export interface Transactor<Tx = unknown> {
  /** Outside any transaction. */
  readonly direct: Session<Tx>;
  /** Resolves only once committed. If `work` swallowed a failed statement, it rejects with `transaction_aborted`. */
  begin<T>(options: TransactionOptions, work: (transaction: Transaction<Tx>) => Promise<T>): Promise<T>;
  /** Runs under a savepoint of the user's own transaction. Rejects with `no_transaction` if `handle` is not one. */
  join<T>(handle: Tx | ForeignTransaction, work: (transaction: Transaction<Tx>) => Promise<T>): Promise<T>;
}

/** A running transaction of a client other than drizzle. `foreignTransaction()` makes one. */
export interface ForeignTransaction {
  readonly "~foreign": () => unknown;
}
