import type { Instant, PendingTimer } from "@vicander/core";
import type { DeliveryEngine, Host, Session, StoredEvent, Transaction } from "@vicander/core/internal";
import { Table } from "./table.js";
import { own, reading } from "./transaction.js";

type TimerStorage = DeliveryEngine<undefined>["timers"];
type Source = Parameters<TimerStorage["list"]>[1];

interface Timer {
  readonly key: string;
  readonly dueAt: number;
  /** Tells apart those that are due in one millisecond. */
  readonly order: number;
  readonly event: StoredEvent;
}

const COMMITTED = {};
const byTime = (a: Timer, b: Timer) => a.dueAt - b.dueAt || a.order - b.order;
const idOf = ({ aggregateType, aggregateId, owner, tenant }: Source) =>
  JSON.stringify([aggregateType, aggregateId, owner, tenant]);

// The text has the width and the zone of an `Instant`.
const instantAt = (epochMs: number): Instant => new Date(epochMs).toISOString().replace("Z", "000Z") as Instant;

/** Timers in one row for each source, whose lock stands in for that of the stream. */
export class MemoryTimers {
  readonly #rows = new Table<readonly Timer[]>("timers");
  #made = 0;

  constructor(private readonly host: Host<undefined>) {}

  async change(transaction: Transaction<undefined>, changes: Parameters<TimerStorage["change"]>[1]): Promise<void> {
    for (const { source, key, event, at, afterMs = 0 } of changes) {
      const now = this.host.clock.now();
      const dueAt = Math.max(now + Math.ceil(afterMs), at ? Date.parse(at) + Number(!at.endsWith("000Z")) : now);
      const added = event && key !== undefined ? [{ key, dueAt, order: this.#made++, event }] : [];
      await this.#rewrite(transaction, idOf(source), (timer) => key === undefined || timer.key === key, added);
    }
  }

  list(session: Session<undefined>, source: Source): Promise<PendingTimer[]> {
    return reading(session, () =>
      (this.#rows.get(session, idOf(source)) ?? []).map(({ key, dueAt, event }) => ({
        key,
        type: event.type,
        dueAt: instantAt(dueAt),
        eventId: event.id,
      })),
    );
  }

  /** When each committed timer is due. */
  times(): number[] {
    return this.#rows.entries(COMMITTED).flatMap(([, timers]) => timers.map(({ dueAt }) => dueAt));
  }

  /** Removes the timers that are due, except those of a source that is being changed, and gives their events. */
  takeDue(): StoredEvent[] {
    const now = this.host.clock.now();
    const writer = {};
    const due = this.#rows.entries(COMMITTED).flatMap(([id, timers]) => {
      const later = timers.filter(({ dueAt }) => dueAt > now);
      if (later.length === timers.length || this.#rows.locked.has(id)) return [];
      this.#rows.stage(writer, id, later.length > 0 ? later : undefined);
      return timers.filter(({ dueAt }) => dueAt <= now);
    });
    this.#rows.commit(writer, new Set());
    return due.sort(byTime).map(({ event, dueAt }) => ({ ...event, occurredAt: instantAt(dueAt) }));
  }

  async eraseTenant(tenant: string): Promise<number> {
    const isTheirs = ({ event }: Timer) => event.context.tenant === tenant;
    let count = 0;
    for (const [id] of this.#rows.entries(COMMITTED).filter(([, timers]) => timers.some(isTheirs))) {
      count += await this.host.transactor.begin({}, (transaction) => this.#rewrite(transaction, id, isTheirs, []));
    }
    return count;
  }

  /** Resolves with the number removed. */
  async #rewrite(transaction: Transaction<undefined>, id: string, goes: (timer: Timer) => boolean, added: Timer[]) {
    const before = (await own(transaction).lock(this.#rows, id)) ?? [];
    const after = [...before.filter((timer) => !goes(timer)), ...added].sort(byTime);
    own(transaction).put(this.#rows, id, after.length > 0 ? after : undefined);
    return before.filter(goes).length;
  }
}
