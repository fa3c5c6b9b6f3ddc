import type { DomainEvent, EventOrigin, StoredEvent } from "../events/domain-event.js";
import type { Instant } from "../values/time.js";
import type { Session, Transaction } from "./transactions.js";

/** A timer that has yet to fire. */
export interface PendingTimer {
  readonly key: string;
  /** The type of its event. */
  readonly type: string;
  readonly dueAt: Instant;
  /** The id that its event will have. */
  readonly eventId: string;
}

export interface TimerSource extends EventOrigin {
  /** The tenant whose timers these are, if the source is no table of the store, and otherwise "". */
  readonly owner: string;
  readonly tenant: string | undefined;
}

/** It sets a timer if it has an `event`, and otherwise cancels one, or with no `key` all of the source's. */
export interface TimerChange<Event = DomainEvent, Source = EventOrigin> {
  readonly source: Source;
  readonly key?: string;
  readonly event?: Event;
  readonly at?: Instant;
  /** From when the change is stored, by the store's clock. */
  readonly afterMs?: number;
}

export interface OverdueTimers {
  /** Timers and ticks that are due, counted up to 10,000. */
  readonly count: number;
  /** How long the first of them has been. */
  readonly longestMs: number;
}

export interface TimerStorage<Tx = unknown> {
  /** Applies the changes in order, and holds their sources' streams until the transaction ends. */
  change(transaction: Transaction<Tx>, changes: readonly TimerChange<StoredEvent, TimerSource>[]): Promise<void>;
  /** Soonest first. */
  list(session: Session<Tx>, source: TimerSource): Promise<PendingTimer[]>;
  overdue(session?: Session<Tx>): Promise<OverdueTimers>;
  /** For tests: how long until a timer, a tick or a retry next comes due, if any is yet to. */
  nextDueMs(): Promise<number | undefined>;
  /** For tests: told when the host's clock has been put forward by this much. */
  skipped(ms: number): Promise<void>;
}
