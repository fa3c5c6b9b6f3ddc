import { v7 as uuidV7 } from "uuid";
import { checkName } from "../errors/declarations.js";
import { annotate, definitionError } from "../errors/making-errors.js";
import type { Result } from "../errors/result.js";
import type { Fields } from "../fields/field.js";
import { FieldSet } from "../fields/field-set.js";
import { checkOptions, option } from "../options.js";
import { now } from "../values/time.js";
import type { DomainEvent, EventOptions, EventOrigin, EventType } from "./domain-event.js";
import { parseEvent, readSource } from "./envelope.js";
import { SealedEvent } from "./sealed-event.js";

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
  return Object.freeze(unfrozenEvent(type, fields, options));
}

/** Its events lead back to this very object, so a kind of event with more members adds them here. */
export function unfrozenEvent<Type extends string, F extends Fields>(
  type: Type,
  fields: F | undefined,
  options: EventOptions,
): EventType<Type, F> {
  checkName("An event", type);
  const owner = `The event "${type}"`;
  FieldSet.check(owner, fields ?? {}, "event");
  checkOptions(owner, options, { description: option.any, version: option.integer(1, 1000), upcast: option.any });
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
      const data = FieldSet.of(declared.fields).read(input, { mode: "input" });
      if (!data.ok) throw annotate(data.error, { context: { event: type } });
      const { id, occurredAt, ...origin } = readSource(source);
      const parts = { id: id ?? uuidV7(), data: data.value, occurredAt: occurredAt ?? now(), ...origin };
      return new SealedEvent(definition, { ...parts, aggregateVersion: null, context: {} });
    },
    parse: (json: unknown): Result<DomainEvent> => parseEvent(definition, json),
  };
  // `~event` exists for the compiler alone.
  const definition = declared as unknown as EventType<Type, F>;
  return definition;
}
