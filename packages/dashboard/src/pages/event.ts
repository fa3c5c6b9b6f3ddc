import type { DeliveryRecord, EventDetails } from "@vicander/outbox";
import { Refusal } from "@vicander/serving";
import { html } from "hono/html";
import { pickOf, RESOLVABLE } from "../actions/selection.js";
import { linkTo, returningTo } from "../address.js";
import { causalChain } from "../parts/chain.js";
import { failureBadge, failureOf } from "../parts/delivery.js";
import {
  aggregateName,
  definitions,
  handlerName,
  resolvingLinks,
  section,
  stateBadge,
  tenantName,
  time,
} from "../parts/elements.js";
import { payloadOf } from "../parts/payload.js";
import { instanceBehind } from "../parts/saga-elements.js";
import { counted, utcTime } from "../parts/wording.js";
import type { Html, Page, Visit } from "../visit.js";

async function delivery(event: EventDetails, record: DeliveryRecord, visit: Visit): Promise<Html> {
  const { handler, state, attempts, lastError, retryAt } = record;
  const { id, aggregateType, aggregateId } = event;
  const of = RESOLVABLE[state];
  const failure = await failureOf(visit.outbox, id, record);
  const earlier = linkTo({ view: "events", aggregateType, aggregateId, handler });
  return html`<li>
    <div class="summary">
      <span class="name">${handlerName(handler)}</span>${failure ? failureBadge(failure) : stateBadge(state)}
      ${attempts > 0 && html`<span class="quiet">${counted(attempts, "attempt")}</span>`}
      ${failure && html`<span class="quiet">${failure.replays > 0 && `after ${counted(failure.replays, "replay")}, `}${time(failure.failedAt)}</span>`}
      ${retryAt && html`<span class="quiet">next due ${time(retryAt)}</span>`}
      ${state === "held" && html`<span class="quiet">behind an <a href="${earlier}">earlier event</a> that fails</span>`}
      ${visit.writable && of && resolvingLinks({ of, pick: [pickOf(id, handler)], ...returningTo({ view: "event", id }) })}
    </div>
    ${lastError && html`<pre class="error ${of && state}" aria-label="Last error">${lastError}</pre>`}
  </li>`;
}

function facts(event: EventDetails, visit: Visit): Html {
  const { actor, tenant, correlationId, causationId } = event.context;
  const code = (text: string | undefined) => text && html`<code>${text}</code>`;
  return definitions({
    Id: code(event.id),
    Occurred: utcTime(event.occurredAt),
    Aggregate: aggregateName(event),
    "Saga instance": instanceBehind(visit, event),
    "Aggregate version": event.aggregateVersion,
    "Payload version": event.version,
    Actor: actor,
    Tenant: tenant && tenantName(visit, tenant),
    Correlation: code(correlationId),
    Causation: code(causationId),
  });
}

export async function eventPage(visit: Visit): Promise<Page> {
  const event = await visit.outbox.inspect(visit.address.id ?? "");
  if (!event) {
    const advice = visit.tenant === undefined ? "It may have been pruned." : "It may be another tenant's, or pruned.";
    throw new Refusal(404, "not_found", `No stored event has this id. ${advice}`);
  }
  const rows: Html[] = [];
  for (const record of event.deliveries) rows.push(await delivery(event, record, visit));
  const deliveries =
    rows.length > 0
      ? html`<ul class="rows">${rows}</ul>`
      : html`<p class="remark">No retryable handler listened to this type when it was stored.</p>`;
  const body = html`<div class="heading">
      <h1>${event.type}</h1><a class="button" href="${linkTo({ view: "events", type: event.type })}">All events of this type</a>
    </div>
    <div class="columns">
      <div>
        ${section("Deliveries", deliveries)}${section("Payload", payloadOf(event, visit.declared))}
        ${section("Causes and effects", causalChain(event))}
      </div>
      ${section("Details", facts(event, visit))}
    </div>`;
  return { title: event.type, tab: "events", live: true, body };
}
