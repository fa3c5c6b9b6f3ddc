import type { AppEvents } from "@vicander/core";
import type { WorkerContext } from "../delivery/worker-context.js";
import type { WakeUps } from "../publishing/wake-ups.js";
import { Alarm } from "./alarm.js";
import { publishTicks } from "./ticks.js";

/** In a wake-up, it stands for a timer that is due soon. No event type holds a control character. */
export const NEW_TIMER = "\ttimer";

const FIRST_RETRY_MS = 5;

interface Firing {
  readonly fired: string;
  readonly busy: boolean;
  readonly next_ms: number | null;
}

/** Turns timers and the ticks of schedules into events, each when it is due. */
export class Clockwork {
  readonly timers: Alarm;
  readonly schedules: Alarm;
  #retryMs = FIRST_RETRY_MS;

  constructor(
    private readonly context: WorkerContext,
    private readonly announce: WakeUps["announce"],
  ) {
    this.timers = new Alarm(context, () => this.#fire());
    this.schedules = new Alarm(context, async () => {
      const { fired, nextMs } = await publishTicks(context);
      this.#published(fired);
      return nextMs;
    });
  }

  clear(): void {
    this.timers.clear();
    this.schedules.clear();
  }

  async idle(): Promise<void> {
    await Promise.all([this.timers.idle(), this.schedules.idle()]);
  }

  async #fire(): Promise<number | null> {
    const { tables, host, settings } = this.context;
    const [firing] = await tables.statement<Firing>(`select * from ${tables.fn("fire_timers")}($1::text::float8)`, [
      String(host.clock.aheadMs),
    ]);
    const { fired = "[]", busy = false, next_ms: nextMs = null } = firing ?? {};
    this.#published(JSON.parse(fired));
    const retryMs = this.#retryMs;
    this.#retryMs = busy ? Math.min(retryMs * 2, settings.pollIntervalMs) : FIRST_RETRY_MS;
    return busy ? Math.min(retryMs, nextMs ?? retryMs) : nextMs;
  }

  #published(events: AppEvents["fired"]["events"]): void {
    if (events.length === 0) return;
    this.context.progress++;
    this.announce(events);
    this.context.host.telemetry.emit("fired", { events });
  }
}
