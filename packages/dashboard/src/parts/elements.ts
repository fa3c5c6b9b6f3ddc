import type { EventSummary } from "@vicander/core";
import type { DeliveryRecord, Failure } from "@vicander/outbox";
import { html } from "hono/html";
import { type Address, chosenTenant, eventLink, linkTo } from "../address.js";
import type { Html } from "../visit.js";
import { relativeTime, utcTime } from "./wording.js";

export type Tone = "good" | "busy" | "warn" | "bad" | "plain";
export type State = DeliveryRecord["state"] | Failure["state"];

const STATES: Record<State, readonly [Tone, string]> = {
  pending: ["busy", "Pending"],
  running: ["busy", "Running"],
  held: ["warn", "Held"],
  retrying: ["warn", "Retrying"],
  dead: ["bad", "Dead letter"],
  rejected: ["warn", "Rejected"],
  discarded: ["plain", "Discarded"],
  replayed: ["good", "Replayed"],
  handled: ["good", "Handled"],
};

export const badge = (tone: Tone, text: string): Html => html`<span class="badge ${tone}">${text}</span>`;

export const stateBadge = (state: State): Html => badge(...STATES[state]);

/** One badge for each state that an event's deliveries are in. */
export function deliveryBadges(deliveries: readonly DeliveryRecord[]): Html {
  const badges = [...new Set(deliveries.map(({ state }) => state))].map((state) => {
    const [tone, label] = STATES[state];
    const names = deliveries.filter((delivery) => delivery.state === state).map(({ handler }) => handler);
    const text = names.length > 1 ? `${label} × ${names.length}` : label;
    return html`<span class="badge ${tone}" title="${names.join(", ")}">${text}</span>`;
  });
  return html`<span class="badges">${badges.length > 0 ? badges : html`<span class="quiet">No handlers</span>`}</span>`;
}

export const time = (instant: string): Html =>
  html`<time datetime="${instant}" title="${utcTime(instant)}">${relativeTime(instant)}</time>`;

export const eventName = ({ id, type }: EventSummary): Html =>
  html`<a class="name" href="${eventLink(id)}">${type}</a>`;

export const aggregateName = ({ aggregateType, aggregateId }: EventSummary): Html =>
  html`<a class="aggregate" href="${linkTo({ view: "events", aggregateType, aggregateId })}"><bdi>${aggregateType}</bdi> <code>${aggregateId}</code></a>`;

export const emptyState = (heading: string, advice: Html | string): Html =>
  html`<div class="empty"><h3>${heading}</h3><p>${advice}</p></div>`;

export const section = (heading: string, content: Html): Html =>
  html`<section class="card" aria-label="${heading}"><h2>${heading}</h2>${content}</section>`;

/** It leaves out a term that has no value. */
export function definitions(terms: Readonly<Record<string, Html | string | number | null | undefined>>): Html {
  const known = Object.entries(terms).filter(([, value]) => value);
  return html`<dl>${known.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>`;
}

export const notice = (tone: Tone, text: Html | string): Html => html`<p class="notice ${tone}">${text}</p>`;

export const option = (value: string, label: string, chosen: string | undefined): Html =>
  html`<option value="${value}" ${value === chosen && "selected"}>${label}</option>`;

/** `list` is the address of the first page. */
export function pager(list: Address, after: string | undefined, nextCursor: string | null): Html | undefined {
  if (!after && !nextCursor) return undefined;
  return html`<nav class="pager" aria-label="Pages">
    ${after && html`<a class="button" href="${linkTo(list)}">First page</a>`}
    ${nextCursor && html`<a class="button" rel="next" href="${linkTo({ ...list, after: nextCursor })}">Next page</a>`}
  </nav>`;
}

/** Links to the confirmation of each action. */
export function actionLinks(selection: Address, suffix = ""): Html {
  const link = (action: string) => linkTo({ view: "confirm", action, ...selection });
  return html`<span class="actions">
    <a class="button" href="${link("replay")}">Replay${suffix}</a>
    <a class="button risky" href="${link("discard")}">Discard${suffix}</a>
  </span>`;
}

/** The hidden fields of a form that leads to `view`. */
export function leadingTo(view: string): Html {
  const tenant = chosenTenant.getStore();
  return html`<input type="hidden" name="view" value="${view}">${tenant && html`<input type="hidden" name="tenant" value="${tenant}">`}`;
}
