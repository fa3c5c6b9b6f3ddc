import type { SqlSession } from "@vicander/postgres/internal";
import { partitionOf, type Tables } from "./tables.js";

/** The SQL for every queued or held delivery's `handler_id` and `position`. Dead letters are not among them. */
export function unfinished({ s }: Tables): string {
  return `(
    select handler_id, position from ${s}.pending
    union all select handler_id, position from ${s}.parked
    union all select handler_id, position from ${s}.held where state in ('waiting', 'running')
  )`;
}

/** The SQL for the type of the event that the row `w` points at: one lookup, however long the history. */
export const typeOfWork = ({ s }: Tables): string =>
  `(select type from ${s}.domain_events e where e.position = w.position)`;

/** The SQL for whether the event `e` waits its turn with the handler `h`, or will once history has been queued. */
export function isQueued({ s }: Tables): string {
  return `coalesce(
    (select true from ${s}.pending p
     where p.handler_id = h.id and p.partition = ${partitionOf("e.stream")} and p.position = e.position),
    (select true from ${s}.parked p where p.stream = e.stream and p.handler_id = h.id and p.position = e.position),
    (select true from ${s}.subscriptions u
     where u.type = e.type and u.handler_id = h.id and e.position > greatest(u.since, h.backfill_after)
       and e.position <= h.backfill_through),
    false
  )`;
}

/**
 * Drops a handler's deliveries and rejections whose row `w` meets a condition, and lets what waited behind them go
 * on. The caller has shut the handler out. Resolves with the number of unfinished deliveries dropped.
 */
export async function dropWork(
  { s }: Tables,
  transaction: SqlSession,
  handlerId: number,
  condition: string,
  parameters: readonly string[] = [],
): Promise<number> {
  const chosen = `handler_id = ${handlerId} and ${condition}`;
  const [dropped] = await transaction.query<{ count: number }>(
    `with a as (delete from ${s}.pending w where ${chosen} returning 1),
       b as (delete from ${s}.parked w where ${chosen} returning 1),
       c as (update ${s}.held w set state = 'done', token = null where state <> 'done' and ${chosen} returning 1),
       d as (delete from ${s}.outcomes w where state = 'rejected' and ${chosen})
     select ((select count(*) from a) + (select count(*) from b) + (select count(*) from c))::integer as count`,
    parameters,
    { prepare: false },
  );
  await transaction.query(
    `select ${s}.unpark($1::text::integer, array(
       select distinct partition from ${s}.held where state = 'done' and handler_id = $1::text::integer
     ), false)::text`,
    [String(handlerId)],
  );
  return dropped?.count ?? 0;
}
