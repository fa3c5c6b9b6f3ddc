import type { Database } from "@vicander/postgres";
import { HANDLERS, type HandlerName } from "./app/handlers.js";
import { commits, counters, effects } from "./app/tables.js";
import type { Acknowledged } from "./processes/fleet.js";

export interface Evidence {
  /** Each counter's final count, which is its number of committed events. */
  readonly counts: ReadonlyMap<string, number>;
  readonly acknowledged: readonly Omit<Acknowledged, "kind">[];
  /** The commands that committed, by id. Within a counter, tickets are in the order of commits. */
  readonly commits: ReadonlyMap<string, { hasNote: boolean; ticket: number | null }>;
  /** In the order written. */
  readonly effects: readonly { handler: string; counter: string; n: number; commit: string; followed: boolean }[];
}

export interface Audit {
  readonly events: number;
  /** Committed events that a handler has no effect for, and acknowledged ones that were never committed. */
  readonly lost: number;
  /** Second effects of a transactional handler, and effects of events that were never committed. */
  readonly duplicated: number;
  /** First effects that did not follow the effect of their counter's previous event, or came after one committed later. */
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
    commits: new Map((await db.select().from(commits)).map((commit) => [commit.id, commit])),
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
  const notes = [...evidence.commits.values()].filter(({ hasNote }) => hasNote).length;
  const events = [...evidence.counts.values()].reduce((sum, count) => sum + count, notes);
  const handled = new Set<string>();
  const latestTickets = new Map<string, number>();
  const unmetPredecessors: string[] = [];
  let overtaken = 0;
  let duplicated = 0;
  let repeated = 0;
  for (const { handler, counter, n, commit, followed } of evidence.effects) {
    const stream = `${handler}/${counter}`;
    const key = `${stream}/${n === 0 ? commit : n}`;
    const ticket = evidence.commits.get(commit)?.ticket;
    if (typeof ticket !== "number" || n > (evidence.counts.get(counter) ?? 0)) duplicated++;
    else if (!handled.has(key)) {
      handled.add(key);
      if (n > 1 && !followed) unmetPredecessors.push(`${stream}/${n - 1}`);
      if (ticket < (latestTickets.get(stream) ?? 0)) overtaken++;
      else latestTickets.set(stream, ticket);
    } else if (handler === MAY_REPEAT) repeated++;
    else duplicated++;
  }
  return {
    events,
    lost: events * HANDLERS.length - handled.size + lostWrites(evidence),
    duplicated,
    // A predecessor that never came is lost, and counted there.
    outOfOrder: overtaken + unmetPredecessors.filter((key) => handled.has(key)).length,
    repeated,
  };
}
