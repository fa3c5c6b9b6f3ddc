import type { Activity, HandlerStats } from "@vicander/outbox";
import { html } from "hono/html";
import { linkTo } from "../address.js";
import type { Html } from "../visit.js";
import { activityChart, type Period } from "./chart.js";
import { badge } from "./elements.js";
import { duration, numeral } from "./wording.js";

/** The default at which `app.health()` reports a backlog. */
export const BEHIND_MS = 60_000;

function status(handler: HandlerStats): Html {
  if (handler.paused) return badge("warn", "Paused");
  if (handler.cutOff) return badge("bad", "No broker");
  if (handler.deadLetters > 0) return badge("bad", "Failing");
  if (handler.orphanedTypes.length > 0) return badge("bad", "Orphaned");
  if (handler.heldAggregates > 0) return badge("warn", "Retrying");
  if (handler.pending === 0) return badge("good", "Caught up");
  return Number(handler.oldestPendingAgeMs) > BEHIND_MS ? badge("warn", "Behind") : badge("busy", "Working");
}

function row(handler: HandlerStats, ageLabel: string, chart: Html | string): Html {
  const { name, oldestPendingAgeMs: age } = handler;
  const figure = (label: string, count: number, shown: Html | string = numeral(count)) =>
    html`<td class="figure ${count === 0 && "zero"}" data-label="${label}">${count === 0 ? 0 : shown}</td>`;
  const failures = (view: string, count: number) =>
    html`<a class="${view}" href="${linkTo({ view, handler: name })}">${numeral(count)}</a>`;
  return html`<tr>
    <th scope="row"><span class="name">${name}</span></th>
    <td class="status">${status(handler)}</td>
    ${figure("Backlog", handler.pending)}
    <td class="figure ${age === null && "zero"}" data-label="${ageLabel}">${age === null ? "–" : duration(age)}</td>
    ${figure("Held", handler.heldAggregates)}
    ${figure("Dead", handler.deadLetters, failures("dead-letters", handler.deadLetters))}
    ${figure("Rejected", handler.rejections, failures("rejections", handler.rejections))}
    <td class="whole">${chart}</td>
  </tr>`;
}

export function handlerTable(
  kind: HandlerStats["kind"],
  handlers: readonly HandlerStats[],
  activity: readonly Activity[] | undefined,
  period: Period,
): Html {
  const [heading, ageLabel] = kind === "projection" ? ["Projection", "Lag"] : ["Handler", "Oldest"];
  const chartOf = ({ name }: HandlerStats) =>
    activity
      ? activityChart(
          activity.filter(({ handler }) => handler === name),
          period,
        )
      : "Not counted by tenant";
  return html`<table class="handlers">
    <thead><tr>
      <th>${heading}</th><th class="status">Status</th>
      <th class="figure" title="Events not yet handled">Backlog</th>
      <th class="figure" title="How long the oldest event has waited">${ageLabel}</th>
      <th class="figure" title="Aggregates whose events wait behind a failing one">Held</th>
      <th class="figure" title="Dead letters">Dead</th><th class="figure">Rejected</th><th class="chart">Activity</th>
    </tr></thead>
    <tbody>${handlers.map((handler) => row(handler, ageLabel, chartOf(handler)))}</tbody>
  </table>`;
}
