import type { StoredEvent } from "@vicander/core/internal";
import { partitionOf, type Tables } from "../storage/tables.js";

const STREAM = `hashtextextended("aggregateId", hashtextextended("aggregateType", 0))`;

/** The rows of a parameter that `appendParameter` made, each with its number in `ordinality`. */
const givenEvents = (parameter: number) => `rows from (json_to_recordset($${parameter}::text::json) as (
  id uuid, type text, version integer, "aggregateType" text, "aggregateId" text, "aggregateVersion" bigint,
  "occurredAt" timestamptz, payload json, context json, lineage json, "traceParent" text)) with ordinality given`;

export function appendParameter(events: readonly StoredEvent[]): string {
  return JSON.stringify(events);
}

/**
 * Stores events and queues them for their subscribers. Positions are drawn only once `gate` has its lock, which is what
 * makes their order the order of commits.
 *
 * Above READ COMMITTED the subscriptions may be from an old snapshot. Locking the row that every registration updates
 * turns that into a serialization failure, rather than an event that a handler never gets.
 */
export function appendExpressions({ s }: Tables, gate: string, parameter: number): string {
  return `stored_events as (
    insert into ${s}.domain_events (stream, id, type, version, aggregate_type, aggregate_id, aggregate_version,
      occurred_at, payload, context, lineage, trace_parent)
    select ${STREAM}, id, type, version, "aggregateType", "aggregateId", "aggregateVersion",
      "occurredAt", payload, context, lineage, "traceParent"
    from ${gate}, ${givenEvents(parameter)}
    where current_setting('transaction_isolation') = 'read committed'
      or exists (select from ${s}.schema_version for share)
    order by ordinality
    returning position, stream, type
  ), queued_events as (
    insert into ${s}.pending (handler_id, partition, position, stream)
    select u.handler_id, ${partitionOf("e.stream")}, e.position, e.stream
    from stored_events e join ${s}.subscriptions u using (type)
  )`;
}

/** For events with no aggregate row. It locks rows, since a large import would run out of advisory locks. */
export function appendStatement(tables: Tables): string {
  return `with locked_streams as (
    insert into ${tables.s}.stream_locks
    select distinct ${STREAM} from ${givenEvents(1)} order by 1
    on conflict (stream) do update set stream = excluded.stream where false
    returning 1
  ), gate as materialized (select count(*) from locked_streams), ${appendExpressions(tables, "gate", 1)}
  select 1 as appended`;
}
