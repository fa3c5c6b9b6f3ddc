import type { HandlerStats } from "@vicander/outbox";
import { html } from "hono/html";
import type { Address } from "../address.js";
import type { Html } from "../visit.js";
import { figureCell, handlerName, type Tone } from "./elements.js";
import { duration } from "./wording.js";

interface Figure {
  readonly label: string;
  readonly meaning: string;
  readonly count: "pending" | "retrying" | "heldAggregates" | "deadLetters" | "rejections";
  /** The list of what it counts. */
  readonly list: Address;
  readonly tone?: Tone;
}

const events = (state: string): Address => ({ view: "events", state });

export const FIGURES: readonly Figure[] = [
  { label: "Backlog", meaning: "events not yet handled", count: "pending", list: events("pending") },
  { label: "Retrying", meaning: "await another attempt", count: "retrying", list: events("retrying"), tone: "warn" },
  {
    label: "Held",
    meaning: "aggregates with events behind a failing one",
    count: "heldAggregates",
    list: events("held"),
    tone: "warn",
  },
  {
    label: "Dead letters",
    meaning: "ran out of retries",
    count: "deadLetters",
    list: { view: "dead-letters" },
    tone: "bad",
  },
  { label: "Rejections", meaning: "refused with a business error", count: "rejections", list: { view: "rejections" } },
];

export function handlerTable(
  heading: string,
  handlers: readonly HandlerStats[],
  statusOf: (handler: HandlerStats) => Html,
  chartOf: (handler: string) => Html,
): Html {
  const ageLabel = handlers[0]?.kind === "projection" ? "Lag" : "Oldest";
  const rows = handlers.map((handler) => {
    const { name, oldestPendingAgeMs: age } = handler;
    return html`<tr>
      <th scope="row">${handlerName(name)}</th>
      <td class="status">${statusOf(handler)}</td>
      <td class="figure ${age === null && "zero"}" data-label="${ageLabel}">${age === null ? "–" : duration(age)}</td>
      ${FIGURES.map(({ label, count, list, tone }) => figureCell(label, handler[count], { ...list, handler: name }, tone))}
      <td class="whole chart">${chartOf(name)}</td>
    </tr>`;
  });
  return html`<table class="handlers">
    <thead><tr>
      <th>${heading}</th><th class="status">Status</th>
      <th class="figure" title="How long the oldest event has waited">${ageLabel}</th>
      ${FIGURES.map(({ label, meaning }) => html`<th class="figure" title="${label}: ${meaning}">${label}</th>`)}
      <th class="chart">Activity</th>
    </tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
