import { setTimeout as pause } from "node:timers/promises";
import { findHandler } from "../registry/stored-handlers.js";
import { type Tables, textsIn } from "../storage/tables.js";
import { deliveriesWhere } from "../storage/work.js";

const FIRST_LOOK_MS = 2;
const LONGEST_LOOK_MS = 100;

/**
 * Whether the handler has finished with every event committed before the call, or with those of these aggregates, by
 * the time the signal aborts.
 */
export async function caughtUp(
  tables: Tables,
  name: string,
  signal: AbortSignal,
  aggregateIds: readonly string[] | undefined,
): Promise<boolean> {
  const { s } = tables;
  const [{ last, streams } = { last: 0, streams: [] }] = await tables.read<{ last: number; streams: string[] }>(
    `select (select coalesce(max(position), 0) from ${s}.domain_events) as last, array(
       select distinct stream::text from unnest(${textsIn("$1")}) wanted, lateral (
         select stream from ${s}.domain_events
         where hashtextextended(aggregate_id, 0) = hashtextextended(wanted, 0) and aggregate_id = wanted offset 0
       ) e
     ) as streams`,
    [JSON.stringify(aggregateIds ?? [])],
  );
  const { id } = await findHandler(tables, name);
  const owed = `handler_id = ${id} and position <= ${last}`;
  const unfinished = aggregateIds
    ? `${s}.deliveries where stream = any ('{${streams}}') and ${owed}`
    : `${deliveriesWhere(tables, owed)} d`;
  const behind = `select id from ${s}.handlers where id = ${id}
    and (backfill_through is not null or exists (select from ${unfinished}))`;
  for (let waitMs = FIRST_LOOK_MS; !signal.aborted; waitMs = Math.min(waitMs * 2, LONGEST_LOOK_MS)) {
    if ((await tables.report(behind)).length === 0) return true;
    await pause(waitMs, undefined, { signal }).catch(() => {});
  }
  return false;
}
