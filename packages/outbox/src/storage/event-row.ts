import type { CallContext, JsonObject } from "@vicander/core";
import type { StoredEvent } from "@vicander/core/internal";
import { instantOfUtc } from "@vicander/postgres/internal";

/** What the schema's `event_json` gives. */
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

export function eventOfRow(row: EventRow): PlacedEvent {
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
    context: row[9],
    lineage: row[10],
    traceParent: row[11] ?? undefined,
  };
}

/** The SQL for the `EventSummary` of the event aliased `e`. */
export const SUMMARY =
  "json_build_object('id', e.id, 'type', e.type, 'aggregateType', e.aggregate_type, 'aggregateId', e.aggregate_id)";
