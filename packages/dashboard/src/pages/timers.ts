import type { ScheduleRecord, TimerRecord } from "@vicander/outbox";
import { html } from "hono/html";
import { linkTo, returningTo } from "../address.js";
import { actionLink, aggregateName, badge, tenantNote, time } from "../parts/elements.js";
import { filterForm, isFiltered, matchFields, matchIn, noRows } from "../parts/filters.js";
import { pager } from "../parts/pager.js";
import { instanceBehind } from "../parts/saga-elements.js";
import type { Html, Page, Visit } from "../visit.js";

const PAGE_SIZE = 50;
/** A worker fires within milliseconds, but this process's clock is not the database's. */
const OVERDUE_MS = 5000;
const MISSED = { skip: "Skipped", latest: "Latest is published", all: "All are published" } as const;

const overdue = (instant: string | null) =>
  instant !== null && Date.now() - Date.parse(instant) > OVERDUE_MS && badge("warn", "Overdue");

function timerRow(timer: TimerRecord, visit: Visit): Html {
  const cancelling = { action: "cancel", id: timer.id, ...matchIn(timer), ...returningTo(visit.address) };
  return html`<tr>
    <th scope="row"><span class="name">${timer.type}</span> ${tenantNote(visit, timer.context.tenant)} ${overdue(timer.dueAt)}</th>
    <td class="whole">${instanceBehind(visit, timer) ?? aggregateName(timer)}</td>
    <td data-label="Key"><code>${timer.key}</code></td>
    <td class="figure" data-label="Due">${time(timer.dueAt)}</td>
    ${visit.writable && html`<td class="end">${actionLink("Cancel", cancelling, true)}</td>`}
  </tr>`;
}

const scheduleRow = ({ name, cron, timeZone, missed, lastAt, nextAt, active }: ScheduleRecord): Html => html`<tr>
  <th scope="row"><a class="name" href="${linkTo({ view: "events", type: name })}">${name}</a> ${active ? overdue(nextAt) : badge("warn", "No worker")}</th>
  <td class="whole"><code>${cron}</code> <span class="quiet">${timeZone}</span></td>
  <td data-label="Missed ticks">${MISSED[missed]}</td>
  <td class="figure" data-label="Last tick">${lastAt ? time(lastAt) : html`<span class="quiet">never</span>`}</td>
  <td class="figure" data-label="Next tick">${nextAt ? time(nextAt) : html`<span class="quiet">never</span>`}</td>
</tr>`;

const scheduleTable = (schedules: readonly ScheduleRecord[]): Html => html`<div class="heading"><h2>Schedules</h2></div>
  <div class="card"><table>
    <thead><tr><th>Schedule</th><th>When</th><th>Missed ticks</th><th class="figure">Last tick</th><th class="figure">Next tick</th></tr></thead>
    <tbody>${schedules.map(scheduleRow)}</tbody>
  </table></div>
  <div class="heading"><h2>Timers</h2></div>`;

export async function timersPage(visit: Visit): Promise<Page> {
  const { outbox, address, writable } = visit;
  const { after } = address;
  const filter = matchIn(address);
  const schedules = after || isFiltered(filter) ? [] : await outbox.schedules();
  const { entries, nextCursor } = await outbox.timers({ ...filter, after, limit: PAGE_SIZE });
  const table = html`<table>
    <thead><tr>
      <th>Event</th><th>Aggregate</th><th>Key</th><th class="figure">Due</th>${writable && html`<th><span class="unseen">Action</span></th>`}
    </tr></thead>
    <tbody>${entries.map((timer) => timerRow(timer, visit))}</tbody>
  </table>`;
  const empty = noRows(
    "timers",
    filter,
    after,
    "An event that is stored for later is listed here until it is published.",
  );
  const body = html`<div class="heading">
      <div><h1>Timers</h1><p class="quiet">Events that will be published when they are due, soonest first.</p></div>
    </div>
    ${schedules.length > 0 && scheduleTable(schedules)}
    <div class="card">${filterForm({ view: "timers" }, filter, matchFields(address, entries))}${entries.length > 0 ? table : empty}</div>
    ${pager(address, nextCursor)}`;
  return { title: "Timers", tab: "timers", body };
}
