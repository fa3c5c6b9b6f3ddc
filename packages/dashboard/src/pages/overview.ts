import type { OutboxStats } from "@vicander/outbox";
import { html, raw } from "hono/html";
import { type Address, linkTo } from "../address.js";
import { periodOf } from "../parts/chart.js";
import { emptyState, notice } from "../parts/elements.js";
import { BEHIND_MS, handlerTable } from "../parts/handler-table.js";
import { counted, duration, numeral, sum } from "../parts/wording.js";
import type { Html, Page, Visit } from "../visit.js";

const HOUR = { range: "1h", minutes: 60 };
const RANGES = [HOUR, { range: "6h", minutes: 360 }, { range: "24h", minutes: 1440 }];

function warnings({ workers, handlers }: OutboxStats): Html {
  const idle = html`<b>No worker is running,</b> so events wait. Call <code>start()</code>, or run <code>vic worker</code>.`;
  const orphans = handlers
    .filter(({ orphanedTypes }) => orphanedTypes.length > 0)
    .map(({ name, orphanedTypes }) =>
      notice(
        "bad",
        html`<b>${name}</b> has work that no running process can take: ${orphanedTypes.join(", ")}. Start one that has
          it, name it in <code>renamedFrom</code>, or run <code>vic outbox retire</code>.`,
      ),
    );
  const cutOff = handlers
    .filter((handler) => handler.cutOff)
    .map(({ name }) =>
      notice("bad", html`<b>${name}</b> has lost its broker, and goes on trying. The log has the cause.`),
    );
  return html`${workers === 0 && handlers.length > 0 && notice("warn", idle)}${cutOff}${orphans}`;
}

function totals({ events, workers, watchers, handlers }: OutboxStats): Html {
  const tile = (label: string, count: number, note: string, tone = "") =>
    html`<span>${label}</span><strong class="${tone}">${numeral(count)}</strong><small>${note}</small>`;
  const linked = (address: Address, content: Html) => html`<a class="card" href="${linkTo(address)}">${content}</a>`;
  const pending = sum(handlers, (handler) => handler.pending);
  const dead = sum(handlers, (handler) => handler.deadLetters);
  const oldest = Math.max(0, ...handlers.map((handler) => handler.oldestPendingAgeMs ?? 0));
  const waiting = pending > 0 ? `the oldest for ${duration(oldest)}` : "nothing is waiting";
  const working = watchers ? `delivering, with ${counted(watchers, "live watcher")}` : "delivering now";
  return html`<div class="tiles">
    ${linked({ view: "events", state: "pending" }, tile("Backlog", pending, waiting, oldest > BEHIND_MS ? "warn" : ""))}
    ${linked(
      { view: "dead-letters" },
      dead > 0
        ? tile("Dead letters", dead, "to replay or discard", "bad")
        : tile("Dead letters", 0, "nothing needs you"),
    )}
    ${linked({ view: "events" }, tile("Events", events, "stored"))}
    <div class="card">${tile("Workers", workers, working)}</div>
  </div>`;
}

export async function overviewPage({ outbox, address, stats, tenant }: Visit): Promise<Page> {
  const chosen = RANGES.find(({ range }) => range === address.range) ?? HOUR;
  const activity = await outbox.activity({ minutes: chosen.minutes });
  const period = periodOf(chosen.minutes, activity);
  const table = (kind: "handler" | "projection") => {
    const handlers = stats.handlers.filter((handler) => handler.kind === kind);
    return handlers.length > 0 && handlerTable(kind, handlers, tenant === undefined ? activity : undefined, period);
  };
  const projections = table("projection");
  const noHandlers = emptyState(
    "No handlers yet",
    html`Declare one with <code>mode: "retryable"</code>, and its backlog and activity appear here.`,
  );
  const ranges = RANGES.map(
    ({ range }) =>
      html`<a href="${linkTo({ range })}" ${range === chosen.range && raw('aria-current="true"')}>${range}</a>`,
  );
  const body = html`<h1 class="unseen">Overview</h1>
    ${warnings(stats)}${totals(stats)}
    <div class="heading">
      <h2>Handlers</h2>
      <span class="legend"><span class="ok">Handled</span><span class="rejected">Rejected</span><span class="failed">Failed</span></span>
      <nav class="ranges" aria-label="Period of the charts">${ranges}</nav>
    </div>
    <div class="card">${table("handler") || noHandlers}</div>
    ${projections && html`<div class="heading"><h2>Projections</h2></div><div class="card">${projections}</div>`}`;
  return { title: "Overview", tab: "overview", live: true, body };
}
