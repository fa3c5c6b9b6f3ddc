import type { Contender } from "../systems/contender.js";
import type { Backlog } from "../workload/backlog.js";

export const STANDARD: Backlog = { events: 20_000, aggregates: 1000 };
/** For the ways that take a transaction or a wait for each event, and would need minutes over the standard one. */
export const SHORT: Backlog = { events: 5000, aggregates: 1000 };

export const PROJECTION = {
  label: "Vicander, projection",
  system: "vicander",
  effect: "folded",
  ordered: true,
} as const satisfies Contender;

export const DEFAULT_HANDLER = {
  label: "Vicander, default handler",
  system: "vicander",
  effect: "each",
  ordered: true,
} as const satisfies Contender;

export const EXTERNAL_HANDLER = {
  label: "Vicander, transaction: false",
  system: "vicander",
  effect: "call",
  ordered: true,
  transaction: false,
  concurrency: 50,
} as const satisfies Contender;
