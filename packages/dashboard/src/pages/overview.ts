import type { HandlerStats, OutboxStats } from "@vicander/outbox";
import { html } from "hono/html";
import { linkTo } from "../address.js";
import { activityOf } from "../parts/activity.js";
import { emptyState, notice, tile } from "../parts/elements.js";
import { handlerNotices, LATE_MS, sagaNotices, statusBadges } from "../parts/handler-status.js";
import { handlerTable } from "../parts/handler-table.js";
import { sagaStatsOf } from "../parts/saga-elements.js";
import { counted, duration, sum } from "../parts/wording.js";
import type { Html, Page, Visit } from "../visit.js";

const GROUPS = [
  ["Handler", "Handlers"],
  ["Projection", "Projections"],
  ["Saga", "Sagas"],
  ["Relay or inbox", "Relays and inboxes"],
] as const;

function groupOf({ name, kind }: HandlerStats, { sagas, declared }: Visit): (typeof GROUPS)[number][0] {
  if (kind === "projection") return "Projection";
  if (sagas.some((saga) => saga.name === name)) return "Saga";
  return declared.isRelayOrInbox(name) ? "Relay or inbox" : "Handler";
}

async function timerNotice({ outbox }: Visit): Promise<Html | false> {
  const timers = (await outbox.timers({ limit: 1 })).entries.map(({ dueAt }) => dueAt);
  const ticks = (await outbox.schedules()).flatMap(({ active, nextAt }) => (active && nextAt ? [nextAt] : []));
  const lateMs = Date.now() - Math.min(...[...timers, ...ticks].map(Date.parse));
  const text = html`<a href="${linkTo({ view: "timers" })}">A timer or tick</a> is overdue by ${duration(lateMs)}. Start a
    worker, or end the transaction that holds its aggregate.`;
  return lateMs > LATE_MS && notice("warn", text);
}

function totals({ events, estimated, workers, watchers, handlers }: OutboxStats): Html {
  const pending = sum(handlers, (handler) => handler.pending);
  const dead = sum(handlers, (handler) => handler.deadLetters);
  const oldest = Math.max(0, ...handlers.map((handler) => handler.oldestPendingAgeMs ?? 0));
  const waiting = pending > 0 ? `the oldest for ${duration(oldest)}` : "nothing is waiting";
  const working = watchers ? `delivering, with ${counted(watchers, "live watcher")}` : "delivering now";
  return html`<div class="tiles">
    ${tile("Backlog", pending, waiting, { view: "events", state: "pending" }, oldest > LATE_MS ? "warn" : undefined)}
    ${tile("Dead letters", dead, "to replay or discard", { view: "dead-letters" }, "bad")}
    ${tile("Events", events, estimated ? "stored, by estimate" : "stored", { view: "events" })}
    ${tile("Workers", workers, working)}
  </div>`;
}

export async function overviewPage(visit: Visit): Promise<Page> {
  const { stats } = visit;
  const { controls, chartOf } = await activityOf(visit);
  const sagas = await sagaStatsOf(visit.sagas);
  const statusOf = (handler: HandlerStats) => statusBadges(handler, stats, sagas);
  const groups = GROUPS.map(([one, heading]) => ({
    one,
    heading,
    handlers: stats.handlers.filter((handler) => groupOf(handler, visit) === one),
  }))
    .filter(({ handlers }) => handlers.length > 0)
    .map(
      (
        { one, heading, handlers },
        index,
      ) => html`<div class="heading"><h2>${heading}</h2>${index === 0 && controls}</div>
        <div class="card">${handlerTable(one, handlers, statusOf, chartOf)}</div>`,
    );
  const none = emptyState(
    "No handlers",
    html`Declare one with <code>mode: "retryable"</code>, and its backlog and activity appear here.`,
  );
  const body = html`<h1 class="unseen">Overview</h1>
    <div>${handlerNotices(stats.handlers, stats)}${sagas.map(sagaNotices)}${await timerNotice(visit)}</div>
    ${totals(stats)}
    ${groups.length > 0 ? groups : html`<div class="heading"><h2>Handlers</h2></div><div class="card">${none}</div>`}`;
  return { title: "Overview", tab: "overview", live: true, body };
}
