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
}

export interface TransactionOptions {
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
  join<T>(handle: Tx, work: (transaction: Transaction<Tx>) => Promise<T>): Promise<T>;
}
