import type { EventRecord } from "@vicander/outbox";
import { Refusal } from "@vicander/serving";
import { html } from "hono/html";
import { type Address, linkTo } from "../address.js";
import {
  aggregateName,
  deliveryBadges,
  emptyState,
  eventName,
  leadingTo,
  option,
  pager,
  time,
} from "../parts/elements.js";
import type { Html, Page, Visit } from "../visit.js";

const PAGE_SIZE = 50;
const STATES = [
  [undefined, "Any"],
  ["pending", "Not yet handled"],
  ["retrying", "Retrying"],
  ["dead", "Dead letter"],
  ["rejected", "Rejected"],
] as const;

function filterForm(address: Address, events: readonly EventRecord[], filtered: boolean): Html {
  const text = (name: "type" | "aggregateType" | "aggregateId", label: string) => html`<label>${label}
    <input name="${name}" value="${address[name]}" list="${name}s" placeholder="Any" autocomplete="off" autocapitalize="off" spellcheck="false">
    </label><datalist id="${name}s">${[...new Set(events.map((event) => event[name]))].map((value) => html`<option value="${value}">`)}</datalist>`;
  return html`<form class="filters">
    ${leadingTo("events")}
    ${text("type", "Event type")}${text("aggregateType", "Aggregate type")}${text("aggregateId", "Aggregate id")}
    <label>State <select name="state">${STATES.map(([state = "", label]) => option(state, label, address.state))}</select></label>
    <span class="actions">
      <button>Filter</button>${filtered && html`<a class="button" href="${linkTo({ view: "events" })}">Clear</a>`}
    </span>
  </form>`;
}

const row = (event: EventRecord): Html => html`<tr>
  <th scope="row">${eventName(event)}</th>
  <td class="whole">${aggregateName(event)}</td>
  <td class="whole">${deliveryBadges(event.deliveries)}</td>
  <td class="when">${time(event.occurredAt)}</td>
</tr>`;

export async function eventsPage({ outbox, address }: Visit): Promise<Page> {
  const { type, aggregateType, aggregateId, after } = address;
  const known = STATES.find(([state]) => state === address.state);
  if (!known) throw new Refusal(400, "validation_failed", "The state must be pending, retrying, dead or rejected.");
  const filter = { type, aggregateType, aggregateId, state: known[0] };
  const filtered = Object.values(filter).some(Boolean);
  const { entries, nextCursor } = await outbox.events({ ...filter, after, limit: PAGE_SIZE });
  const empty =
    filtered || after
      ? emptyState("No events match", "Types and ids must match exactly, capitals included.")
      : emptyState("No events yet", "They appear here, newest first, once a transaction that publishes one commits.");
  const table = html`<table>
    <thead><tr><th>Event</th><th>Aggregate</th><th>Deliveries</th><th class="when">Occurred</th></tr></thead>
    <tbody>${entries.map(row)}</tbody>
  </table>`;
  const body = html`<div class="heading">
      <h1>Events</h1>
      <form class="lookup" role="search">
        ${leadingTo("event")}
        <input name="id" aria-label="Event id" placeholder="Go to an event id" autocomplete="off" required><button>Open</button>
      </form>
    </div>
    <div class="card">${filterForm(address, entries, filtered)}${entries.length > 0 ? table : empty}</div>
    ${pager({ view: "events", ...filter }, after, nextCursor)}`;
  return { title: "Events", tab: "events", body };
}
