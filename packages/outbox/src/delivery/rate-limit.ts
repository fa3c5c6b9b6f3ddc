import type { RetryableOptions } from "@vicander/core";
import type { SqlSession } from "@vicander/postgres/internal";
import type { Tables } from "../storage/tables.js";

type RateLimit = NonNullable<RetryableOptions["rateLimit"]>;

/** A delivery starts a moment after its lease, and that moment varies. */
const marginMs = (perMs: number) => Math.min(perMs / 20, 100);

/**
 * Lets `take` lease under `token` as many deliveries as the limit allows, on all nodes together, and counts them against
 * it. A limit by tenant is the pick's to keep. `waitMs` is how long until a limit that has been reached allows more.
 */
export function withinRate<Taken>(
  tables: Tables,
  { handlerId, token }: { handlerId: number; token: string },
  { max, perMs, by }: RateLimit,
  take: (allowed: number, transaction: SqlSession) => Promise<Taken>,
): Promise<{ taken: Taken | undefined; waitMs: number | undefined }> {
  const { s } = tables;
  const own = `${s}.permits where handler_id = ${handlerId}`;
  return tables.transaction(async (transaction) => {
    await transaction.query(`select 1 as locked from ${s}.handlers where id = ${handlerId} for no key update`);
    const [spent] = await transaction.query<{ count: number }>(
      `with expired as (delete from ${own} and expires_at <= statement_timestamp())
       select coalesce(sum(count), 0)::integer as count from ${own} and expires_at > statement_timestamp()`,
    );
    const allowed = by ? Number.POSITIVE_INFINITY : max - (spent?.count ?? 0);
    const taken = allowed > 0 ? await take(allowed, transaction) : undefined;
    const [next] = await transaction.query<{ waitMs: number | null }>(
      `with counted as (
         insert into ${s}.permits (handler_id, tenant, expires_at, count)
         select ${handlerId}, ${by ? "tenant" : "''"}, statement_timestamp() + interval '${perMs + marginMs(perMs)} ms', count(*)
         from ${s}.deliveries where state = 'running' and handler_id = ${handlerId} and token = $1::text::uuid group by 2
         returning *
       )
       select extract(epoch from min(first) - statement_timestamp())::float8 * 1000 as "waitMs" from (
         select min(expires_at) as first from (select * from ${own} union all table counted) permits
         group by ${by ? "tenant" : "handler_id"} having sum(count) >= ${max}
       ) reached`,
      [token],
    );
    return { taken, waitMs: next?.waitMs ?? undefined };
  }, tables.upkeep);
}
