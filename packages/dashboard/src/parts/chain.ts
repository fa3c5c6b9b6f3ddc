import type { EventDetails, EventRecord } from "@vicander/outbox";
import { html } from "hono/html";
import type { Html } from "../visit.js";
import { deliveryBadges, eventName, time } from "./elements.js";

/** How many causes, and how many effects, `inspect()` gives at most. */
const MAX_RELATIVES = 100;

const line = (event: EventRecord, name: Html): Html =>
  html`<div class="link">${name}${deliveryBadges(event.deliveries)}${time(event.occurredAt)}</div>`;

/** Each effect under its cause. Every event has one cause, so a cycle can only pass through the root, which is no effect. */
function effectsOf(cause: EventRecord, effects: readonly EventRecord[]): Html | false {
  const items = effects
    .filter(({ context }) => context.causationId === cause.id)
    .map((effect) => html`<li>${line(effect, eventName(effect))}${effectsOf(effect, effects)}</li>`);
  return items.length > 0 && html`<ol>${items}</ol>`;
}

export function causalChain(event: EventDetails): Html {
  const { causes, effects } = event;
  if (causes.length + effects.length === 0) {
    return html`<p class="remark">No stored event caused this one, and none has followed from it.</p>`;
  }
  const self = html`<span class="name">${event.type} <small class="quiet">this event</small></span>`;
  const cut = Math.max(causes.length, effects.length) >= MAX_RELATIVES;
  return html`<ol class="chain">
      ${causes.map((cause) => html`<li>${line(cause, eventName(cause))}</li>`)}
      <li aria-current="true">${line(event, self)}${effectsOf(event, effects)}</li>
    </ol>
    ${cut && html`<p class="remark">Only the nearest ${MAX_RELATIVES} causes and effects are shown.</p>`}`;
}
