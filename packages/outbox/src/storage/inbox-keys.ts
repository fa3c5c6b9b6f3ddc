import type { DeliveryEngine, Host } from "@vicander/core/internal";
import type { SqlSession } from "@vicander/postgres/internal";
import { clockSql } from "../schema/functions/timers.js";
import type { Tables } from "./tables.js";

const BATCH = 5000;
const CLOCK = clockSql("$1::text::float8");

export async function claimKey(
  { s }: Tables,
  { clock }: Host,
  transaction: SqlSession,
  { hash, inbox, tenant = "", keepMs }: Parameters<DeliveryEngine["claim"]>[1],
): Promise<boolean> {
  const claimed = await transaction.query(
    `insert into ${s}.inbox_keys as k (key_hash, inbox, tenant, expires_at)
     values ($2::text, $3::text, $4::text, ${CLOCK} + $5::text::float8 * interval '1 ms')
     on conflict (key_hash) do update set expires_at = excluded.expires_at where k.expires_at <= ${CLOCK}
     returning true as claimed`,
    [String(clock.aheadMs), hash, inbox, tenant, keepMs === undefined ? null : String(keepMs)],
  );
  return claimed.length > 0;
}

async function deleteKeys(tables: Tables, condition: string, parameter: string, signal?: AbortSignal): Promise<void> {
  const { s } = tables;
  const statement = `delete from ${s}.inbox_keys where key_hash = any (array(
    select key_hash from ${s}.inbox_keys where ${condition} limit ${BATCH} for update
  )) returning true as deleted`;
  const batch = (transaction: SqlSession) => transaction.query(statement, [parameter], { prepare: false });
  while ((await tables.transaction(batch, { signal })).length === BATCH);
}

export const forgetExpiredKeys = (tables: Tables, { clock }: Host, signal: AbortSignal): Promise<void> =>
  deleteKeys(tables, `expires_at <= (select ${CLOCK})`, String(clock.aheadMs), signal);

export const forgetKeysOf = (tables: Tables, tenant: string, signal: AbortSignal | undefined): Promise<void> =>
  deleteKeys(tables, "tenant = $1::text", tenant, signal);
