import { field } from "@vicander/core";
import { regclassOf, type Tables } from "../storage/tables.js";
import { isOfTenant } from "../storage/tenants.js";
import { readRequest, TENANT_FIELDS, type TenantFilter } from "./requests.js";
import { type Asker, type HandlerStats, readStatus } from "./status.js";

export interface OutboxStats {
  /** How many events are stored. */
  readonly events: number;
  /** Set if `events` is an estimate. */
  readonly estimated?: true;
  /** How many processes are delivering. */
  readonly workers: number;
  /** How many clients watch live queries on those processes. It is left out if none does, and for one tenant. */
  readonly watchers?: number;
  /** By name. */
  readonly handlers: readonly HandlerStats[];
}

export interface StatsOptions extends TenantFilter {
  /** Past 10,000 events, takes PostgreSQL's estimate of their number, since counting reads them all. Not for one tenant. */
  estimate?: boolean | undefined;
}

const FIELDS = { ...TENANT_FIELDS, estimate: field.boolean().default(false) };
const ALWAYS_COUNTED = 10_000;

/** As the planner does it: the rows in a page when the table was last analysed, for the pages that it has now. */
const estimateSql = (tables: Tables) => `(
  select round(reltuples / relpages * (pg_relation_size(oid) / current_setting('block_size')::integer))::bigint
  from pg_class where oid = ${regclassOf(tables, "domain_events")} and reltuples > 0 and relpages > 0
    and exists (select from ${tables.s}.domain_events order by position offset ${ALWAYS_COUNTED})
)`;

export async function readStats(tables: Tables, asker: Asker, options: StatsOptions): Promise<OutboxStats> {
  const { s } = tables;
  const { tenant, estimate } = readRequest(FIELDS, options);
  const handlers = await readStatus(tables, asker, undefined, tenant);
  const [totals] = await tables.report<{
    events: number;
    estimated: boolean;
    workers: number;
    watchers: number | null;
  }>(
    `with guess as materialized (select ${estimate && tenant === null ? estimateSql(tables) : "null::bigint"} as events)
     select coalesce(guess.events, (select count(*) from ${s}.domain_events e where ${isOfTenant(tables, "$1")})) as events,
       guess.events is not null as estimated, running.*
     from guess, (
       select count(*) as workers, sum(watchers) filter (where $1::text is null) as watchers
       from ${s}.workers where expires_at > now()
     ) running`,
    [tenant],
  );
  const { events = 0, estimated, workers = 0, watchers } = totals ?? {};
  return { events, ...(estimated && { estimated }), workers, ...(watchers ? { watchers } : {}), handlers };
}
