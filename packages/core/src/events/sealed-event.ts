import { describeError } from "../errors/error-text.js";
import { BusinessError, InfrastructureError } from "../errors/errors.js";
import { FieldSet } from "../fields/field-set.js";
import type { JsonObject } from "../values/json.js";
import type { Instant } from "../values/time.js";
import type { AnyEventType, CallContext, DomainEvent, EventJson, StoredEvent } from "./domain-event.js";

/** Brings a payload from its own version to today's. */
export function upcast(definition: AnyEventType, version: number, payload: JsonObject): JsonObject {
  let current = payload;
  for (let from = version; from < definition.version; from++)
    current = definition["~upcast"][from]?.(current) ?? current;
  return current;
}

/** Every event is one of these, so that it can lead to its type's codec without showing it. */
export class SealedEvent implements DomainEvent {
  readonly #definition: AnyEventType;
  readonly #traceParent: string | undefined;
  readonly id: string;
  readonly type: string;
  readonly data: unknown;
  readonly occurredAt: Instant;
  readonly aggregateType: string;
  readonly aggregateId: string;
  readonly aggregateVersion: number | null;
  readonly context: CallContext;

  constructor(definition: AnyEventType, parts: Omit<DomainEvent, "type"> & { traceParent?: string | undefined }) {
    this.#traceParent = parts.traceParent;
    this.#definition = definition;
    this.id = parts.id;
    this.type = definition.type;
    this.data = parts.data;
    this.occurredAt = parts.occurredAt;
    this.aggregateType = parts.aggregateType;
    this.aggregateId = parts.aggregateId;
    this.aggregateVersion = parts.aggregateVersion;
    this.context = Object.freeze(parts.context);
    Object.freeze(this);
  }

  /** Throws `unsealed` for a copy. */
  static definitionOf(event: DomainEvent): AnyEventType {
    const definition: AnyEventType | undefined = Reflect.get(Object(event), "~definition");
    if (definition) return definition;
    throw new BusinessError(
      "unsealed",
      "Only an event made by emit() or by its type's create() can be published; a copy cannot.",
    );
  }

  /** Brings a stored event to today's shape. Throws `undecodable_event`, which no retry will mend. */
  static fromStored(definition: AnyEventType, stored: StoredEvent): DomainEvent {
    try {
      if (stored.version > definition.version) throw new Error(`this code knows versions up to ${definition.version}`);
      const payload = upcast(definition, stored.version, stored.payload);
      const data = FieldSet.of(definition.fields).read(payload, { mode: "stored" }).unwrap();
      return new SealedEvent(definition, { ...stored, data });
    } catch (cause) {
      throw new InfrastructureError(
        "undecodable_event",
        `The stored "${stored.type}" (version ${stored.version}) does not fit its fields: ${describeError(cause)}. Add a default or an upcaster, then replay it.`,
        { cause },
      );
    }
  }

  /** A stored event as it is, with no need of its type. */
  static jsonOf(stored: StoredEvent): EventJson {
    const { id, type, occurredAt, aggregateType, aggregateId, aggregateVersion, version, traceParent } = stored;
    const [data, context] = structuredClone([stored.payload, stored.context] as const);
    const origin = { aggregateType, aggregateId, aggregateVersion };
    return { id, type, data, occurredAt, ...origin, context, version, ...(traceParent && { traceParent }) };
  }

  static traceParentOf(event: DomainEvent): string | undefined {
    return #traceParent in event ? event.#traceParent : undefined;
  }

  get "~definition"(): AnyEventType {
    return this.#definition;
  }

  toJSON(): EventJson {
    return SealedEvent.jsonOf(this.toStored(this.#traceParent, []));
  }

  toStored(traceParent: string | undefined, lineage: readonly string[]): StoredEvent {
    const { id, type, occurredAt, aggregateType, aggregateId, aggregateVersion, context } = this;
    const origin = { aggregateType, aggregateId, aggregateVersion };
    const { version } = this.#definition;
    return { id, type, occurredAt, ...origin, context, version, payload: this.#payload(), traceParent, lineage };
  }

  #payload(): JsonObject {
    return FieldSet.of(this.#definition.fields).encode(Object(this.data));
  }
}
