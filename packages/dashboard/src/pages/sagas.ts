import type { SagaStats, SagaStatus, SagaSummary } from "@vicander/outbox";
import { Refusal } from "@vicander/serving";
import { html } from "hono/html";
import { linkTo } from "../address.js";
import { badge, figureCell, leadingTo, tenantNote, time } from "../parts/elements.js";
import { choiceField, filterForm, noRows } from "../parts/filters.js";
import { pager } from "../parts/pager.js";
import { instanceAddress, STATUSES, sagaIn, sagaStatsOf, statusBadge } from "../parts/saga-elements.js";
import { counted } from "../parts/wording.js";
import type { Html, Page, Visit } from "../visit.js";

const PAGE_SIZE = 50;
const COUNTS = [
  ["waiting", "Waiting"],
  ["running", "Running"],
  ["compensating", "Compensating"],
  ["stuck", "Stuck", "bad"],
  ["unclaimed", "Unclaimed", "bad"],
] as const;
const CHOICES = [
  ["", "Any"],
  ...Object.entries(STATUSES).map(([status, [, label]]) => [status, label] as const),
  ["unclaimed", "With unclaimed events"],
] as const;

const isStatus = (text: string | undefined): text is SagaStatus => Object.hasOwn(STATUSES, text ?? "");

function statsRow(stats: SagaStats): Html {
  const list = { view: "sagas", saga: stats.name };
  const figures = COUNTS.map(([state, label, tone]) => figureCell(label, stats[state], { ...list, state }, tone));
  return html`<tr><th scope="row"><a class="name" href="${linkTo(list)}">${stats.name}</a></th>${figures}</tr>`;
}

const instanceRow = (saga: string, instance: SagaSummary, visit: Visit): Html => html`<tr>
  <th scope="row"><a class="name" href="${linkTo(instanceAddress(saga, instance))}"><bdi>${instance.key}</bdi></a> ${tenantNote(visit, instance.tenant)}</th>
  <td><span class="badges">${statusBadge(instance.status)}${instance.unclaimed > 0 && badge("bad", counted(instance.unclaimed, "unclaimed event"))}</span></td>
  <td><bdi>${instance.reason}</bdi></td>
  <td class="when">${time(instance.updatedAt)}</td>
</tr>`;

export async function sagasPage(visit: Visit): Promise<Page> {
  const { address, declared, tenant } = visit;
  const { state, after } = address;
  const saga = sagaIn(visit);
  if (state !== undefined && state !== "unclaimed" && !isStatus(state)) {
    throw new Refusal(400, "validation_failed", "The state must be a saga's status, or unclaimed.");
  }
  const stats = await sagaStatsOf(visit.sagas);
  const filter = isStatus(state) ? { status: state } : { unclaimed: state === "unclaimed" };
  const { entries, nextCursor } = await saga.list({ ...filter, after, limit: PAGE_SIZE });
  const owner =
    tenant === undefined &&
    declared.hasTenants(saga.name) &&
    html`<input name="owner" aria-label="Its tenant" placeholder="Its tenant" required>`;
  const table = html`<table>
    <thead><tr><th>Instance</th><th>Status</th><th>Reason for aborting</th><th class="when">Changed</th></tr></thead>
    <tbody>${entries.map((instance) => instanceRow(saga.name, instance, visit))}</tbody>
  </table>`;
  const body = html`<div class="heading">
      <div><h1>Sagas</h1><p class="quiet">Processes that span aggregates, and their instances, newest first.</p></div>
    </div>
    <div class="card"><table>
      <thead><tr><th>Saga</th>${COUNTS.map(([, label]) => html`<th class="figure">${label}</th>`)}</tr></thead>
      <tbody>${stats.map(statsRow)}</tbody>
    </table></div>
    <div class="heading">
      <h2>Instances of ${saga.name}</h2>
      <form class="lookup" role="search" autocomplete="off">
        ${leadingTo({ view: "saga", saga: saga.name })}
        <input name="key" aria-label="Key" placeholder="Key" required>${owner}<button>Find</button>
      </form>
    </div>
    <div class="card">
      ${filterForm({ view: "sagas", saga: saga.name }, { state }, [choiceField("state", "Status", CHOICES, state)])}
      ${entries.length > 0 ? table : noRows("instances", { state }, after, "An instance appears here with its first event.")}
    </div>
    ${pager(address, nextCursor)}`;
  return { title: "Sagas", tab: "sagas", body };
}
