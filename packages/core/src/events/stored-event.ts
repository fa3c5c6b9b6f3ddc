import { describeError } from "../errors/error-text.js";
import { InfrastructureError } from "../errors/errors.js";
import { encodeMembers } from "../fields/encoding.js";
import { membersOf, readFields } from "../fields/records.js";
import type { JsonObject } from "../values/json.js";
import { type AnyEventType, type DomainEvent, definitionOf, SealedEvent } from "./event.js";

/** An event as a store keeps it. */
export interface StoredEvent extends Omit<DomainEvent, "data"> {
  /** The version of the payload's shape. */
  readonly version: number;
  readonly payload: JsonObject;
  /** The W3C `traceparent` of the span that published it. */
  readonly traceParent: string | undefined;
  /** The types of the events that led to it, oldest first. */
  readonly lineage: readonly string[];
}

export function encodeEvent(
  event: DomainEvent,
  traceParent: string | undefined,
  lineage: readonly string[],
): StoredEvent {
  const { fields, version } = definitionOf(event);
  const { id, type, occurredAt, aggregateType, aggregateId, aggregateVersion, context } = event;
  const payload = encodeMembers(membersOf(fields), Object(event.data));
  return {
    id,
    type,
    occurredAt,
    aggregateType,
    aggregateId,
    aggregateVersion,
    context,
    version,
    payload,
    traceParent,
    lineage,
  };
}

/** Brings a stored event to today's shape. Throws `undecodable_event`, which no retry will mend. */
export function decodeEvent(definition: AnyEventType, stored: StoredEvent): DomainEvent {
  try {
    if (stored.version > definition.version) throw new Error(`this code knows versions up to ${definition.version}`);
    let { payload } = stored;
    for (let from = stored.version; from < definition.version; from++) {
      payload = definition["~upcast"][from]?.(payload) ?? payload;
    }
    const data = readFields(definition.fields, payload, { mode: "stored" }).unwrap();
    const { id, occurredAt, aggregateType, aggregateId, aggregateVersion, context } = stored;
    return new SealedEvent(definition, { id, data, occurredAt, aggregateType, aggregateId, aggregateVersion, context });
  } catch (cause) {
    throw new InfrastructureError(
      "undecodable_event",
      `The stored "${stored.type}" (version ${stored.version}) does not fit its fields: ${describeError(cause)}. Add a default or an upcaster, then replay it.`,
      { cause },
    );
  }
}
