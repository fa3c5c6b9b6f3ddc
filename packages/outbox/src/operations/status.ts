import type { HandlerStatus } from "@vicander/core";
import type { HandlerDefinition } from "@vicander/core/internal";
import type { SqlSession } from "@vicander/postgres/internal";
import { kindOf, versionsKnownTo } from "../registry/stored-handlers.js";
import type { Tables } from "../storage/tables.js";
import { typeOfWork, unfinished } from "../storage/work.js";

/** It reads the queues, and of the events only those that they point at, so history's size does not slow it. */
function statusQuery(tables: Tables): string {
  const { s } = tables;
  const typeOf = typeOfWork(tables);
  const newestKnown = (type: string) =>
    `(select max((able.versions ->> ${type})::integer) from able where able.id = h.id)`;
  return `with local as (
      select given.key as name, given.value as versions, (
        select id from ${s}.handlers where given.key = name or given.key = any (former_names)
        order by given.key = name desc limit 1
      ) as id
      from jsonb_each($1::text::jsonb) given
    ), able as materialized (
      select id, versions from local
      union all select key::integer, value from ${s}.workers, jsonb_each(knows) where expires_at > now()
    ), backlog as materialized (
      select handler_id, count(*) as size, min(position) as first from ${unfinished(tables)} w group by handler_id
      union all
      select h.id, owed.* from ${s}.handlers h join ${s}.subscriptions u on u.handler_id = h.id, lateral (
        select count(*), min(position) from ${s}.domain_events
        where type = u.type and position > greatest(u.since, h.backfill_after) and position <= h.backfill_through
      ) owed where h.backfill_through is not null
    )
    select coalesce((select min(name) from local where id = h.id), h.name) as name, h.kind,
      coalesce(b.size, 0) as pending,
      (select greatest(0, round(extract(epoch from clock_timestamp() - stored_at) * 1000))
       from ${s}.domain_events where position = b.first) as "oldestPendingAgeMs",
      (select count(*) from ${s}.held where state in ('waiting', 'running', 'dead', 'kept') and handler_id = h.id
         and stream is not null and last_error is not null) as "heldAggregates",
      (select count(*) from ${s}.held where state in ('dead', 'kept') and handler_id = h.id) as "deadLetters",
      array(
        select u.type from ${s}.subscriptions u where u.handler_id = h.id and case
          when ${newestKnown("u.type")} is null and b.size > 0 then h.backfill_through is not null
            or exists (select from ${unfinished(tables)} w where w.handler_id = h.id and ${typeOf} = u.type)
        end
        union
        select e.type from ${s}.held w, lateral (
          select type, version from ${s}.domain_events where position = w.position offset 0
        ) e where w.state = 'waiting' and w.handler_id = h.id and e.version > ${newestKnown("e.type")}
        order by 1
      ) as "orphanedTypes"
    from ${s}.handlers h,
      lateral (select sum(size) as size, min(first) as first from backlog where handler_id = h.id) b`;
}

/** Every stored handler, and those of `local` that are not registered yet. The asking process counts as a live node. */
export async function readStatus(
  tables: Tables,
  local: readonly HandlerDefinition[],
  session?: SqlSession,
): Promise<HandlerStatus[]> {
  const knows = Object.fromEntries(local.map((handler) => [handler.name, versionsKnownTo(handler)]));
  const stored = await tables.report<HandlerStatus>(statusQuery(tables), [JSON.stringify(knows)], session);
  const idle = { pending: 0, oldestPendingAgeMs: null, heldAggregates: 0, deadLetters: 0, orphanedTypes: [] };
  const unregistered = local
    .filter((handler) => !stored.some(({ name }) => name === handler.name))
    .map((handler) => ({ name: handler.name, kind: kindOf(handler), ...idle }));
  return [...stored, ...unregistered].sort((a, b) => (a.name < b.name ? -1 : 1));
}
