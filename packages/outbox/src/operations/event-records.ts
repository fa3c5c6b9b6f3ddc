import type { CallContext, EventSummary, Instant } from "@vicander/core";
import { instantOf, type Tables } from "../storage/tables.js";
import { isQueued } from "../storage/work.js";

/** Where one handler stands with one event. */
export interface DeliveryRecord {
  readonly handler: string;
  /**
   * `held` waits behind an earlier event that fails. A transactional handler's first attempt leaves no trace until it
   * ends, so it shows as `pending`, not `running`.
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
    when d.state in ('dead', 'kept') then 'dead'
    when d.state = 'running' then 'running'
    when d.state = 'waiting' then case when d.last_error is null then 'pending' else 'retrying' end
    when queue.waits then coalesce((
      select 'held' from ${s}.held b
      where b.stream = e.stream and b.handler_id = h.id and b.state <> 'done' and b.last_error is not null
    ), 'pending')
    when o.state in ('rejected', 'discarded') then o.state
    else 'handled' end`;
  return `e.id, e.type, e.aggregate_type as "aggregateType", e.aggregate_id as "aggregateId", e.version,
    e.aggregate_version as "aggregateVersion", ${instantOf("e.occurred_at")} as "occurredAt", e.context, array(
      select json_build_object('handler', h.name, 'state', ${state}, 'attempts', coalesce(d.attempts, o.attempts, 0),
        'lastError', coalesce(d.last_error, o.last_error),
        'retryAt', case when d.state = 'waiting' and d.last_error is not null then ${instantOf("d.due_at")} end)
      from ${s}.handlers h
      left join ${s}.held d on d.position = e.position and d.handler_id = h.id and d.state <> 'done'
      left join ${s}.outcomes o on o.position = e.position and o.handler_id = h.id
      cross join lateral (select ${isQueued(tables)} as waits offset 0) queue
      where queue.waits or d.position is not null or o.position is not null
        or exists (select from ${s}.subscriptions u where u.type = e.type and u.handler_id = h.id and u.since < e.position)
      order by h.name
    ) as deliveries`;
}
