import { field } from "@vicander/core";
import { FieldSet } from "@vicander/core/internal";
import { Refusal } from "@vicander/serving";
import type { Address } from "./address.js";

/** The most rows on a page of failures, so the most that can be picked. Their address stays within servers' limits. */
export const MAX_PICKS = 25;

export type FailureKind = "dead-letters" | "rejections";

export interface Picked {
  readonly eventId: string;
  readonly handler: string;
}

/** What an operator asks to do, and to which failures. */
export interface Selection {
  readonly action: "replay" | "discard";
  readonly of: FailureKind;
  readonly picks: readonly Picked[] | "all";
  /** With `all`, it narrows the selection to one handler. */
  readonly handler: string | undefined;
  /** The page that the operator came from. */
  readonly origin: Address;
}

export const pickOf = (eventId: string, handler: string): string => `${eventId}:${handler}`;

const refusal = (message: string) => new Refusal(400, "invalid_selection", message);

function readPick(text: string): Picked {
  const [eventId, ...name] = text.split(":");
  const read = FieldSet.of({ eventId: field.uuid() }).read({ eventId }, { mode: "input" });
  if (!read.ok || name.length === 0) throw refusal("This address names no delivery. Go back and select again.");
  return { eventId: String(read.value.eventId), handler: name.join(":") };
}

export function readSelection({ action, of, all, pick = [], handler, back }: Address): Selection {
  if ((action !== "replay" && action !== "discard") || (of !== "dead-letters" && of !== "rejections")) {
    throw refusal("This address names nothing to replay or discard. Go back and select again.");
  }
  if ((all === "yes") === pick.length > 0 || pick.length > MAX_PICKS) {
    throw refusal(`Select from 1 to ${MAX_PICKS} rows, or use Replay all or Discard all.`);
  }
  const origin = back ? { view: "event", id: back } : { view: of, handler };
  return { action, of, handler, origin, picks: all === "yes" ? "all" : pick.map(readPick) };
}
