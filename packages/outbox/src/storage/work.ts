import type { SqlSession } from "@vicander/postgres/internal";
import type { Tables } from "./tables.js";

/** The SQL for the deliveries that meet a condition on their handler. Each of the two indexes holds a part of them. */
export const deliveriesWhere = ({ s }: Tables, condition: string): string =>
  `(select * from ${s}.deliveries where state = 'pending' and ${condition}
    union all select * from ${s}.deliveries where state <> 'pending' and ${condition})`;

/** The SQL for whether the event `e` is history that the handler `h`, by its subscription `u`, has yet to be given. */
export const AWAITS_BACKFILL = "e.position > greatest(u.since, h.backfill_after) and e.position <= h.backfill_through";

/**
 * Drops a handler's deliveries, and its rejections, whose `position` and `type` meet a condition, and lets what waited
 * behind them go on. The caller has shut the handler out. Resolves with the number of deliveries dropped.
 */
export async function dropWork(
  tables: Tables,
  transaction: SqlSession,
  handlerId: number,
  condition: string,
  parameters: readonly string[] = [],
): Promise<number> {
  const { s } = tables;
  const own = `handler_id = ${handlerId}`;
  // A lease that ended meanwhile could release a delivery that is being dropped, and leave the next one held.
  await transaction.script(
    `select count(*) from (select from ${s}.deliveries where state = 'running' and ${own} for update) r`,
  );
  const [dropped] = await transaction.query<{ count: number }>(
    // By key, since a worker may change a row's state meanwhile.
    `with dropped as (
         delete from ${s}.deliveries where ${own} and (stream, position) in (
           select stream, position from ${deliveriesWhere(tables, `${own} and ${condition}`)} chosen
         ) returning 1
       ), rejections as (
         delete from ${s}.outcomes o where state = 'rejected' and ${own}
           and exists (select from ${s}.domain_events where position = o.position and ${condition})
       )
     select count(*)::integer from dropped`,
    parameters,
    { prepare: false },
  );
  await transaction.script(`update ${s}.deliveries set state = 'pending' where state = 'held' and ${own}`);
  return dropped?.count ?? 0;
}
