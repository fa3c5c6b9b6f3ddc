import type { Database } from "@vicander/postgres";
import { HANDLERS, type HandlerName } from "./app/handlers.js";
import { counters, effects } from "./app/tables.js";
import type { Acknowledged } from "./processes/fleet.js";

export interface Evidence {
  /** Each counter's final count, which is its number of committed events. */
  readonly counts: ReadonlyMap<string, number>;
  readonly acknowledged: readonly Omit<Acknowledged, "kind">[];
  /** In the order written. */
  readonly effects: readonly { handler: string; counter: string; n: number; followed: boolean }[];
}

export interface Audit {
  readonly events: number;
  /** Committed events that a handler has no effect for, and acknowledged ones that were never committed. */
  readonly lost: number;
  /** Second effects of a transactional handler, and effects of events that were never committed. */
  readonly duplicated: number;
  /** First effects that did not follow the effect of their counter's previous event. */
  readonly outOfOrder: number;
  /** Second effects of the non-transactional handler, which are allowed. */
  readonly repeated: number;
}

const MAY_REPEAT: HandlerName = "non-transactional";

/** Reads the application's own tables. Nothing that the outbox says about itself counts. */
export async function gather(db: Database, acknowledged: Evidence["acknowledged"]): Promise<Evidence> {
  const rows = await db.select({ id: counters.id, count: counters.count }).from(counters);
  return {
    counts: new Map(rows.map(({ id, count }) => [id, count])),
    acknowledged,
    effects: await db.select().from(effects).orderBy(effects.id),
  };
}

/** A number that two commands were told they had stored was stored by one of them at most. */
function lostWrites({ counts, acknowledged }: Evidence): number {
  const seen = new Set<string>();
  let lost = 0;
  for (const { counter, from, to } of acknowledged) {
    for (let n = from; n <= to; n++) {
      if (n > (counts.get(counter) ?? 0) || seen.has(`${counter}/${n}`)) lost++;
      seen.add(`${counter}/${n}`);
    }
  }
  return lost;
}

export function audit(evidence: Evidence): Audit {
  const events = [...evidence.counts.values()].reduce((sum, count) => sum + count, 0);
  const handled = new Set<string>();
  const unmetPredecessors: string[] = [];
  let duplicated = 0;
  let repeated = 0;
  for (const { handler, counter, n, followed } of evidence.effects) {
    const key = (number: number) => `${handler}/${counter}/${number}`;
    if (n > (evidence.counts.get(counter) ?? 0)) duplicated++;
    else if (!handled.has(key(n))) {
      handled.add(key(n));
      if (!followed) unmetPredecessors.push(key(n - 1));
    } else if (handler === MAY_REPEAT) repeated++;
    else duplicated++;
  }
  return {
    events,
    lost: events * HANDLERS.length - handled.size + lostWrites(evidence),
    duplicated,
    // A predecessor that never came is lost, and counted there.
    outOfOrder: unmetPredecessors.filter((key) => handled.has(key)).length,
    repeated,
  };
}
