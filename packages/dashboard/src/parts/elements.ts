import type { EventSummary } from "@vicander/core";
import type { DeliveryRecord, Failure } from "@vicander/outbox";
import { html } from "hono/html";
import { type Address, eventLink, linkTo } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { numeral, relativeTime, utcTime } from "./wording.js";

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

export const handlerName = (handler: string): Html =>
  html`<a class="handler" href="${linkTo({ view: "handler", handler })}">${handler}</a>`;

/** It leads to the tenant's events, for a visitor who is looking at all. */
export const tenantName = (visit: Visit, tenant: string): Html =>
  visit.tenant === undefined
    ? html`<a href="${linkTo({ view: "events", tenant })}"><bdi>${tenant}</bdi></a>`
    : html`<bdi>${tenant}</bdi>`;

/** Whose a row is, in a list of all tenants' rows. */
export const tenantNote = (visit: Visit, tenant: string | null | undefined): Html | undefined =>
  tenant && visit.tenant === undefined ? html`<bdi class="owner" title="Tenant">${tenant}</bdi>` : undefined;

export const emptyState = (heading: string, advice: Html | string): Html =>
  html`<div class="empty"><h2>${heading}</h2><p>${advice}</p></div>`;

export const section = (heading: string, content: Html): Html =>
  html`<section class="card" aria-label="${heading}"><h2>${heading}</h2>${content}</section>`;

/** It leaves out a term that has no value. */
export function definitions(terms: Readonly<Record<string, Html | string | number | null | undefined>>): Html {
  const known = Object.entries(terms).filter(([, value]) => value);
  return html`<dl>${known.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>`;
}

export const notice = (tone: Tone, text: Html | string): Html => html`<p class="notice ${tone}">${text}</p>`;

/** A count that leads to what it counts. `tone` shows once it is above zero. */
export function figureCell(label: string, count: number, list: Address, tone?: Tone): Html {
  if (count === 0) return html`<td class="figure zero" data-label="${label}">0</td>`;
  return html`<td class="figure" data-label="${label}"><a class="${tone}" href="${linkTo(list)}">${numeral(count)}</a></td>`;
}

/** The same as a card. */
export function tile(label: string, count: number, note: string, list?: Address, tone?: Tone): Html {
  const content = html`<span>${label}</span><strong class="${count > 0 && tone}">${numeral(count)}</strong><small>${note}</small>`;
  return list ? html`<a class="card" href="${linkTo(list)}">${content}</a>` : html`<div class="card">${content}</div>`;
}

/** Leads to the confirmation of an action. */
export const actionLink = (label: string, action: Address, risky = false): Html =>
  html`<a class="button ${risky && "risky"}" href="${linkTo({ view: "confirm", ...action })}">${label}</a>`;

export const resolvingLinks = (selection: Address, suffix = ""): Html => html`<span class="actions">
  ${actionLink(`Replay${suffix}`, { action: "replay", ...selection })}
  ${actionLink(`Discard${suffix}`, { action: "discard", ...selection }, true)}
</span>`;

/** The hidden fields of a form that leads to an address. */
export const leadingTo = (address: Address): Html[] =>
  [...new URLSearchParams(linkTo(address))].map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
