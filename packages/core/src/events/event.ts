import { v7 as uuidV7 } from "uuid";
import * as v from "valibot";
import { checkInteger, checkName, checkOptions } from "../errors/declarations.js";
import { BusinessError } from "../errors/errors.js";
import { annotate, definitionError } from "../errors/making-errors.js";
import { encodeMembers } from "../fields/encoding.js";
import { checkFields, type Fields, type Input, type Values } from "../fields/field.js";
import { field } from "../fields/field-factories.js";
import { membersOf, readFields } from "../fields/records.js";
import type { JsonObject } from "../values/json.js";
import { type Instant, now } from "../values/time.js";

/** Who asked and why. It follows a call into its events, their handlers and whatever those run. */
export interface CallContext {
  readonly actor?: string;
  readonly tenant?: string;
  /** Shared by everything that one request caused. */
  readonly correlationId?: string;
  /** The id of the event whose handler is running. */
  readonly causationId?: string;
}

export interface DomainEvent<Type extends string = string, Data = unknown> {
  readonly id: string;
  readonly type: Type;
  readonly data: Data;
  readonly occurredAt: Instant;
  readonly aggregateType: string;
  readonly aggregateId: string;
  /** The version it was saved with; `null` before the save, and when it was published with no aggregate. */
  readonly aggregateVersion: number | null;
  readonly context: CallContext;
}

/** Events with one source reach a handler in the order they were committed. */
export interface EventOrigin {
  readonly aggregateType: string;
  readonly aggregateId: string;
}

export interface EventOptions {
  readonly description?: string;
  /** The version of the payload's shape. Default: 1. */
  readonly version?: number;
  /** For each earlier version, a function from its stored JSON to that of the next. */
  readonly upcast?: Readonly<Record<number, (payload: JsonObject) => JsonObject>>;
}

export interface AnyEventType {
  readonly type: string;
  readonly fields: Fields;
  readonly version: number;
  readonly description: string | undefined;
  readonly "~upcast": NonNullable<EventOptions["upcast"]>;
  readonly "~event": DomainEvent;
}

export interface EventType<Type extends string, F extends Fields> extends AnyEventType {
  readonly type: Type;
  readonly fields: F;
  readonly "~event": DomainEvent<Type, Values<F>>;
  /** For publishing with no aggregate. Throws the business error `validation_failed`. */
  create(data: Input<F>, source: EventOrigin): DomainEvent<Type, Values<F>>;
}

export type EventOf<E extends AnyEventType> = E["~event"];

/** Every event is one of these, so that it can lead to its type's codec without showing it. */
export class SealedEvent implements DomainEvent {
  readonly #definition: AnyEventType;
  readonly id: string;
  readonly type: string;
  readonly data: unknown;
  readonly occurredAt: Instant;
  readonly aggregateType: string;
  readonly aggregateId: string;
  readonly aggregateVersion: number | null;
  readonly context: CallContext;

  constructor(definition: AnyEventType, parts: Omit<DomainEvent, "type">) {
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

  get "~definition"(): AnyEventType {
    return this.#definition;
  }

  toJSON(): object {
    return { ...this, data: encodeMembers(membersOf(this.#definition.fields), Object(this.data)) };
  }
}

export function definitionOf(event: DomainEvent): AnyEventType {
  const definition: AnyEventType | undefined = Reflect.get(Object(event), "~definition");
  if (definition) return definition;
  throw new BusinessError(
    "unsealed",
    "Only an event made by emit() or by its type's create() can be published; a copy cannot.",
  );
}

// Both go into one entry of a PostgreSQL index, which holds about 2,700 bytes.
const SOURCE = {
  aggregateType: field.string().check(v.nonEmpty(), v.maxLength(200)),
  aggregateId: field.string().check(v.nonEmpty(), v.maxLength(512)),
};

/**
 * Declares an event. `type` is stored, so it must not change.
 *
 * @example const ItemAdded = event("todo.item_added", { itemId: field.uuid() });
 */
export function event<Type extends string, F extends Fields = {}>(
  type: Type,
  fields?: F,
  options: EventOptions = {},
): EventType<Type, F> {
  checkName("An event", type);
  const owner = `The event "${type}"`;
  checkFields(owner, fields ?? {});
  checkOptions(owner, options, ["description", "version", "upcast"]);
  checkInteger(owner, "version", options.version, 1, 1000);
  const { description, version = 1, upcast = {} } = options;
  for (let from = 1; from < version; from++) {
    if (typeof upcast[from] !== "function")
      throw definitionError(`${owner} is at version ${version}, and needs upcast[${from}] to read version ${from}.`);
  }
  if (Object.keys(upcast).length >= version) {
    throw definitionError(
      `${owner} is at version ${version}, and has an upcaster from that version or a later one. Raise its version.`,
    );
  }

  const declared = {
    type,
    fields: fields ?? {},
    version,
    description,
    "~upcast": upcast,
    create(input: unknown, source: EventOrigin): DomainEvent {
      const data = readFields(declared.fields, input, { mode: "input" });
      if (!data.ok) throw annotate(data.error, { context: { event: type } });
      const { aggregateType, aggregateId } = readFields(SOURCE, source, {
        mode: "input",
        ignoreUnknown: true,
      }).unwrap();
      const parts = { id: uuidV7(), data: data.value, occurredAt: now(), aggregateType, aggregateId };
      return new SealedEvent(definition, { ...parts, aggregateVersion: null, context: {} });
    },
  };
  // `~event` exists for the compiler alone.
  const definition = Object.freeze(declared) as unknown as EventType<Type, F>;
  return definition;
}
