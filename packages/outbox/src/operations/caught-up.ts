import { setTimeout as pause } from "node:timers/promises";
import { findHandler } from "../registry/stored-handlers.js";
import { PARTITIONS, type Tables } from "../storage/tables.js";

const FIRST_LOOK_MS = 2;
const LONGEST_LOOK_MS = 100;

/** Whether the handler has finished with every event committed before the call, by the time the signal aborts. */
export async function caughtUp(tables: Tables, name: string, signal: AbortSignal): Promise<boolean> {
  const { s } = tables;
  const [{ last } = { last: 0 }] = await tables.read<{ last: number }>(
    `select coalesce(max(position), 0) as last from ${s}.domain_events`,
  );
  const { id } = await findHandler(tables, name);
  const behind = `select id from ${s}.handlers where id = ${id} and (backfill_through is not null
    or exists (
      select from generate_series(0, ${PARTITIONS - 1}) n
      where (select min(position) from ${s}.pending where handler_id = ${id} and partition = n) <= ${last}
    ) or exists (
      select from ${s}.held d where handler_id = ${id} and case when state <> 'done' then position else
        (select min(position) from ${s}.parked where stream = d.stream and handler_id = ${id}) end <= ${last}
    ))`;
  for (let waitMs = FIRST_LOOK_MS; !signal.aborted; waitMs = Math.min(waitMs * 2, LONGEST_LOOK_MS)) {
    if ((await tables.report(behind)).length === 0) return true;
    await pause(waitMs, undefined, { signal }).catch(() => {});
  }
  return false;
}
