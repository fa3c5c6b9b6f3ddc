import type { SqlSession } from "@vicander/postgres/internal";
import type { Tables } from "./tables.js";

/** The SQL for the deliveries that meet a condition on their handler. Each of the two indexes holds a part of them. */
export const deliveriesWhere = ({ s }: Tables, condition: string): string =>
  `(select * from ${s}.deliveries where state = 'pending' and ${condition}
    union all select * from ${s}.deliveries where state <> 'pending' and ${condition})`;

/** The SQL for the events that the subscription `u` covers, in two parts so that each can use its own index. */
export const eventsCovered = ({ s }: Tables): string =>
  `(select * from ${s}.domain_events where type = u.type union all select * from ${s}.domain_events where u.type = '')`;

/** The SQL for the position after which a handler is owed events like `e`, or null. Two subscriptions may cover one. */
export const owedSince = ({ s }: Tables, handlerId: number | string): string =>
  `(select min(since) from ${s}.subscriptions where type in (e.type, '') and handler_id = ${handlerId})`;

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
