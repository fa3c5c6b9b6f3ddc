import type { CallContext, JsonObject } from "@vicander/core";
import type { StoredEvent } from "@vicander/core/internal";
import { instantOfUtc } from "@vicander/postgres/internal";

/** The SQL for the `EventRow` of an event. */
export const eventJson = (e: string, payload = `${e}.payload`): string =>
  `json_build_array(${e}.position, ${e}.id, ${e}.type, ${e}.version, ${e}.aggregate_type, ${e}.aggregate_id,
    ${e}.aggregate_version, ${e}.occurred_at at time zone 'UTC', ${payload}, ${e}.context, ${e}.lineage, ${e}.trace_parent)`;

export type EventRow = [
  position: number,
  id: string,
  type: string,
  version: number,
  aggregateType: string,
  aggregateId: string,
  aggregateVersion: number | null,
  occurredAtInUtc: string,
  payload: JsonObject,
  context: CallContext,
  lineage: string[],
  traceParent: string | null,
];

export interface PlacedEvent extends StoredEvent {
  readonly position: number;
}

/** Gives the tenant of an event that was stored with none, by its aggregate's type. */
type DefaultTenant = (aggregateType: string) => string | undefined;

export function eventOfRow(row: EventRow, defaultTenant?: DefaultTenant): PlacedEvent {
  const tenant = row[9].tenant === undefined ? defaultTenant?.(row[4]) : undefined;
  return {
    position: row[0],
    id: row[1],
    type: row[2],
    version: row[3],
    aggregateType: row[4],
    aggregateId: row[5],
    aggregateVersion: row[6],
    occurredAt: instantOfUtc(row[7]),
    payload: row[8],
    context: tenant === undefined ? row[9] : { ...row[9], tenant },
    lineage: row[10],
    traceParent: row[11] ?? undefined,
  };
}

/** The SQL for the `EventSummary` of the event aliased `e`. */
export const SUMMARY =
  "json_build_object('id', e.id, 'type', e.type, 'aggregateType', e.aggregate_type, 'aggregateId', e.aggregate_id)";
