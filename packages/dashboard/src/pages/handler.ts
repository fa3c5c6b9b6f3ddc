import { html } from "hono/html";
import { linkTo } from "../address.js";
import { activityOf } from "../parts/activity.js";
import { actionLink, tile } from "../parts/elements.js";
import { handlerIn, handlerNotices, sagaNotices, statusBadges } from "../parts/handler-status.js";
import { FIGURES } from "../parts/handler-table.js";
import { sagaStatsOf } from "../parts/saga-elements.js";
import { duration } from "../parts/wording.js";
import type { Page, Visit } from "../visit.js";

export async function handlerPage(visit: Visit): Promise<Page> {
  const { stats, sagas, writable, confined } = visit;
  const handler = handlerIn(visit);
  const { name, paused, oldestPendingAgeMs: age } = handler;
  const { controls, chartOf } = await activityOf(visit);
  const tiles = FIGURES.map(({ label, meaning, count, list, tone }) => {
    const note = count === "pending" && age !== null ? `the oldest for ${duration(age)}` : meaning;
    return tile(label, handler[count], note, { ...list, handler: name }, tone);
  });
  const pausing = actionLink(paused ? "Resume" : "Pause", { action: paused ? "resume" : "pause", handler: name });
  const asSaga = await sagaStatsOf(sagas.filter((saga) => saga.name === name));
  const body = html`<div class="heading">
      <div class="summary"><h1>${name}</h1>${statusBadges(handler, stats, asSaga)}</div>
      <span class="actions">
        <a class="button" href="${linkTo({ view: "events", handler: name })}">Its events</a>
        ${asSaga.length > 0 && html`<a class="button" href="${linkTo({ view: "sagas", saga: name })}">Its instances</a>`}
        ${writable && !confined && pausing}
      </span>
    </div>
    <div>${handlerNotices([handler], stats)}${asSaga.map(sagaNotices)}</div>
    <div class="tiles">${tiles}</div>
    <div class="heading"><h2>Activity</h2>${controls}</div>
    <div class="card large">${chartOf(name)}</div>`;
  return { title: name, tab: "overview", live: true, body };
}
