import { enqueue } from "../../storage/enqueue.js";
import { type Names, routine } from "./routine.js";

/** The tenant counts only for a tenant-scoped type, and not for its default tenant, whose streams are from before. */
export const streamSql = (s: string, type: string, id: string, tenant: string): string =>
  `hashtextextended(${id}, hashtextextended(${type}, coalesce((
      select hashtextextended(nullif(${tenant}, default_tenant), 0) from ${s}.tenant_scopes
      where name = ${type}
    ), 0)))`;

/**
 * Stores events, whose trigger makes their deliveries `pending`. Positions are drawn only once the streams are locked,
 * which makes their order the order of commits. The locks are rows, since a large import would run out of advisory ones.
 *
 * Above READ COMMITTED the subscriptions may be from an old snapshot. Locking the row that every registration updates
 * turns that into a serialization failure, rather than an event that a handler never gets.
 */
export const append = ({ s, fn }: Names): string =>
  routine(
    `${fn("append")}(p_events json) returns boolean`,
    `
begin
  if current_setting('transaction_isolation') <> 'read committed' then
    perform from ${s}.schema_version for share;
  end if;
  with given as materialized (
    select ${streamSql(s, '"aggregateType"', '"aggregateId"', "context ->> 'tenant'")} as stream, * from rows from (json_to_recordset(p_events) as (
      id uuid, type text, version integer, "aggregateType" text, "aggregateId" text, "aggregateVersion" bigint,
      "occurredAt" timestamptz, payload json, context json, lineage json, "traceParent" text
    )) with ordinality
  ), locked as (
    insert into ${s}.stream_locks select distinct stream from given order by stream
    on conflict (stream) do update set stream = excluded.stream where false
    returning 1
  )
  insert into ${s}.domain_events (stream, id, type, version, aggregate_type, aggregate_id, aggregate_version,
    occurred_at, payload, context, lineage, trace_parent)
  select stream, id, type, version, "aggregateType", "aggregateId", "aggregateVersion",
    "occurredAt", payload, context, lineage, "traceParent"
  from given where (select count(*) from locked) >= 0;
  -- Imports set this, and triggers then do not fire.
  if current_setting('session_replication_role') = 'replica' then
    ${enqueue(
      { s },
      "u.handler_id",
      `json_to_recordset(p_events) as given (id uuid) join ${s}.domain_events e using (id)
      join ${s}.subscriptions u on u.type in (e.type, '')`,
    )};
  end if;
  return true;
end`,
    [],
  );
