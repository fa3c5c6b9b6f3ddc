import type { Tables } from "../storage/tables.js";
import type { Chosen } from "./walk.js";

const BATCH = 2000;
const FIRST_STREAM = String(-(2n ** 63n));

/** Deletes the chosen timers, whose columns are named as an event's are, and counts them. */
export async function removeTimers(tables: Tables, { condition, parameters, signal }: Chosen): Promise<number> {
  const { s } = tables;
  const remove = (from: string, locking: string) =>
    tables.transaction(
      (transaction) =>
        transaction.query<{ count: number; last: string | null }>(
          `with gone as (
             delete from ${s}.timers where (stream, name) in (
               select stream, name from ${s}.timers e where stream >= '${from}' and ${condition} order by stream ${locking}
             ) returning stream
           ), unlocked as (
             delete from ${s}.stream_locks where stream = any (array(
               select stream from ${s}.stream_locks where stream = any (array(select stream from gone)) for update skip locked
             ))
           )
           select count(*)::integer as count, max(stream)::text as last from gone`,
          parameters,
          { prepare: false },
        ),
      { signal },
    );
  let total = 0;
  // It waits only for one row at a time, holding no other, so it cannot deadlock although it locks no stream first.
  for (const locking of [`limit ${BATCH} for update skip locked`, "limit 1 for update"]) {
    for (let from: string | null = FIRST_STREAM; from !== null; ) {
      const [removed] = await remove(from, locking);
      total += removed?.count ?? 0;
      from = removed?.last ?? null;
    }
  }
  return total;
}
