import { field } from "@vicander/core";
import { FieldSet } from "@vicander/core/internal";
import type { DeliveryRecord } from "@vicander/outbox";
import { Refusal } from "@vicander/serving";
import { type Address, originOf } from "../address.js";

/** The most rows on a page of failures, so the most that can be picked. Their address stays within servers' limits. */
export const MAX_PICKS = 25;

export type FailureKind = "dead-letters" | "rejections";

/** The states in which a delivery can be replayed or discarded, and as what. */
export const RESOLVABLE: Partial<Record<DeliveryRecord["state"], FailureKind>> = {
  dead: "dead-letters",
  retrying: "dead-letters",
  rejected: "rejections",
};

export interface Picked {
  readonly eventId: string;
  readonly handler: string;
}

/** The failures that an operator asks to replay or discard. */
export interface Selection {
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

export function readPicks({ pick = [] }: Address): Picked[] {
  if (pick.length > MAX_PICKS) throw refusal(`Select at most ${MAX_PICKS} rows, or use Replay all or Discard all.`);
  return pick.map(readPick);
}

export function readSelection(address: Address): Selection {
  const { of, all, handler } = address;
  if (of !== "dead-letters" && of !== "rejections") {
    throw refusal("This address names nothing to replay or discard. Go back and select again.");
  }
  const picks = readPicks(address);
  if ((all === "yes") === picks.length > 0) throw refusal("Select some rows, or use Replay all or Discard all.");
  return { of, handler, origin: originOf(address) ?? { view: of, handler }, picks: all === "yes" ? "all" : picks };
}
