import type { Failure } from "@vicander/outbox";
import { html } from "hono/html";
import { type FailureKind, MAX_PICKS, pickOf } from "../actions/selection.js";
import { type Address, returningTo } from "../address.js";
import { errorPreview, failureBadge } from "../parts/delivery.js";
import { aggregateName, eventName, handlerName, leadingTo, resolvingLinks, time } from "../parts/elements.js";
import { choiceField, filterForm, handlerField, isFiltered, matchFields, matchIn, noRows } from "../parts/filters.js";
import { pager } from "../parts/pager.js";
import { counted, FAILURE_NOUNS } from "../parts/wording.js";
import type { Html, Page, Visit } from "../visit.js";

const KINDS = {
  "dead-letters": {
    title: "Dead letters",
    method: "deadLetters",
    about: "Deliveries that ran out of retries, oldest first. Fix the cause, then replay them.",
    none: "When a handler runs out of retries, the event waits here with its error.",
  },
  rejections: {
    title: "Rejections",
    method: "rejections",
    about: "Events that a handler refused with a business error, oldest first. They hold nothing up.",
    none: "When a handler answers with a business error, the event is recorded here.",
  },
} as const;
const SHOWN = [
  ["", "Unresolved"],
  ["yes", "Resolved too"],
] as const;

const isOpen = ({ state }: Failure) => state === "dead" || state === "rejected";

function row(failure: Failure, { address, writable }: Visit, of: FailureKind): Html {
  const { event, handler, attempts, replays } = failure;
  const pick = pickOf(event.id, handler);
  const open = isOpen(failure);
  const checkbox = html`<input type="checkbox" name="pick" value="${pick}" aria-label="Select ${event.type} of ${event.aggregateId} for ${handler}">`;
  return html`<li class="failure">
    ${writable && html`<label class="pick">${open && checkbox}</label>`}
    <div>
      <div class="summary">
        ${eventName(event)}<span class="quiet">to</span>${handlerName(handler)}${(!open || replays > 0) && failureBadge(failure)}
      </div>
      ${errorPreview(failure)}
      <div class="summary small">
        ${aggregateName(event)}<span>${counted(attempts, "attempt")}</span>
        ${replays > 0 && html`<span>${counted(replays, "replay")}</span>`}${time(failure.failedAt)}
      </div>
    </div>
    ${writable && open && resolvingLinks({ of, pick: [pick], ...returningTo(address) })}
  </li>`;
}

function pickingForm(rows: Html, of: FailureKind, address: Address): Html {
  return html`<form id="picking" autocomplete="off">
    ${leadingTo({ view: "confirm", of, ...returningTo(address) })}
    <div class="bulk">
      <label hidden><input type="checkbox" id="pick-page"> <span id="picked">Select this page</span></label>
      <span class="actions">
        <button name="action" value="replay">Replay selected</button>
        <button name="action" value="discard" class="risky">Discard selected</button>
      </span>
    </div>
    ${rows}
  </form>`;
}

export async function failuresPage(visit: Visit, of: FailureKind): Promise<Page> {
  const { address } = visit;
  const { handler, resolved, after } = address;
  const { title, method, about, none } = KINDS[of];
  const match = matchIn(address);
  const filter = { ...match, handler };
  const includeResolved = resolved === "yes";
  const { entries, nextCursor } = await visit.outbox[method]({ ...filter, includeResolved, after, limit: MAX_PICKS });
  const actionable = visit.writable && entries.some(isOpen);
  const rows = html`<ul class="rows">${entries.map((failure) => row(failure, visit, of))}</ul>`;
  const list = actionable ? pickingForm(rows, of, address) : rows;
  const events = entries.map(({ event }) => event);
  const fields = [
    ...matchFields(address, events),
    handlerField(visit),
    choiceField("resolved", "Show", SHOWN, resolved),
  ];
  const all = { of, handler, all: "yes", ...returningTo({ view: of, handler, resolved }) };
  // The outbox narrows "all" by handler alone, so under any other filter it would reach rows that are not listed.
  const body = html`<div class="heading">
      <div><h1>${title}</h1><p class="quiet">${about}</p></div>
      ${actionable && !isFiltered(match) && resolvingLinks(all, " all")}
    </div>
    <div class="card">
      ${filterForm({ view: of }, { ...filter, resolved }, fields)}
      ${entries.length > 0 ? list : noRows(`${FAILURE_NOUNS[of]}s`, filter, after, none)}
    </div>
    ${pager(address, nextCursor)}`;
  return { title, tab: of, body };
}
