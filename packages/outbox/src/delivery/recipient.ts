import { Subscriber } from "@vicander/runtime";
import type { RegisteredHandler } from "../registry/registration.js";
import type { PlacedEvent } from "../storage/event-row.js";
import { backfill } from "./backfill.js";
import { Queue, type Report, type Source } from "./queue.js";
import type { WorkerContext } from "./worker-context.js";

/** Tells a lane that there may be something to take, now or this long from now. */
export type Hint = (source: Exclude<Source, "suspects">, inMs?: number) => void;

/** One handler on one worker: what its claims and its leases share. */
export class Recipient {
  readonly id: number;
  readonly subscriber: Subscriber;
  readonly queue: Queue;
  /** The positions that this worker has claimed and not yet dealt with. Rolled back, they only look abandoned. */
  readonly claimed: Set<number> = new Set();
  /** Failures since the last delivery that did not fail. */
  failureStreak = 0;

  constructor(
    readonly context: WorkerContext,
    registered: RegisteredHandler,
    readonly hint: Hint,
  ) {
    this.id = registered.id;
    this.subscriber = new Subscriber(context.host, registered.definition, { ...context.settings, jitter: true });
    this.queue = new Queue(context.tables, registered, this.subscriber.timeoutMs);
  }

  /** Does what a pick found to be in the way. It must not run in a delivery's transaction, which may be slow to end. */
  async clearTheWay({ backfill: owed, blocked = [], abandoned = [] }: Report): Promise<void> {
    const notOurs = (positions: readonly number[]) => positions.filter((position) => !this.claimed.has(position));
    const stuck = [notOurs(blocked), notOurs(abandoned)] as const;
    if (owed) await backfill(this.context.tables, this.id);
    else if (stuck.flat().length > 0 && (await this.queue.hold(...stuck))) this.hint("retrying");
    else return;
    this.context.progress++;
    this.hint("pending");
  }

  /** Called once the ending is stored. */
  report(events: readonly PlacedEvent[], result: Parameters<Subscriber["report"]>[1]): void {
    const outcome = this.subscriber.report(events, result);
    if (!outcome) return;
    this.failureStreak = outcome === "failed" ? this.failureStreak + 1 : 0;
    this.context.activity.add(this.id, outcome, events.length);
  }
}
