/**
 * A queue's statistics are always wrong: it is empty when analysed and full when it matters. These settings leave the
 * planner nothing but index lookups.
 */
const PINNED_PLANS = [
  "enable_seqscan = off",
  "enable_bitmapscan = off",
  "enable_hashjoin = off",
  "enable_mergejoin = off",
  "jit = off",
  "plan_cache_mode = force_generic_plan",
];

/**
 * A PL/pgSQL function. Each statement in one takes a new snapshot, so it can lock and then read in one round trip,
 * and keeps its plan even behind a pooler.
 */
export function routine(comment: string, signature: string, body: string): string {
  return `${comment.replace(/^/gm, "-- ")}
create function ${signature}
language plpgsql ${PINNED_PLANS.map((setting) => `set ${setting}`).join(" ")}
as $vicander$${body}$vicander$;`;
}
