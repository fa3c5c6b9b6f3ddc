import type { HandlerStatus } from "@vicander/core";
import type { HandlerDefinition } from "@vicander/core/internal";
import type { SqlSession } from "@vicander/postgres/internal";
import { kindOf, versionsKnownTo } from "../registry/stored-handlers.js";
import type { Tables } from "../storage/tables.js";
import { isOfTenant, isRowOfTenant } from "../storage/tenants.js";
import { AWAITS_BACKFILL, eventsCovered } from "../storage/work.js";

export interface HandlerStats extends HandlerStatus {
  /** Pending deliveries that have been attempted, and wait for another attempt or are in it. */
  readonly retrying: number;
  /** Whether it has a dead letter, or a pending delivery whose last attempt failed. `retryLater()` is no failure. */
  readonly failing: boolean;
}

/** The node that asks. */
export interface Asker {
  readonly handlers: readonly HandlerDefinition[];
  readonly delivering: boolean;
}

/** It reads the deliveries once, and no event but the oldest, so history's size does not slow it. */
function statusQuery(tables: Tables, delivering: boolean): string {
  const { s } = tables;
  const ofTenant = isRowOfTenant(tables, "$2");
  return `with local as (
      select given.key as name, given.value as versions, (
        select id from ${s}.handlers where given.key = name or given.key = any (former_names)
        order by given.key = name desc limit 1
      ) as id
      from jsonb_each($1::text::jsonb) given
    ), able as materialized (
      select id, versions from local where ${delivering} or not exists (select from ${s}.workers where expires_at > now())
      union all select key::integer, value from ${s}.workers, jsonb_each(knows) where expires_at > now() and format > 1
    ), work as materialized (
      select handler_id, type, max(version) filter (where state <> 'dead') as version,
        count(*) filter (where state <> 'dead') as pending, min(position) filter (where state <> 'dead') as first,
        count(*) filter (where ordered and last_error is not null and exists (
          select from ${s}.deliveries where stream = d.stream and handler_id = d.handler_id and position > d.position
        )) as holding,
        count(*) filter (where state = 'dead') as dead,
        count(*) filter (where state <> 'dead' and last_error is not null) as retrying,
        bool_or(state = 'dead' or not starts_with(last_error, 'retry_later:')) as failing
      from ${s}.deliveries d where ${ofTenant} group by handler_id, type
      union all
      select h.id, owed.*, 0, 0, 0, false from ${s}.handlers h join ${s}.subscriptions u on u.handler_id = h.id, lateral (
        select e.type, 1, count(*), min(position) from ${eventsCovered(tables)} e where ${AWAITS_BACKFILL}
          and ${isOfTenant(tables, "$2")} group by e.type
      ) owed where h.backfill_through is not null
    ), totals as (
      select handler_id, sum(pending) as pending, min(first) as first, sum(holding) as holding, sum(dead) as dead,
        sum(retrying) as retrying, bool_or(failing) as failing,
        array_agg(distinct type) filter (
          where version > (select coalesce(max(coalesce(versions ->> w.type, versions ->> '')::integer), 0) from able where id = w.handler_id)
        ) as orphaned
      from work w group by handler_id
    )
    select coalesce((select min(name) from local where id = h.id), h.name) as name, h.kind,
      coalesce(t.pending, 0) as pending,
      (select greatest(0, round(extract(epoch from clock_timestamp() - stored_at) * 1000))
       from ${s}.domain_events where position = t.first) as "oldestPendingAgeMs",
      coalesce(t.holding, 0) as "heldAggregates", coalesce(t.dead, 0) as "deadLetters",
      coalesce(t.retrying, 0) as retrying, coalesce(t.failing, false) as failing,
      (select count(*) from ${s}.outcomes where state = 'rejected' and handler_id = h.id and ${ofTenant}) as rejections,
      coalesce(t.orphaned, '{}') as "orphanedTypes", h.paused_at is not null as paused,
      exists (select from ${s}.workers where expires_at > now() and h.id = any (cut_off)) as "cutOff"
    from ${s}.handlers h left join totals t on t.handler_id = h.id`;
}

/**
 * Every stored handler, and those of the asker's that are not registered yet. An asker that is not delivering counts as
 * able to take work only while no worker runs, since delivery may then be left to its `drain()`.
 */
export async function readStatus(
  tables: Tables,
  { handlers: local, delivering }: Asker,
  session?: SqlSession,
  tenant: string | null = null,
): Promise<HandlerStats[]> {
  const knows = Object.fromEntries(local.map((handler) => [handler.name, versionsKnownTo(handler)]));
  type Row = Omit<HandlerStats, "cutOff"> & { cutOff: boolean };
  const rows = await tables.report<Row>(statusQuery(tables, delivering), [JSON.stringify(knows), tenant], session);
  const stored = rows.map(({ cutOff, ...status }) => ({ ...status, ...(cutOff && { cutOff }) }));
  const idle = {
    pending: 0,
    oldestPendingAgeMs: null,
    heldAggregates: 0,
    deadLetters: 0,
    retrying: 0,
    failing: false,
    rejections: 0,
    orphanedTypes: [],
    paused: false,
  };
  const unregistered = local
    .filter((handler) => !stored.some(({ name }) => name === handler.name))
    .map((handler) => ({ name: handler.name, kind: kindOf(handler), ...idle }));
  return [...stored, ...unregistered].sort((a, b) => (a.name < b.name ? -1 : 1));
}
