import type { HandlerStats, OutboxStats, SagaStats } from "@vicander/outbox";
import { Refusal } from "@vicander/serving";
import { html } from "hono/html";
import { linkTo } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { badge, handlerName, notice } from "./elements.js";
import { counted } from "./wording.js";

/** The default at which `app.health()` reports a backlog, or an overdue timer. */
export const LATE_MS = 60_000;

export function handlerIn({ stats, address }: Visit): HandlerStats {
  const found = stats.handlers.find(({ name }) => name === address.handler);
  if (found) return found;
  throw new Refusal(404, "not_found", "No handler has this name. The overview lists them all.");
}

/** Every trouble that it has, since one must not hide another. */
export function statusBadges(handler: HandlerStats, { workers }: OutboxStats, sagas: readonly SagaStats[]): Html {
  const { paused, cutOff, failing, orphanedTypes, pending, oldestPendingAgeMs } = handler;
  const { stuck = 0, unclaimed = 0 } = sagas.find(({ name }) => name === handler.name) ?? {};
  const troubles = [
    failing && badge("bad", "Failing"),
    (orphanedTypes.length > 0 || (workers === 0 && pending > 0)) && badge("bad", "Orphaned"),
    stuck > 0 && badge("bad", "Stuck"),
    unclaimed > 0 && badge("bad", "Unclaimed"),
    cutOff && badge("bad", "No broker"),
    paused ? badge("warn", "Paused") : Number(oldestPendingAgeMs) > LATE_MS && badge("warn", "Behind"),
  ].filter(Boolean);
  const otherwise = pending === 0 ? badge("good", "Caught up") : badge("busy", "Working");
  return html`<span class="badges">${troubles.length > 0 ? troubles : otherwise}</span>`;
}

/** Says what keeps these handlers from working, and what to do about it. */
export function handlerNotices(handlers: readonly HandlerStats[], { workers }: OutboxStats): Html {
  const idle = html`<b>No worker is running,</b> so events wait. Call <code>start()</code> or <code>drain()</code>, or run <code>vic worker</code>.`;
  const each = handlers.map(({ name, orphanedTypes, cutOff, paused }) => {
    const about = (text: Html | string) => html`<b>${handlerName(name)}</b> ${text}`;
    const orphans = html`has work that no running node can take: ${orphanedTypes.join(", ")}. Start a worker that has
      it, name it in <code>renamedFrom</code>, or run <code>vic outbox retire</code>.`;
    return html`${orphanedTypes.length > 0 && notice("bad", about(orphans))}
      ${cutOff && notice("bad", about("has lost its broker, and goes on trying. The log has the cause."))}
      ${paused && notice("warn", about("is paused. Its events wait until it is resumed."))}`;
  });
  return html`${workers === 0 && handlers.length > 0 && notice("warn", idle)}${each}`;
}

export function sagaNotices({ name: saga, stuck, unclaimed }: SagaStats): Html {
  const about = (state: string, text: string) =>
    notice("bad", html`<b>${saga}</b> has <a href="${linkTo({ view: "sagas", saga, state })}">${text}</a>.`);
  return html`${stuck > 0 && about("stuck", counted(stuck, "stuck instance"))}
    ${unclaimed > 0 && about("unclaimed", `${counted(unclaimed, "instance")} with unclaimed events`)}`;
}
