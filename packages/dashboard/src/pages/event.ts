import { clip } from "@vicander/core/internal";
import type { DeliveryRecord, EventDetails } from "@vicander/outbox";
import { Refusal } from "@vicander/serving";
import { html } from "hono/html";
import { linkTo } from "../address.js";
import { causalChain } from "../parts/chain.js";
import { actionLinks, aggregateName, definitions, section, stateBadge, time } from "../parts/elements.js";
import { counted, numeral, utcTime } from "../parts/wording.js";
import { pickOf } from "../selection.js";
import type { Html, Page, Visit } from "../visit.js";

const MAX_PAYLOAD_LENGTH = 200_000;
const RESOLVABLE: Partial<Record<DeliveryRecord["state"], string>> = {
  dead: "dead-letters",
  retrying: "dead-letters",
  rejected: "rejections",
};

function delivery(event: EventDetails, record: DeliveryRecord, writable: boolean): Html {
  const { handler, state, attempts, lastError, retryAt } = record;
  const { id, aggregateType, aggregateId } = event;
  const of = RESOLVABLE[state];
  const earlier = linkTo({ view: "events", aggregateType, aggregateId });
  return html`<li>
    <div class="summary">
      <span class="name">${handler}</span>${stateBadge(state)}
      ${attempts > 0 && html`<span class="quiet">${counted(attempts, "attempt")}</span>`}
      ${retryAt && html`<span class="quiet">next due ${time(retryAt)}</span>`}
      ${state === "held" && html`<span class="quiet">behind an <a href="${earlier}">earlier event</a> that fails</span>`}
      ${writable && of && actionLinks({ of, pick: [pickOf(id, handler)], back: id })}
    </div>
    ${lastError && html`<pre class="error ${of ? state : "past"}" aria-label="Last error">${lastError}</pre>`}
  </li>`;
}

function payload(event: EventDetails): Html {
  if (!event.payload) {
    return html`<p class="remark">Hidden: this process does not know this event type or cannot decode this payload, so it
      cannot tell which fields are sensitive. List the type under <code>events</code>, or add an upcaster.</p>`;
  }
  const json = JSON.stringify(event.payload, null, 2);
  const cut = html`<p class="remark">Cut short at ${numeral(MAX_PAYLOAD_LENGTH)} characters. <code>vic outbox inspect</code> prints it all.</p>`;
  return html`<pre class="payload">${clip(json, MAX_PAYLOAD_LENGTH)}</pre>${json.length > MAX_PAYLOAD_LENGTH && cut}`;
}

function facts(event: EventDetails): Html {
  const { actor, tenant, correlationId, causationId } = event.context;
  const code = (text: string | undefined) => text && html`<code>${text}</code>`;
  return definitions({
    Id: code(event.id),
    Occurred: html`${utcTime(event.occurredAt)}`,
    Aggregate: aggregateName(event),
    "Aggregate version": event.aggregateVersion,
    "Payload version": event.version,
    Actor: actor,
    Tenant: tenant,
    Correlation: code(correlationId),
    Causation: code(causationId),
  });
}

export async function eventPage({ outbox, address, writable }: Visit): Promise<Page> {
  const event = await outbox.inspect(address.id ?? "");
  if (!event) throw new Refusal(404, "not_found", "No stored event has this id. It may have been pruned.");
  const deliveries =
    event.deliveries.length > 0
      ? html`<ul class="rows">${event.deliveries.map((record) => delivery(event, record, writable))}</ul>`
      : html`<p class="remark">No retryable handler listened to this type when it was stored.</p>`;
  const body = html`<div class="heading">
      <h1>${event.type}</h1><a href="${linkTo({ view: "events", type: event.type })}">All events of this type</a>
    </div>
    <div class="columns">
      <div>
        ${section("Deliveries", deliveries)}${section("Payload", payload(event))}
        ${section("Causes and effects", causalChain(event))}
      </div>
      ${section("Details", facts(event))}
    </div>`;
  return { title: event.type, tab: "events", live: true, body };
}
