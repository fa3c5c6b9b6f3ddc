import { html, raw } from "hono/html";
import { linkTo, placeOf } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { activityChart, periodOf } from "./chart.js";

const HOUR = { range: "1h", minutes: 60 };
const RANGES = [HOUR, { range: "6h", minutes: 360 }, { range: "24h", minutes: 1440 }];

/** The charts of the chosen period, and their legend with the choice of period. */
export async function activityOf(visit: Visit): Promise<{ controls?: Html; chartOf(handler: string): Html }> {
  const { outbox, address, tenant } = visit;
  if (tenant !== undefined) return { chartOf: () => html`<span class="activity idle">Not counted by tenant</span>` };
  const chosen = RANGES.find(({ range }) => range === address.range) ?? HOUR;
  const activity = await outbox.activity({ minutes: chosen.minutes });
  const period = periodOf(chosen.minutes, activity);
  const ranges = RANGES.map(
    ({ range }) =>
      html`<a href="${linkTo({ ...placeOf(address), range })}" ${range === chosen.range && raw('aria-current="true"')}>${range}</a>`,
  );
  return {
    controls: html`<span class="legend"><span class="ok">Handled</span><span class="rejected">Rejected</span><span class="failed">Failed</span></span>
      <nav class="ranges" aria-label="Period of the charts">${ranges}</nav>`,
    chartOf: (name) =>
      activityChart(
        activity.filter(({ handler }) => handler === name),
        period,
      ),
  };
}
