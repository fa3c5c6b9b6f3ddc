/** What a function's text is written with. */
export interface Names {
  /** The quoted schema. */
  readonly s: string;
  /** The qualified name that one of the functions has in this revision. */
  fn(name: FunctionName): string;
}

export type FunctionName =
  | "append"
  | "pick"
  | "pick_due"
  | "pick_again"
  | "claim"
  | "lease"
  | "hold"
  | "release"
  | "finish"
  | "fail"
  | "change_timers"
  | "fire_timers";

/**
 * A queue's statistics are always wrong: it is empty when analysed and full when it matters. These settings leave the
 * planner nothing but index lookups.
 */
const PINNED_PLANS = [
  "enable_seqscan = off",
  "enable_bitmapscan = off",
  "enable_sort = off",
  "jit = off",
  "plan_cache_mode = force_generic_plan",
];

/** A test of the state that no index can serve, for a statement that must find its rows by stream. */
export const stateIs = (...states: string[]): string => `state || '' in ('${states.join("', '")}')`;

/**
 * A PL/pgSQL function. Each statement in one takes a new snapshot, so it can lock and then read in one round trip,
 * and keeps its plan even behind a pooler.
 */
export function routine(signature: string, body: string, settings: readonly string[] = PINNED_PLANS): string {
  return `create or replace function ${signature}
language plpgsql ${settings.map((setting) => `set ${setting}`).join(" ")}
as $vicander$${body}$vicander$;`;
}
