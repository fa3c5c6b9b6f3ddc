import type { KeptEvent, SagaDetails, SagaHistoryEntry } from "@vicander/outbox";
import { html } from "hono/html";
import { eventLink, linkTo, returningTo } from "../address.js";
import {
  actionLink,
  aggregateName,
  badge,
  definitions,
  eventName,
  section,
  type Tone,
  tenantName,
  time,
} from "../parts/elements.js";
import { jsonBlock } from "../parts/payload.js";
import { instanceAddress, instanceIn, MENDS, sagaIn, statusBadge } from "../parts/saga-elements.js";
import { utcTime } from "../parts/wording.js";
import type { Html, Page, Visit } from "../visit.js";

const MAX_JSON_LENGTH = 20_000;
const HAPPENINGS: Readonly<Record<SagaHistoryEntry["kind"], readonly [Tone, string]>> = {
  early: ["plain", "Came early"],
  started: ["busy", "Started"],
  applied: ["busy", "Step"],
  timed_out: ["warn", "Timeout"],
  refused: ["warn", "Refused"],
  completed: ["good", "Completed"],
  aborting: ["warn", "Aborting"],
  compensated: ["busy", "Compensated"],
  aborted: ["plain", "Aborted"],
  late: ["busy", "Came late"],
  unclaimed: ["bad", "Unclaimed"],
  stuck: ["bad", "Stuck"],
  retried: ["plain", "Retried"],
  skipped: ["plain", "Skipped"],
  dismissed: ["plain", "Dismissed"],
  forgotten: ["plain", "Past retention"],
};

const json = (value: object): Html => jsonBlock(value, "vic saga inspect --json", MAX_JSON_LENGTH);

function timeline({ history, timeouts }: SagaDetails): Html {
  const past = history.map(({ at, kind, name, eventId, code, actor }) => {
    const subject = eventId
      ? html`<a class="name" href="${eventLink(eventId)}">${name}</a>`
      : html`<span class="name">${name}</span>`;
    return html`<li><div class="link">
      ${badge(...HAPPENINGS[kind])}${subject}${code && html`<code>${code}</code>`}${actor && html`<span class="quiet">by <bdi>${actor}</bdi></span>`}${time(at)}
    </div></li>`;
  });
  const coming = timeouts.map(
    ({ name, dueAt }) =>
      html`<li><div class="link">${badge("plain", "Times out")}<span class="name">${name}</span>${time(dueAt)}</div></li>`,
  );
  return html`<ol class="chain timeline">${past}${coming}</ol>`;
}

const heldEvent = (event: KeptEvent): Html => html`<li>
  <div class="summary">${eventName(event)}${event.problem ? badge("bad", "Unclaimed") : badge("plain", "Queued")}${time(event.occurredAt)}</div>
  <div class="summary small">${aggregateName(event)}</div>
  ${event.problem && html`<pre class="error dead">${event.problem}</pre>`}${event.data && json(event.data)}
</li>`;

function actions(saga: string, instance: SagaDetails): Html {
  const place = instanceAddress(saga, instance);
  const links = Object.entries(MENDS)
    .filter(([, { appliesTo }]) => appliesTo(instance))
    .map(([action, { label, final }]) =>
      actionLink(label, { ...place, view: "confirm", action, ...returningTo(place) }, final),
    );
  return html`<span class="actions">${links}</span>`;
}

export async function instancePage(visit: Visit): Promise<Page> {
  const saga = sagaIn(visit);
  const instance = await instanceIn(visit);
  const { key, status, error, state, events, compensations } = instance;
  const facts = definitions({
    Saga: html`<a href="${linkTo({ view: "sagas", saga: saga.name })}">${saga.name}</a>`,
    Deliveries: html`<a href="${linkTo({ view: "handler", handler: saga.name })}">The saga's backlog and failures</a>`,
    Tenant: instance.tenant && tenantName(visit, instance.tenant),
    "Reason for aborting": instance.reason,
    "Compensations, in order": compensations.join(", "),
    "First event": utcTime(instance.createdAt),
    "Last change": utcTime(instance.updatedAt),
  });
  const body = html`<div class="heading">
      <div class="summary"><h1><bdi>${key}</bdi></h1>${statusBadge(status)}</div>${visit.writable && actions(saga.name, instance)}
    </div>
    ${error && html`<pre class="notice bad" aria-label="Error">${error}</pre>`}
    <div class="columns">
      <div>
        ${section("History", timeline(instance))}
        ${events.length > 0 && section("Events that it holds", html`<ul class="rows">${events.map(heldEvent)}</ul>`)}
        ${state && section("State", json(state))}
      </div>
      ${section("Details", facts)}
    </div>`;
  return { title: `${saga.name} ${key}`, tab: "sagas", live: true, body };
}
