import type { EventRecord } from "@vicander/outbox";
import { Refusal } from "@vicander/serving";
import { html } from "hono/html";
import type { Address } from "../address.js";
import { aggregateName, deliveryBadges, eventName, leadingTo, tenantNote, time } from "../parts/elements.js";
import { choiceField, filterForm, handlerField, matchFields, matchIn, noRows } from "../parts/filters.js";
import { pager } from "../parts/pager.js";
import type { Admitted, Html, Page, Visit } from "../visit.js";

const PAGE_SIZE = 50;
const STATES = [
  ["pending", "Not yet handled"],
  ["retrying", "Retrying"],
  ["held", "Held"],
  ["dead", "Dead letter"],
  ["rejected", "Rejected"],
  ["discarded", "Discarded"],
] as const;

/** An id is an event's if one has it, and otherwise an aggregate's. */
export async function placeOfId({ outbox }: Admitted, id: string): Promise<Address> {
  return (await outbox.inspect(id)) ? { view: "event", id } : { view: "events", aggregateId: id };
}

function row(event: EventRecord, visit: Visit): Html {
  const own = event.deliveries.filter(({ handler }) => handler === visit.address.handler);
  return html`<tr>
    <th scope="row">${eventName(event)} ${tenantNote(visit, event.context.tenant)}</th>
    <td class="whole">${aggregateName(event)}</td>
    <td>${deliveryBadges(own.length > 0 ? own : event.deliveries)}</td>
    <td class="when">${time(event.occurredAt)}</td>
  </tr>`;
}

export async function eventsPage(visit: Visit): Promise<Page> {
  const { outbox, address } = visit;
  const { handler, after } = address;
  const [state] = STATES.find(([known]) => known === address.state) ?? [];
  if (state !== address.state) {
    throw new Refusal(
      400,
      "validation_failed",
      `The state must be one of: ${STATES.map(([name]) => name).join(", ")}.`,
    );
  }
  const filter = { ...matchIn(address), handler, state };
  const { entries, nextCursor } = await outbox.events({ ...filter, after, limit: PAGE_SIZE });
  const fields = [
    ...matchFields(address, entries),
    handlerField(visit),
    choiceField("state", "State", [["", "Any"], ...STATES], state),
  ];
  const table = html`<table>
    <thead><tr><th>Event</th><th>Aggregate</th><th>${handler ? "Delivery" : "Deliveries"}</th><th class="when">Occurred</th></tr></thead>
    <tbody>${entries.map((event) => row(event, visit))}</tbody>
  </table>`;
  const empty = noRows("events", filter, after, "One appears here when the transaction that publishes it commits.");
  const body = html`<div class="heading">
      <div><h1>Events</h1><p class="quiet">Every stored event, newest first.</p></div>
      <form class="lookup" role="search" autocomplete="off">
        ${leadingTo({ view: "events" })}
        <input name="search" aria-label="Event or aggregate id" placeholder="Event or aggregate id" required><button>Find</button>
      </form>
    </div>
    <div class="card">${filterForm({ view: "events" }, filter, fields)}${entries.length > 0 ? table : empty}</div>
    ${pager(address, nextCursor)}`;
  return { title: "Events", tab: "events", body };
}
