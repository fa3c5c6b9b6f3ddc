import { clip } from "@vicander/core/internal";
import type { DeliveryRecord, Failure } from "@vicander/outbox";
import { html } from "hono/html";
import type { OutboxView } from "../tenant-view.js";
import type { Html } from "../visit.js";
import { badge, stateBadge } from "./elements.js";

const ERROR_PREVIEW_LENGTH = 300;

/** A delivery as the failure that it is, which also knows of replays. */
export async function failureOf(
  outbox: OutboxView,
  eventId: string,
  { handler, state }: DeliveryRecord,
): Promise<Failure | undefined> {
  if (state !== "dead" && state !== "rejected") return undefined;
  return (await outbox[state === "dead" ? "deadLetters" : "rejections"]({ eventId, handler })).entries[0];
}

/** One that comes back after a replay would otherwise look as if it had never run. */
export function failureBadge({ state, replays }: Failure): Html {
  if (replays > 0 && state === "dead") return badge("bad", "Failed again");
  return replays > 0 && state === "rejected" ? badge("warn", "Rejected again") : stateBadge(state);
}

export const errorPreview = ({ state, lastError }: Failure): Html =>
  html`<pre class="error ${state}">${clip(lastError, ERROR_PREVIEW_LENGTH)}</pre>`;
