import { html } from "hono/html";
import { linkTo } from "../address.js";
import { aggregateName, eventName, stateBadge } from "../parts/elements.js";
import { counted, FAILURE_NOUNS, sum } from "../parts/wording.js";
import { type Picked, readSelection, type Selection } from "../selection.js";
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

interface Scope {
  readonly subject: string;
  readonly details: Html;
}

/** Each delivery as it stands now, which may not be as the list showed it. */
async function picked(picks: readonly Picked[], { outbox }: Visit): Promise<Scope> {
  const items: Html[] = [];
  for (const { eventId, handler } of picks) {
    const event = await outbox.inspect(eventId);
    const delivery = event?.deliveries.find((record) => record.handler === handler);
    items.push(
      event && delivery
        ? html`<li>
            <div class="summary">${eventName(event)}<span class="quiet">to</span><bdi>${handler}</bdi>${stateBadge(delivery.state)}</div>
            <div class="summary small">${aggregateName(event)}</div>
          </li>`
        : html`<li class="quiet"><code>${eventId}</code> is no longer stored for this handler.</li>`,
    );
  }
  return { subject: counted(picks.length, "delivery", "deliveries"), details: html`<ul class="rows">${items}</ul>` };
}

function all({ of, handler }: Selection, { stats }: Visit): Scope {
  const noun = FAILURE_NOUNS[of];
  const counts = stats.handlers
    .map(({ name, deadLetters, rejections }) => ({ name, count: of === "rejections" ? rejections : deadLetters }))
    .filter(({ name, count }) => count > 0 && name === (handler ?? name));
  const total = sum(counts, ({ count }) => count);
  const items = counts.map(
    ({ name, count }) =>
      html`<li>${counted(count, noun)} <span class="quiet">of</span> <span class="name">${name}</span></li>`,
  );
  return {
    subject: counted(total, noun),
    details: html`<ul class="rows">${items}</ul><p class="quiet">Any that arrive before you confirm are included.</p>`,
  };
}

export async function confirmPage(visit: Visit): Promise<Page> {
  const selection = readSelection(visit.address);
  const { action, of, picks, origin } = selection;
  const verb = action === "replay" ? "Replay" : "Discard";
  const { subject, details } = picks === "all" ? all(selection, visit) : await picked(picks, visit);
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
