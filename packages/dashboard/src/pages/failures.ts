import { clip } from "@vicander/core/internal";
import type { Failure } from "@vicander/outbox";
import { html } from "hono/html";
import {
  actionLinks,
  aggregateName,
  emptyState,
  eventName,
  leadingTo,
  option,
  pager,
  stateBadge,
  time,
} from "../parts/elements.js";
import { counted, FAILURE_NOUNS } from "../parts/wording.js";
import { type FailureKind, MAX_PICKS, pickOf } from "../selection.js";
import type { Html, Page, Visit } from "../visit.js";

const ERROR_PREVIEW_LENGTH = 300;
const KINDS = {
  "dead-letters": {
    title: "Dead letters",
    method: "deadLetters",
    about: "Deliveries that ran out of retries. Fix the cause, then replay them.",
    none: "When a handler runs out of retries, the event waits here with its error.",
  },
  rejections: {
    title: "Rejections",
    method: "rejections",
    about: "Events that a handler refused with a business error. They hold nothing up.",
    none: "When a handler answers with a business error, the event is recorded here.",
  },
} as const;

const isOpen = ({ state }: Failure) => state === "dead" || state === "rejected";

function row(failure: Failure, { address, writable }: Visit, of: FailureKind): Html {
  const { event, handler, attempts, replays } = failure;
  const pick = pickOf(event.id, handler);
  const open = isOpen(failure);
  const checkbox = html`<input type="checkbox" name="pick" value="${pick}" aria-label="Select ${event.type} for ${handler}">`;
  return html`<li class="failure">
    ${writable && html`<span class="pick">${open && checkbox}</span>`}
    <div>
      <div class="summary">
        ${eventName(event)}<span class="quiet">to</span><bdi>${handler}</bdi>${!open && stateBadge(failure.state)}
      </div>
      <pre class="error ${open ? failure.state : "past"}">${clip(failure.lastError, ERROR_PREVIEW_LENGTH)}</pre>
      <div class="summary small">
        ${aggregateName(event)}<span>${counted(attempts, "attempt")}</span>
        ${replays > 0 && html`<span>${counted(replays, "replay")}</span>`}${time(failure.failedAt)}
      </div>
    </div>
    ${writable && open && actionLinks({ of, pick: [pick], handler: address.handler })}
  </li>`;
}

function filterForm({ address, stats }: Visit, of: FailureKind): Html {
  return html`<form class="filters">
    ${leadingTo(of)}
    <label class="fitted">Handler <select name="handler">
      <option value="">All handlers</option>${stats.handlers.map(({ name }) => option(name, name, address.handler))}
    </select></label>
    <label class="fitted">Show <select name="resolved">
      <option value="">Unresolved</option>${option("yes", "Resolved too", address.resolved)}
    </select></label>
    <span class="actions"><button>Filter</button></span>
  </form>`;
}

function pickingForm(rows: Html, of: FailureKind, handler: string | undefined): Html {
  return html`<form id="picking">
    ${leadingTo("confirm")}<input type="hidden" name="of" value="${of}">
    <input type="hidden" name="handler" value="${handler}">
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
  const { handler, resolved, after } = visit.address;
  const { title, method, about, none } = KINDS[of];
  const filter = { handler, after, includeResolved: resolved === "yes", limit: MAX_PICKS };
  const { entries, nextCursor } = await visit.outbox[method](filter);
  const actionable = visit.writable && entries.some(isOpen);
  const rows = html`<ul class="rows">${entries.map((failure) => row(failure, visit, of))}</ul>`;
  const list = actionable ? pickingForm(rows, of, handler) : rows;
  const empty = emptyState(`No ${after ? "more " : ""}${FAILURE_NOUNS[of]}s${handler ? ` for ${handler}` : ""}`, none);
  const body = html`<div class="heading">
      <div><h1>${title}</h1><p class="quiet">${about}</p></div>
      ${actionable && actionLinks({ of, handler, all: "yes" }, " all")}
    </div>
    <div class="card">${filterForm(visit, of)}${entries.length > 0 ? list : empty}</div>
    ${pager({ view: of, handler, resolved }, after, nextCursor)}`;
  return { title, tab: of, body };
}
