// What an event has beside its data, as `create` and `parse` read it from their callers.
import { violationsError } from "../errors/making-errors.js";
import { err, ok, type Result } from "../errors/result.js";
import { field } from "../fields/field-factories.js";
import { FieldSet } from "../fields/field-set.js";
import { lengthUpTo } from "../fields/own-checks.js";
import type { JsonObject } from "../values/json.js";
import type { Instant } from "../values/time.js";
import type { AnyEventType, DomainEvent, EventOrigin } from "./domain-event.js";
import { SealedEvent, upcast } from "./sealed-event.js";

// Both go into one entry of a PostgreSQL index, which holds about 2,700 bytes.
const ORIGIN = {
  aggregateType: field.string().check(...lengthUpTo(200)),
  aggregateId: field.string().check(...lengthUpTo(512)),
};
export const SOURCE = FieldSet.of(ORIGIN);
const GIVEN = FieldSet.of({ ...ORIGIN, id: field.uuid().nullable(), occurredAt: field.instant().nullable() });

const text = field.string().nullable();
const ENVELOPE = FieldSet.of({
  ...ORIGIN,
  id: field.uuid(),
  type: field.string(),
  version: field.integer().nullable(),
  occurredAt: field.instant(),
  aggregateVersion: field.integer().nullable(),
  context: field.object({ actor: text, tenant: text, correlationId: text, causationId: text }).nullable(),
  traceParent: text,
});

/** Throws `validation_failed`. */
export function readSource(source: unknown): EventOrigin & { id?: string | null; occurredAt?: Instant | null } {
  // An event, or a summary of one, lends only its source. In anything else, another key would be lost in silence.
  const isEvent = "id" in Object(source) && "type" in Object(source);
  return isEvent
    ? SOURCE.read(source, { mode: "input", ignoreUnknown: true }).unwrap()
    : GIVEN.read(source, { mode: "input" }).unwrap();
}

function refuse(path: string[], message: string, options?: { cause: unknown }): Result<never> {
  return err(violationsError("validation_failed", [{ code: "invalid_value", path, message, details: {} }], options));
}

export function parseEvent(definition: AnyEventType, given: unknown): Result<DomainEvent> {
  let json: { data: JsonObject };
  try {
    // Always a copy, since an upcaster may change what it is given.
    json = JSON.parse(typeof given === "string" ? given : JSON.stringify(given));
  } catch {
    // The parser's own message quotes the text.
    return refuse([], "The event is not JSON");
  }
  const envelope = ENVELOPE.read(json, { mode: "json", ignoreUnknown: true });
  if (!envelope.ok) return envelope;
  const { type, version, context, traceParent, ...parts } = envelope.value;
  const newest = definition.version;
  if (type !== definition.type) return refuse(["type"], `must be "${definition.type}"`);
  // Only a type that has had one shape can do without its version.
  if (version === null ? newest > 1 : version < 1 || version > newest)
    return refuse(["version"], `must be from 1 to ${newest}`);
  let payload: JsonObject;
  try {
    payload = upcast(definition, version ?? 1, json.data);
  } catch (cause) {
    return refuse(["data"], `could not be upcast from version ${version}`, { cause });
  }
  const read = FieldSet.of({ data: field.object(definition.fields) }).read({ data: payload }, { mode: "stored" });
  if (!read.ok) return read;
  return ok(
    new SealedEvent(definition, {
      ...parts,
      ...read.value,
      context: Object.fromEntries(Object.entries(context ?? {}).filter(([, value]) => value !== null)),
      traceParent: traceParent ?? undefined,
    }),
  );
}
