import type { Tables } from "../storage/tables.js";
import { isOfTenant } from "../storage/tenants.js";
import { readRequest, TENANT_FIELDS, type TenantFilter } from "./requests.js";
import { type Asker, type HandlerStats, readStatus } from "./status.js";

export interface OutboxStats {
  /** How many events are stored. */
  readonly events: number;
  /** How many processes are delivering. */
  readonly workers: number;
  /** How many clients watch live queries on those processes. It is left out if none does, and for one tenant. */
  readonly watchers?: number;
  /** By name. */
  readonly handlers: readonly HandlerStats[];
}

export async function readStats(tables: Tables, asker: Asker, filter: TenantFilter): Promise<OutboxStats> {
  const { s } = tables;
  const { tenant } = readRequest(TENANT_FIELDS, filter);
  const handlers = await readStatus(tables, asker, undefined, tenant);
  const [totals] = await tables.read<{ events: number; workers: number; watchers: number | null }>(
    `select (select count(*) from ${s}.domain_events e where ${isOfTenant(tables, "$1")}) as events,
       count(*) as workers, sum(watchers) filter (where $1::text is null) as watchers
     from ${s}.workers where expires_at > now()`,
    [tenant],
  );
  const { events = 0, workers = 0, watchers } = totals ?? {};
  return { events, workers, ...(watchers ? { watchers } : {}), handlers };
}
