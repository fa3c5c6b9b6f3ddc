import type { StoredEvent } from "../events/domain-event.js";
import type { TimerStorage } from "./timer-storage.js";
import type { Session, Transaction } from "./transactions.js";

export interface HandlerStatus {
  readonly name: string;
  readonly kind: "handler" | "projection";
  /** Events not yet handled, held ones included. */
  readonly pending: number;
  readonly oldestPendingAgeMs: number | null;
  /** Aggregates whose events wait behind a failing one. */
  readonly heldAggregates: number;
  readonly deadLetters: number;
  /** Events that it answered with a business error, and that have been neither replayed nor discarded. */
  readonly rejections: number;
  /** Event types with pending work that no live node can take. */
  readonly orphanedTypes: readonly string[];
  readonly paused: boolean;
  /** Present while a running node cannot use the broker of this relay or inbox. */
  readonly cutOff?: true;
}

/** What an inbox knows a message by. */
export interface MessageKey {
  readonly hash: string;
  readonly inbox: string;
  readonly tenant: string | undefined;
  /** How long to remember it. Default: for ever. */
  readonly keepMs: number | undefined;
}

export interface DrainOptions {
  /** How long it may take. Default: until nothing is due. */
  readonly timeoutMs?: number | undefined;
  /** Ends it early, as the timeout does. */
  readonly signal?: AbortSignal | undefined;
}

export interface DrainResult {
  /** Deliveries that ended in this process meanwhile, rejections included. */
  readonly handled: number;
  /** Attempts that failed. */
  readonly failed: number;
  /** Events that this process's handlers have yet to handle, due or not. Dead letters are not among them. */
  readonly remaining: number;
}

export interface CommitListener {
  wants(type: string): boolean;
  /** It may be told of an event more than once. */
  committed(events: readonly StoredEvent[]): void;
  /** Events of this type, or with none of any type, may have committed untold. */
  missed(type?: string): void;
}

/** What carries events to `retryable` handlers: the outbox, or the memory store's queue. */
export interface DeliveryEngine<Tx = unknown> {
  readonly timers: TimerStorage<Tx>;
  /**
   * Registers the handlers. Awaited before every write transaction, so it returns `undefined` once it has succeeded.
   * `joined` is the user's open transaction, for which it must not wait.
   */
  prepare(joined?: Transaction<Tx>): Promise<void> | undefined;
  /** Stores events that have no aggregate row. */
  append(transaction: Transaction<Tx>, events: readonly StoredEvent[]): Promise<void>;
  /** Whether the key is new. It waits for another transaction that has claimed it. */
  claim(transaction: Transaction<Tx>, key: MessageKey): Promise<boolean>;
  start(): Promise<void>;
  /** Delivers everything that is due, and what that causes. With a deadline, it may reject with its reason. */
  drain(deadline?: AbortSignal): Promise<void>;
  stop(options?: { timeoutMs?: number }): Promise<void>;
  /** Reads through `session` if given, so that a caller in a transaction needs no second connection. */
  status(session?: Session<Tx>): Promise<readonly HandlerStatus[]>;
  /** Whether the handler has settled every event committed before this call, within the signal's time. */
  caughtUp(handler: string, signal: AbortSignal, aggregateIds?: readonly string[]): Promise<boolean>;
  /** Whether `watch` is told of what other processes commit. */
  readonly hearsOthers: boolean;
  /** Tells of events soon after they commit, from outside any call, but promises none. Returns the function that stops it. */
  watch(listener: CommitListener): () => void;
  /** Removes a tenant's timers, events and messages' keys. Rejects with `deliveries_unfinished` unless it may drop those. */
  eraseTenant(
    tenant: string,
    options: { dropUnfinished?: boolean | undefined; signal?: AbortSignal | undefined },
  ): Promise<{ events: number; timers: number; deliveries: number; unattributedResults: number }>;
}
