import { html } from "hono/html";
import { eventLink, linkTo } from "../address.js";
import { counted, FAILURE_NOUNS, sum } from "../parts/wording.js";
import { readSelection, type Selection } from "../selection.js";
import type { Html, Page, Visit } from "../visit.js";

const CONSEQUENCES = {
  replay: {
    "dead-letters": "The handler gets each event again, with all its retries.",
    rejections: "The handler gets each event again, after any later events that it has already handled.",
  },
  discard: {
    "dead-letters": "The handler never gets these events, and those held behind them go on. This cannot be undone.",
    rejections: "They leave the list and can no longer be replayed. This cannot be undone.",
  },
} as const;

function scope({ of, picks, handler }: Selection, { stats }: Visit): { subject: string; details: Html } {
  if (picks !== "all") {
    const items = picks.map(
      (pick) =>
        html`<li><a href="${eventLink(pick.eventId)}"><code>${pick.eventId}</code></a><bdi>${pick.handler}</bdi></li>`,
    );
    return { subject: counted(picks.length, "delivery", "deliveries"), details: html`<ul class="rows">${items}</ul>` };
  }
  const counts = stats.handlers
    .map(({ name, deadLetters, rejections }) => ({ name, count: of === "rejections" ? rejections : deadLetters }))
    .filter(({ name, count }) => count > 0 && name === (handler ?? name));
  const items = counts.map(({ name, count }) => html`<li><bdi>${name}</bdi>${counted(count, FAILURE_NOUNS[of])}</li>`);
  return {
    subject: counted(
      sum(counts, ({ count }) => count),
      FAILURE_NOUNS[of],
    ),
    details: html`<ul class="rows">${items}</ul><p class="quiet">Any that arrive before you confirm are included.</p>`,
  };
}

export function confirmPage(visit: Visit): Page {
  const selection = readSelection(visit.address);
  const { action, of, origin } = selection;
  const verb = action === "replay" ? "Replay" : "Discard";
  const { subject, details } = scope(selection, visit);
  // The form has no fields: the selection is in its address, so no body parser in front of the dashboard matters.
  const body = html`<form class="card dialog" method="post" action="${linkTo(visit.address)}">
    <h1>${verb} ${subject}?</h1>
    <p>${CONSEQUENCES[action][of]}</p>
    ${details}
    <span class="actions">
      <a class="button" href="${linkTo(origin)}">Cancel</a><button class="solid ${action}">${verb}</button>
    </span>
  </form>`;
  return { title: `${verb} ${subject}?`, tab: of, body };
}
