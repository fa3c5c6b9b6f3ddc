import type { Instant, PendingTimer } from "@vicander/core";
import type { DeliveryEngine, Host, Session, StoredEvent, Transaction } from "@vicander/core/internal";
import { Heap } from "./heap.js";
import { Table } from "./table.js";
import { own, reading } from "./transaction.js";

type TimerStorage = DeliveryEngine<undefined>["timers"];
type Source = Parameters<TimerStorage["list"]>[1];

interface Timer {
  /** The id of its source. */
  readonly source: string;
  readonly key: string;
  readonly dueAt: number;
  /** Tells apart those that are due in one millisecond. */
  readonly order: number;
  readonly event: StoredEvent;
}

const byTime = (a: Timer, b: Timer) => a.dueAt - b.dueAt || a.order - b.order;
const idOf = ({ aggregateType, aggregateId, owner, tenant }: Source) =>
  JSON.stringify([aggregateType, aggregateId, owner, tenant]);

// The text has the width and the zone of an `Instant`.
const instantAt = (epochMs: number): Instant => new Date(epochMs).toISOString().replace("Z", "000Z") as Instant;

/** Timers in one table for each source, under a lock that stands in for that of the stream. */
export class MemoryTimers {
  readonly #locks = new Table<never>("timers");
  readonly #bySource = new Map<string, Table<Timer>>();
  readonly #committed = new Heap(byTime);
  #made = 0;

  constructor(private readonly host: Host<undefined>) {}

  async change(transaction: Transaction<undefined>, changes: Parameters<TimerStorage["change"]>[1]): Promise<void> {
    for (const { key, event, at, afterMs = 0, ...change } of changes) {
      const source = idOf(change.source);
      if (key === undefined) {
        await this.#cancel(transaction, source, () => true);
        continue;
      }
      const now = this.host.clock.now();
      const dueAt = Math.max(now + Math.ceil(afterMs), at ? Date.parse(at) + Number(!at.endsWith("000Z")) : now);
      const timer = event && { source, key, dueAt, order: this.#made++, event };
      await own(transaction).lock(this.#locks, source);
      own(transaction).put(this.#tableOf(source), key, timer);
    }
  }

  list(session: Session<undefined>, source: Source): Promise<PendingTimer[]> {
    return reading(session, () =>
      this.#timersOf(session, idOf(source))
        .sort(byTime)
        .map(({ key, dueAt, event }) => ({ key, type: event.type, dueAt: instantAt(dueAt), eventId: event.id })),
    );
  }

  /** When each committed timer is due. */
  times(): number[] {
    return Array.from(this.#committed, ({ dueAt }) => dueAt);
  }

  /** The earliest of those, or infinity. */
  get firstTime(): number {
    return this.#committed.first?.dueAt ?? Number.POSITIVE_INFINITY;
  }

  /** Removes the timers that are due, except those of a source that is being changed, and gives their events. */
  takeDue(): StoredEvent[] {
    const now = this.host.clock.now();
    const due: StoredEvent[] = [];
    const busy: Timer[] = [];
    for (let timer = this.#committed.first; timer && timer.dueAt <= now; timer = this.#committed.first) {
      if (this.#locks.locked.has(timer.source)) {
        this.#committed.delete(timer);
        busy.push(timer);
        continue;
      }
      const [table, writer] = [this.#tableOf(timer.source), {}];
      table.stage(writer, timer.key, undefined);
      table.commit(writer, new Set());
      due.push({ ...timer.event, occurredAt: instantAt(timer.dueAt) });
    }
    for (const timer of busy) this.#committed.add(timer);
    return due;
  }

  async eraseTenant(tenant: string): Promise<number> {
    const isTheirs = ({ event }: Timer) => event.context.tenant === tenant;
    let count = 0;
    for (const source of new Set([...this.#committed].filter(isTheirs).map((timer) => timer.source))) {
      count += await this.host.transactor.begin({}, (transaction) => this.#cancel(transaction, source, isTheirs));
    }
    return count;
  }

  /** Resolves with the number removed. */
  async #cancel(transaction: Transaction<undefined>, source: string, goes: (timer: Timer) => boolean) {
    await own(transaction).lock(this.#locks, source);
    const going = this.#timersOf(transaction, source).filter(goes);
    for (const { key } of going) own(transaction).put(this.#tableOf(source), key, undefined);
    return going.length;
  }

  #timersOf(viewer: object, source: string): Timer[] {
    return (this.#bySource.get(source)?.entries(viewer) ?? []).map(([, timer]) => timer);
  }

  #tableOf(source: string): Table<Timer> {
    const known = this.#bySource.get(source);
    if (known) return known;
    const table = new Table<Timer>(source);
    table.watch((_, before, after) => {
      if (before) this.#committed.delete(before);
      if (after) this.#committed.add(after);
    });
    this.#bySource.set(source, table);
    return table;
  }
}
