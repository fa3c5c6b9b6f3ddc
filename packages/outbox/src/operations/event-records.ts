import type { CallContext, EventSummary, Instant } from "@vicander/core";
import { instantOf, type Tables } from "../storage/tables.js";
import { AWAITS_BACKFILL, owedSince } from "../storage/work.js";

/** Where one handler stands with one event. */
export interface DeliveryRecord {
  readonly handler: string;
  /**
   * `held` waits behind an earlier event that fails. A transactional handler's first attempt leaves no trace until it
   * ends, so it shows as `pending`, not `running`. Later releases may add states.
   */
  readonly state: "pending" | "held" | "running" | "retrying" | "dead" | "rejected" | "discarded" | "handled";
  /** Attempts on record. Those of an event that was handled without a replay are not kept. */
  readonly attempts: number;
  readonly lastError: string | null;
  readonly retryAt: Instant | null;
}

/** A stored event, without its payload. */
export interface EventRecord extends EventSummary {
  readonly version: number;
  readonly aggregateVersion: number | null;
  readonly occurredAt: Instant;
  readonly context: CallContext;
  /** One for each `retryable` handler that it was queued for, by name. */
  readonly deliveries: readonly DeliveryRecord[];
}

/** The SQL for the columns of an `EventRecord`, of the event aliased `e`. */
export function recordColumns(tables: Tables): string {
  const { s } = tables;
  const state = `case
    when d.state = 'retrying' and d.last_error is null then 'pending'
    when d.state in ('pending', 'held') then case when (
      select ordered and last_error is not null from ${s}.deliveries
      where stream = e.stream and handler_id = h.id order by position limit 1
    ) then 'held' else 'pending' end
    when d.state is not null then d.state
    when ${AWAITS_BACKFILL} then 'pending'
    when o.state in ('rejected', 'discarded') then o.state
    else 'handled' end`;
  return `e.id, e.type, e.aggregate_type as "aggregateType", e.aggregate_id as "aggregateId", e.version,
    e.aggregate_version as "aggregateVersion", ${instantOf("e.occurred_at")} as "occurredAt", e.context, array(
      select json_build_object('handler', h.name, 'state', ${state},
        'attempts', case when d.state in ('running', 'retrying', 'dead') then d.attempts else coalesce(o.attempts, 0) end,
        'lastError', coalesce(d.last_error, o.last_error),
        'retryAt', case when d.state = 'retrying' and d.last_error is not null then ${instantOf("d.due_at")} end)
      from ${s}.handlers h
      cross join lateral (select ${owedSince(tables, "h.id")} as since) u
      left join lateral (
        select * from ${s}.deliveries where stream = e.stream and handler_id = h.id and position = e.position offset 0
      ) d on true
      left join ${s}.outcomes o on o.position = e.position and o.handler_id = h.id
      where d.position is not null or o.position is not null or u.since < e.position
      order by h.name
    ) as deliveries`;
}
