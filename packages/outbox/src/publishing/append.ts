import type { StoredEvent } from "@vicander/core/internal";
import { partitionOf, type Tables } from "../storage/tables.js";

const STREAM = "hashtextextended(given ->> 4, hashtextextended(given ->> 3, 0))";

export function appendParameter(events: readonly StoredEvent[]): string {
  return JSON.stringify(
    events.map((event) => [
      event.id,
      event.type,
      event.version,
      event.aggregateType,
      event.aggregateId,
      event.aggregateVersion,
      event.occurredAt,
      event.payload,
      event.context,
      event.lineage,
      event.traceParent ?? null,
    ]),
  );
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
    select ${STREAM}, (given ->> 0)::uuid, given ->> 1, (given ->> 2)::integer, given ->> 3, given ->> 4,
      (given ->> 5)::bigint, (given ->> 6)::timestamptz, given -> 7, given -> 8, given -> 9, given ->> 10
    from ${gate}, jsonb_array_elements($${parameter}::text::jsonb) with ordinality as list (given, n)
    where current_setting('transaction_isolation') = 'read committed'
      or exists (select from ${s}.schema_version for share)
    order by n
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
    select distinct ${STREAM} from jsonb_array_elements($1::text::jsonb) given order by 1
    on conflict (stream) do update set stream = excluded.stream where false
    returning 1
  ), gate as materialized (select count(*) from locked_streams), ${appendExpressions(tables, "gate", 1)}
  select 1 as appended`;
}
