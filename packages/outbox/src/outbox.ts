import type {
  AppEvents,
  DomainEvent,
  DrainOptions,
  DrainResult,
  ForeignTransaction,
  Scheduler,
  Slice,
} from "@vicander/core";
import type { Host } from "@vicander/core/internal";
import type { Database, EventSink } from "@vicander/postgres";
import type { Erased, EraseOptions } from "./erasure/erase.js";
import type { Activity, ActivityOptions } from "./operations/activity.js";
import type { EventFilter } from "./operations/browse.js";
import type { EventRecord } from "./operations/event-records.js";
import type { Failure, FailureFilter } from "./operations/failures.js";
import type { EventDetails } from "./operations/inspect.js";
import type { PauseOptions } from "./operations/pausing.js";
import type { PruneOptions } from "./operations/prune.js";
import type { TenantFilter } from "./operations/requests.js";
import type { FailureSelection } from "./operations/resolving.js";
import type { OutboxStats, StatsOptions } from "./operations/stats.js";
import type { ScheduleRecord, TimerFilter, TimerRecord, TimerSelection } from "./operations/timers.js";
import type { PublishOptions } from "./publishing/joining.js";
import type { RetireOptions } from "./registry/retire.js";

export interface Affected {
  readonly count: number;
}

/** Stores events with the transaction that caused them, and delivers them. Only delivery needs `start()`. */
export interface Outbox extends EventSink, AsyncDisposable {
  readonly "~host": Host;
  /** Gives the operator's calls that `work` makes one deadline, past which they reject with `database_unavailable`. */
  "~within"?<T>(timeoutMs: number, work: () => Promise<T>): Promise<T>;
  /**
   * Stores events in your own transaction, of drizzle or a `foreignTransaction()`, and runs their `sync` and
   * `bestEffort` handlers there. Rejects with `no_transaction` if `tx` is not a running transaction.
   */
  publish(tx: Database | ForeignTransaction, events: readonly DomainEvent[], options?: PublishOptions): Promise<void>;
  /** Sets, cancels and lists timers in your own transaction. Its methods refuse as `publish` does. */
  scheduler(tx: Database | ForeignTransaction, options?: PublishOptions): Scheduler;
  /**
   * Registers the handlers and starts delivering; with `deliver: false` it only registers them. Delivery waits in the
   * background for a database that is down. Rejects with `schema_missing` or `schema_outdated`.
   */
  start(options?: { deliver?: boolean }): Promise<void>;
  /** Delivers everything that is due, and what that causes. It waits neither for a backoff nor for another node. */
  drain(): Promise<void>;
  /** The same within a deadline, with the dead-letter policy and retention. What is running at the deadline is released. */
  drain(options: DrainOptions): Promise<DrainResult>;
  /**
   * Stops delivering. What has not finished after `timeoutMs` (default: 10,000) is aborted and released with no attempt
   * spent, which takes up to a second more. It does not close the database.
   */
  stop(options?: { timeoutMs?: number }): Promise<void>;
  /** Hears of deliveries and dead letters in this process. Returns the function that stops listening. */
  on<Name extends "published" | "fired" | "delivery" | "deadLetter" | "received">(
    name: Name,
    listener: (event: AppEvents[Name]) => unknown,
  ): () => void;

  /** The backlog of every handler that any node has registered. */
  stats(): Promise<OutboxStats>;
  stats(options: StatsOptions): Promise<OutboxStats>;
  /** Deliveries per handler and minute, oldest first. Workers report with each heartbeat. */
  activity(options?: ActivityOptions): Promise<readonly Activity[]>;
  /** Stored events, newest first. */
  events(filter?: EventFilter): Promise<Slice<EventRecord>>;
  /** One event with its payload, its causes and its effects, or `undefined` if none has this id. */
  inspect(eventId: string, filter: TenantFilter): Promise<EventDetails | undefined>;
  inspect(eventId: string): Promise<EventDetails | undefined>;
  /** Deliveries that ran out of retries, oldest first. */
  deadLetters(filter?: FailureFilter): Promise<Slice<Failure>>;
  /** Deliveries that a handler answered with a business error, oldest first. */
  rejections(filter?: FailureFilter): Promise<Slice<Failure>>;
  /**
   * Delivers the chosen failures again, with all their retries. Rejects with `delivery_in_flight` if all that
   * `eventIds` matches is being handled now.
   */
  replay(selection: FailureSelection): Promise<Affected>;
  /** Gives the chosen failures up for good, and lets their aggregates go on. It refuses as `replay` does. */
  discard(selection: FailureSelection): Promise<Affected>;
  /** Stops every node from starting deliveries to a handler, whose events go on being queued. It counts 0 if it was paused. */
  pause(options: PauseOptions): Promise<Affected>;
  /** Ends a pause. It counts 0 if there was none. */
  resume(options: PauseOptions): Promise<Affected>;
  /** Timers that have yet to fire, soonest first. */
  timers(filter?: TimerFilter): Promise<Slice<TimerRecord>>;
  /** It counts 0 if there is no such timer, as when it has fired. */
  cancelTimer(selection: TimerSelection): Promise<Affected>;
  /** Every schedule that a worker has run, by name. */
  schedules(): Promise<readonly ScheduleRecord[]>;
  /** Deletes old events in bounded batches, and never one that a handler has yet to finish or holds as a dead letter. */
  prune(options: PruneOptions): Promise<Affected>;
  /**
   * Removes or rewrites one aggregate's events, with its timers and the errors and idempotent results that may hold its
   * data. Rejects with `deliveries_unfinished` while a handler has yet to finish one of them.
   */
  erase(options: EraseOptions): Promise<Erased>;
  /**
   * Ends the subscriptions of a handler that has left the code, and drops its unfinished work. Rejects with
   * `handler_in_use` while a running node delivers to it.
   */
  retire(options: RetireOptions): Promise<Affected>;
}
