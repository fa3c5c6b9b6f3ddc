import { clip } from "@vicander/core/internal";
import type { EventDetails } from "@vicander/outbox";
import { html } from "hono/html";
import type { Declared } from "../declared.js";
import type { Html } from "../visit.js";
import { numeral } from "./wording.js";

const MAX_LENGTH = 200_000;

/** `command` is the one that prints all of it. */
export function jsonBlock(value: object, command: string, maxLength: number = MAX_LENGTH): Html {
  const json = JSON.stringify(value, null, 2);
  const cut = html`<p class="remark">Cut short at ${numeral(maxLength)} characters. <code>${command}</code> prints it all.</p>`;
  return html`<pre class="payload" tabindex="0">${clip(json, maxLength)}</pre>${json.length > maxLength && cut}`;
}

/** Each cause has its own fix, and an app takes event types in another way than an outbox used alone. */
function whyHidden({ type, version }: EventDetails, declared: Declared): Html {
  const known = declared.versionOf(type);
  if (known === undefined) {
    const list = declared.inApp
      ? html`<code>publishes</code> in a <code>boundedContext()</code>, and list that under <code>contexts</code> in <code>createApp()</code>`
      : html`<code>events</code> in <code>createOutbox()</code>`;
    return html`This process does not know the event type. To see the payload, add the type's definition to ${list}.
      Or open the event in the dashboard of a process that handles it.`;
  }
  if (version > known) {
    return html`The event has version ${version}, and this process knows its type up to version ${known}. To see the
      payload, deploy the newer definition to the process that serves the dashboard.`;
  }
  const stored =
    version < known
      ? html`Mend its <code>upcast</code> from version ${version}`
      : html`Raise its <code>version</code> and add an <code>upcast</code>`;
  return html`The stored payload does not fit the definition of its type. ${stored}. <code>vic check-data</code> names
    the fields that do not fit.`;
}

export function payloadOf(event: EventDetails, declared: Declared): Html {
  if (event.payload) return jsonBlock(event.payload, "vic outbox inspect");
  return html`<p class="remark"><b>Hidden, since the dashboard cannot tell which fields are sensitive.</b> ${whyHidden(event, declared)}</p>`;
}
