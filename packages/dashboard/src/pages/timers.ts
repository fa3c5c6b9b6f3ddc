import type { ScheduleRecord, TimerRecord } from "@vicander/outbox";
import { html } from "hono/html";
import { type Address, linkTo } from "../address.js";
import { aggregateName, badge, emptyState, leadingTo, pager, time } from "../parts/elements.js";
import type { Html, Page, Visit } from "../visit.js";

const PAGE_SIZE = 50;
/** A worker fires within milliseconds, but this process's clock is not the database's. */
const OVERDUE_MS = 5000;

const overdue = (instant: string | null) =>
  instant !== null && Date.now() - Date.parse(instant) > OVERDUE_MS && badge("warn", "Overdue");

const timerRow = (timer: TimerRecord): Html => html`<tr>
  <th scope="row"><span class="name">${timer.type}</span> ${overdue(timer.dueAt)}</th>
  <td class="whole">${aggregateName(timer)}</td>
  <td class="whole"><code>${timer.key}</code></td>
  <td class="when">${time(timer.dueAt)}</td>
</tr>`;

const scheduleRow = ({ name, cron, timeZone, missed, lastAt, nextAt, active }: ScheduleRecord): Html => html`<tr>
  <th scope="row"><a class="name" href="${linkTo({ view: "events", type: name })}">${name}</a> ${active ? overdue(nextAt) : badge("plain", "No worker")}</th>
  <td class="whole"><code>${cron}</code> <span class="quiet">${timeZone}</span></td>
  <td class="figure" data-label="Missed">${missed}</td>
  <td class="figure" data-label="Last tick">${lastAt ? time(lastAt) : html`<span class="quiet">never</span>`}</td>
  <td class="when">${nextAt && time(nextAt)}</td>
</tr>`;

const scheduleTable = (schedules: readonly ScheduleRecord[]): Html => html`<div class="heading"><h1>Schedules</h1></div>
  <div class="card spaced"><table>
    <thead><tr><th>Schedule</th><th>When</th><th class="figure">Missed</th><th class="figure">Last tick</th><th class="when">Next tick</th></tr></thead>
    <tbody>${schedules.map(scheduleRow)}</tbody>
  </table></div>`;

function filterForm(address: Address): Html {
  const text = (name: "type" | "aggregateType" | "aggregateId", label: string) =>
    html`<label>${label}<input name="${name}" value="${address[name]}" placeholder="Any" autocomplete="off" autocapitalize="off" spellcheck="false"></label>`;
  return html`<form class="filters">
    ${leadingTo("timers")}
    ${text("type", "Event type")}${text("aggregateType", "Aggregate type")}${text("aggregateId", "Aggregate id")}
    <span class="actions"><button>Filter</button></span>
  </form>`;
}

export async function timersPage({ outbox, address }: Visit): Promise<Page> {
  const { type, aggregateType, aggregateId, after } = address;
  const filter = { type, aggregateType, aggregateId };
  const schedules = after ? [] : await outbox.schedules();
  const { entries, nextCursor } = await outbox.timers({ ...filter, after, limit: PAGE_SIZE });
  const table = html`<table>
    <thead><tr><th>Event</th><th>Aggregate</th><th>Key</th><th class="when">Due</th></tr></thead>
    <tbody>${entries.map(timerRow)}</tbody>
  </table>`;
  const empty = emptyState("No timers", "An event that is scheduled for later is listed here until it is published.");
  const body = html`${schedules.length > 0 && scheduleTable(schedules)}
    <div class="heading"><h1>Timers</h1></div>
    <div class="card">${filterForm(address)}${entries.length > 0 ? table : empty}</div>
    ${pager({ view: "timers", ...filter }, after, nextCursor)}`;
  return { title: "Timers", tab: "timers", body };
}
