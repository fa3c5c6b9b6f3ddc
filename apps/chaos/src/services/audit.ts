import type { Audit } from "../audit.js";

/** `arrivals` are in the order written. */
export function auditArrivals(
  tallies: readonly { name: string; count: number }[],
  arrivals: readonly { tally: string; n: number; followed: boolean }[],
): Omit<Audit, "repeated"> {
  const counts = new Map(tallies.map(({ name, count }) => [name, count]));
  const events = tallies.reduce((sum, { count }) => sum + count, 0);
  const handled = new Set<string>();
  const unmetPredecessors: string[] = [];
  for (const { tally, n, followed } of arrivals) {
    if (n > (counts.get(tally) ?? 0) || handled.has(`${tally}/${n}`)) continue;
    handled.add(`${tally}/${n}`);
    if (!followed) unmetPredecessors.push(`${tally}/${n - 1}`);
  }
  return {
    events,
    lost: events - handled.size,
    duplicated: arrivals.length - handled.size,
    // A predecessor that never came is lost, and counted there.
    outOfOrder: unmetPredecessors.filter((key) => handled.has(key)).length,
  };
}
