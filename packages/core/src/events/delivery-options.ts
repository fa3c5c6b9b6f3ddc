export interface RetryOptions {
  /** Retries after the first attempt, before a dead letter. Default: 10. */
  maxRetries?: number;
  /** The wait before retry number `retry`, counted from 1. Default: 1 s doubling to 5 min, with jitter. */
  backoffMs?: (retry: number) => number;
}

export interface RetryableOptions extends RetryOptions {
  /** `false` is for effects that cannot roll back: no connection is held, and an event may arrive twice. Default: `true`. */
  transaction?: boolean;
  /** `false` lets an aggregate's later events pass one that fails. Default: `true`. */
  ordered?: boolean;
  /** The most events to handle in one transaction. Default: 1. */
  batch?: number;
  /** The most deliveries at once in one process. */
  concurrency?: number;
  /** After this long the delivery's signal aborts, and the attempt has failed. */
  timeoutMs?: number;
  /** Where a new handler starts. Default: `now`. */
  from?: "now" | "beginning";
  /** Earlier names, whose pending work it takes over. */
  renamedFrom?: readonly string[];
}

/**
 * - `sync` runs in the publisher's transaction, and its failure rolls that back.
 * - `bestEffort` runs there under a savepoint, and its failure is only logged.
 * - `retryable` runs after the commit, through the outbox.
 */
export type Delivery =
  { mode: "sync" | "bestEffort"; transaction?: never } | ({ mode: "retryable" } & RetryableOptions);
