import type { SagaStats, SagaStatus, SagaSummary } from "@vicander/outbox";
import { Refusal } from "@vicander/serving";
import { html } from "hono/html";
import { linkTo } from "../address.js";
import { badge, emptyState, leadingTo, option, pager, time } from "../parts/elements.js";
import { instanceAddress, STATUSES, sagaIn, statusBadge } from "../parts/saga-elements.js";
import { counted, numeral } from "../parts/wording.js";
import type { Html, Page, Visit } from "../visit.js";

const PAGE_SIZE = 50;
const COUNTS = [
  ["waiting", "Waiting"],
  ["running", "Running"],
  ["compensating", "Compensating"],
  ["stuck", "Stuck"],
  ["unclaimed", "Unclaimed"],
] as const;

const isStatus = (text: string | undefined): text is SagaStatus => Object.hasOwn(STATUSES, text ?? "");

function statsRow(stats: SagaStats): Html {
  const { name: saga } = stats;
  const figures = COUNTS.map(([state, label]) => {
    const tone = state === "stuck" || state === "unclaimed" ? "dead-letters" : "";
    const link = html`<a class="${tone}" href="${linkTo({ view: "sagas", saga, state })}">${numeral(stats[state])}</a>`;
    return html`<td class="figure" data-label="${label}">${stats[state] > 0 ? link : html`<span class="zero">0</span>`}</td>`;
  });
  return html`<tr><th scope="row" class="whole"><a class="name" href="${linkTo({ view: "sagas", saga })}">${saga}</a></th>${figures}</tr>`;
}

const instanceRow = (saga: string, instance: SagaSummary): Html => html`<tr>
  <th scope="row"><a href="${linkTo(instanceAddress(saga, instance))}"><code>${instance.key}</code></a> <bdi class="quiet">${instance.tenant}</bdi></th>
  <td class="whole"><span class="badges">${statusBadge(instance.status)}${instance.unclaimed > 0 && badge("bad", counted(instance.unclaimed, "unclaimed event"))}</span></td>
  <td class="whole"><bdi>${instance.reason}</bdi></td>
  <td class="when">${time(instance.updatedAt)}</td>
</tr>`;

export async function sagasPage(visit: Visit): Promise<Page> {
  const { state, after } = visit.address;
  const saga = sagaIn(visit);
  if (state !== undefined && state !== "unclaimed" && !isStatus(state)) {
    throw new Refusal(400, "validation_failed", "The state must be a saga's status, or unclaimed.");
  }
  const stats: SagaStats[] = [];
  for (const each of visit.sagas) stats.push(await each.stats());
  const filter = isStatus(state) ? { status: state } : { unclaimed: state === "unclaimed" };
  const { entries, nextCursor } = await saga.list({ ...filter, after, limit: PAGE_SIZE });
  const states = [["", "Any"], ...Object.entries(STATUSES).map(([status, [, label]]) => [status, label]), COUNTS[4]];
  const owner =
    visit.tenant === undefined &&
    entries.some(({ tenant }) => tenant !== null) &&
    html`<input name="owner" aria-label="Its tenant" placeholder="Its tenant" autocomplete="off" required>`;
  const table = html`<table>
    <thead><tr><th>Instance</th><th>Status</th><th>Reason</th><th class="when">Changed</th></tr></thead>
    <tbody>${entries.map((instance) => instanceRow(saga.name, instance))}</tbody>
  </table>`;
  const body = html`<div class="heading"><h1>Sagas</h1></div>
    <div class="card"><table class="sagas">
      <thead><tr><th>Saga</th>${COUNTS.map(([, label]) => html`<th class="figure">${label}</th>`)}</tr></thead>
      <tbody>${stats.map(statsRow)}</tbody>
    </table></div>
    <div class="heading">
      <h2>Instances of ${saga.name}</h2>
      <form class="lookup" role="search">
        ${leadingTo("saga")}<input type="hidden" name="saga" value="${saga.name}">
        <input name="key" aria-label="Key" placeholder="Go to a key" autocomplete="off" required>${owner}<button>Open</button>
      </form>
    </div>
    <div class="card">
      <form class="filters">
        ${leadingTo("sagas")}<input type="hidden" name="saga" value="${saga.name}">
        <label class="fitted">Status <select name="state">${states.map(([value = "", label = ""]) => option(value, label, state))}</select></label>
        <span class="actions"><button>Filter</button></span>
      </form>
      ${entries.length > 0 ? table : emptyState("No instances", "An instance appears here with its first event.")}
    </div>
    ${pager({ view: "sagas", saga: saga.name, state }, after, nextCursor)}`;
  return { title: "Sagas", tab: "sagas", body };
}
