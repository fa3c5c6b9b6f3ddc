import type { DeliveryEngine, Host, StoredEvent } from "@vicander/core/internal";
import { detached } from "@vicander/runtime";
import { MemoryTimers } from "./timers.js";
import { LONGEST_TIMER_MS, type Worker } from "./worker.js";

/** How soon it looks again at a timer that is due, and that a transaction is changing. */
const BUSY_MS = 10;

const earliest = (times: readonly number[]) => times.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);

/** Turns timers and ticks into events: when asked, and by itself once started. */
export class Alarm {
  readonly timers: MemoryTimers;
  /** The first tick that each schedule owes. It starts to count when delivery first runs. */
  readonly #ticks = new Map<string, number | null>();
  #started = false;
  #sleep: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: Host<undefined>,
    private readonly workers: readonly Worker[],
    private readonly publish: (events: readonly StoredEvent[]) => void,
  ) {
    this.timers = new MemoryTimers(host);
  }

  /** Whether anything was due. */
  fire(): boolean {
    const { clock, telemetry } = this.host;
    const due = [...this.timers.takeDue(), ...this.#takeTicks()];
    if (due.length === 0) return false;
    this.publish(due);
    const events = due.map(({ id, type, aggregateType, aggregateId, occurredAt }) => {
      return { id, type, aggregateType, aggregateId, lateMs: clock.now() - Date.parse(occurredAt) };
    });
    telemetry.emit("fired", { events });
    return true;
  }

  start(): void {
    this.#started = true;
    this.#wake();
  }

  stop(): void {
    this.#started = false;
    clearTimeout(this.#sleep);
  }

  storage(): DeliveryEngine<undefined>["timers"] {
    const { host, timers, workers } = this;
    return {
      change: async (transaction, changes) => {
        await timers.change(transaction, changes);
        transaction.afterCommit(() => this.#wake());
      },
      list: (session, source) => timers.list(session, source),
      overdue: async () => {
        const now = host.clock.now();
        const due = [...timers.times(), ...this.#tickTimes()].filter((time) => time <= now);
        return { count: due.length, longestMs: Math.max(0, now - earliest(due)) };
      },
      nextDueMs: async () => {
        const next = earliest([this.#firstTime(), ...workers.flatMap(({ backlog }) => backlog.next()?.dueAt ?? [])]);
        return next === Number.POSITIVE_INFINITY ? undefined : next - host.clock.now();
      },
      skipped: async () => {
        this.#wake();
        for (const worker of workers) worker.wake();
      },
    };
  }

  #takeTicks(): StoredEvent[] {
    const now = this.host.clock.now();
    return this.host.handlers.schedules.flatMap(({ name, timetable, tickAt }) => {
      const { ticks, next } = timetable.due(this.#ticks.get(name) ?? timetable.after(now), now);
      this.#ticks.set(name, next);
      return ticks.map(tickAt);
    });
  }

  #tickTimes(): number[] {
    return [...this.#ticks.values()].filter((time) => time !== null);
  }

  #firstTime(): number {
    return Math.min(this.timers.firstTime, earliest(this.#tickTimes()));
  }

  #wake(): void {
    if (!this.#started) return;
    detached(() => {
      this.fire();
      clearTimeout(this.#sleep);
      const ms = this.#firstTime() - this.host.clock.now();
      if (ms === Number.POSITIVE_INFINITY) return;
      this.#sleep = setTimeout(() => this.#wake(), ms > 0 ? Math.min(ms, LONGEST_TIMER_MS) : BUSY_MS);
    });
  }
}
