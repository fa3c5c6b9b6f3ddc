import type { Activity } from "@vicander/outbox";
import { html } from "hono/html";
import type { Html } from "../visit.js";
import { numeral, sum, utcTime } from "./wording.js";

const BARS = 60;
const BAR_WIDTH = 4;
const HEIGHT = 32;
const MINUTE_MS = 60_000;
const OUTCOMES = ["ok", "rejected", "failed"] as const;

export interface Period {
  readonly minutes: number;
  /** The start of its last minute. */
  readonly last: number;
}

/** The database's clock stamps the activity, and may be ahead of this one. */
export function periodOf(minutes: number, activity: readonly Activity[]): Period {
  const newest = Date.parse(activity.at(-1)?.minute ?? "") || 0;
  return { minutes, last: Math.max(newest, Date.now() - (Date.now() % MINUTE_MS)) };
}

function describe(activity: readonly Activity[]): string {
  const [ok, rejected, failed] = OUTCOMES.map((outcome) => numeral(sum(activity, (minute) => minute[outcome])));
  return `${ok} handled, ${rejected} rejected, ${failed} failed`;
}

const total = (activity: readonly Activity[]) => sum(activity, ({ ok, rejected, failed }) => ok + rejected + failed);

function bar(activity: readonly Activity[], index: number, peak: number): Html | undefined {
  const [first] = activity;
  if (!first) return undefined;
  const counts = OUTCOMES.map((outcome) => ({ outcome, count: sum(activity, (minute) => minute[outcome]) }));
  let top = HEIGHT;
  const segments = counts
    .filter(({ count }) => count > 0)
    .map(({ outcome, count }) => {
      // One failure among thousands must still show.
      const height = Math.max(2, Math.round((count / peak) * (HEIGHT - 4)));
      top -= height;
      return html`<rect class="${outcome}" x="${index * BAR_WIDTH}" y="${top}" width="${BAR_WIDTH - 1}" height="${height}"/>`;
    });
  return html`<g><title>${utcTime(first.minute)}: ${describe(activity)}</title>${segments}</g>`;
}

/** One handler's deliveries, scaled to its own busiest bar. */
export function activityChart(activity: readonly Activity[], { minutes, last }: Period): Html {
  if (activity.length === 0) return html`<span class="activity idle">None in this period</span>`;
  const bars = Array.from({ length: BARS }, (): Activity[] => []);
  for (const minute of activity) {
    const barsAgo = Math.floor((last - Date.parse(minute.minute)) / MINUTE_MS / (minutes / BARS));
    bars[BARS - 1 - barsAgo]?.push(minute);
  }
  const peak = Math.max(...bars.map(total));
  const width = BARS * BAR_WIDTH;
  return html`<span class="activity">
    <svg viewBox="0 0 ${width} ${HEIGHT + 1}" preserveAspectRatio="none" role="img" aria-label="${describe(activity)}">
      <rect class="axis" y="${HEIGHT}" width="${width}" height="1"/>${bars.map((each, index) => bar(each, index, peak))}
    </svg><span class="quiet" title="${describe(activity)}">${numeral(total(activity))}</span>
  </span>`;
}
