import { Cron } from "croner";

export interface ScheduleRule {
  readonly cron: string;
  readonly timeZone: string;
  readonly missed: "skip" | "latest" | "all";
}

/** With `missed: "skip"`, a tick that is later than this is passed over. */
const GRACE_MS = 60_000;
const MOST_AT_ONCE = 200;

/** When a schedule ticks. Times are in milliseconds since 1970, and `null` means never. */
export class Timetable {
  readonly #cron: Cron;

  constructor(readonly rule: ScheduleRule) {
    // Given no function to call, it starts nothing.
    this.#cron = new Cron(rule.cron, { timezone: rule.timeZone, mode: "5-or-6-parts", fixedTimeRule: "no-wildcard" });
  }

  after(time: number): number | null {
    return this.#cron.nextRun(new Date(time))?.getTime() ?? null;
  }

  /** The ticks to publish at `now`, if `first` is the earliest that is owed, and the one that is then owed next. */
  due(first: number | null, now: number): { ticks: number[]; next: number | null } {
    if (first === null || first > now) return { ticks: [], next: first };
    if (this.rule.missed !== "all") {
      const latest = Math.max(first, this.#cron.previousRuns(1, new Date(now + 1))[0]?.getTime() ?? first);
      return { ticks: this.rule.missed === "skip" && now - latest > GRACE_MS ? [] : [latest], next: this.after(now) };
    }
    const ticks: number[] = [];
    let next: number | null = first;
    for (; next !== null && next <= now && ticks.length < MOST_AT_ONCE; next = this.after(next)) ticks.push(next);
    return { ticks, next };
  }
}
