import type { DeliveryRecord } from "@vicander/outbox";
import { html } from "hono/html";
import { errorPreview, failureBadge, failureOf } from "../parts/delivery.js";
import { aggregateName, eventName, handlerName, stateBadge } from "../parts/elements.js";
import type { OutboxView } from "../tenant-view.js";
import type { Html } from "../visit.js";
import type { Picked } from "./selection.js";

/** Each delivery as it stands now, which may not be as the list showed it. */
export async function pickedDeliveries(
  outbox: OutboxView,
  picks: readonly Picked[],
): Promise<{ deliveries: DeliveryRecord[]; list: Html }> {
  const deliveries: DeliveryRecord[] = [];
  const items: Html[] = [];
  for (const { eventId, handler } of picks) {
    const event = await outbox.inspect(eventId);
    const delivery = event?.deliveries.find((record) => record.handler === handler);
    if (!event || !delivery) {
      items.push(html`<li class="quiet"><code>${eventId}</code> is no longer stored for this handler.</li>`);
      continue;
    }
    const failure = await failureOf(outbox, eventId, delivery);
    deliveries.push(delivery);
    items.push(html`<li>
      <div class="summary">
        ${eventName(event)}<span class="quiet">to</span>${handlerName(handler)}
        ${failure ? failureBadge(failure) : stateBadge(delivery.state)}
      </div>
      ${failure && errorPreview(failure)}
      <div class="summary small">${aggregateName(event)}</div>
    </li>`);
  }
  return { deliveries, list: html`<ul class="rows boxed">${items}</ul>` };
}
