import type { SqlSession } from "@vicander/postgres/internal";
import type { Tables } from "../storage/tables.js";

/** A delivery starts a moment after its lease, and that moment varies. */
const marginMs = (perMs: number) => Math.min(perMs / 20, 100);

/**
 * Lets `take` lease as many deliveries as the limit allows, on all nodes together, and counts those that it leased.
 * Resolves with how long to wait if the limit allows none.
 */
export function withinRate<Taken extends { readonly leased: readonly unknown[] }>(
  tables: Tables,
  handlerId: number,
  { max, perMs }: { max: number; perMs: number },
  take: (allowed: number, transaction: SqlSession) => Promise<Taken>,
): Promise<Taken | { waitMs: number }> {
  const { s } = tables;
  const own = `${s}.permits where handler_id = ${handlerId}`;
  return tables.transaction(async (transaction) => {
    await transaction.query(`select 1 as locked from ${s}.handlers where id = ${handlerId} for no key update`);
    const [spent] = await transaction.query<{ count: number; waitMs: number | null }>(
      `with expired as (delete from ${own} and expires_at <= statement_timestamp())
       select coalesce(sum(count), 0)::integer as count,
         extract(epoch from min(expires_at) - statement_timestamp())::float8 * 1000 as "waitMs"
       from ${own} and expires_at > statement_timestamp()`,
    );
    const allowed = max - (spent?.count ?? 0);
    if (allowed <= 0) return { waitMs: spent?.waitMs ?? 0 };
    const taken = await take(allowed, transaction);
    if (taken.leased.length === 0) return taken;
    await transaction.query(
      `insert into ${s}.permits as p (handler_id, expires_at, count)
       values (${handlerId}, clock_timestamp() + interval '${perMs + marginMs(perMs)} ms', $1::text::integer)
       on conflict (handler_id, tenant, expires_at) do update set count = p.count + excluded.count`,
      [String(taken.leased.length)],
    );
    return taken;
  }, tables.upkeep);
}
