// What an event has beside its data, as `create` and `parse` read it from their callers.
import * as v from "valibot";
import { describeError } from "../errors/error-text.js";
import { violationsError } from "../errors/making-errors.js";
import { err, ok, type Result } from "../errors/result.js";
import { field } from "../fields/field-factories.js";
import { FieldSet } from "../fields/field-set.js";
import { isPlainObject, type JsonObject } from "../values/json.js";
import type { Instant } from "../values/time.js";
import type { AnyEventType, DomainEvent, EventOrigin } from "./domain-event.js";
import { SealedEvent, upcast } from "./sealed-event.js";

// Both go into one entry of a PostgreSQL index, which holds about 2,700 bytes.
const ORIGIN = {
  aggregateType: field.string().check(v.nonEmpty(), v.maxLength(200)),
  aggregateId: field.string().check(v.nonEmpty(), v.maxLength(512)),
};
export const SOURCE = FieldSet.of(ORIGIN);
const GIVEN = FieldSet.of({ ...ORIGIN, id: field.uuid().nullable(), occurredAt: field.instant().nullable() });

const text = field.string().nullable();
const ENVELOPE = FieldSet.of({
  ...ORIGIN,
  id: field.uuid(),
  type: field.string(),
  version: field.integer().check(v.minValue(1)).nullable(),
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

function refuse(path: string[], message: string, cause?: unknown): Result<never> {
  const violation = { code: "invalid_value", path, message, details: {} };
  return err(violationsError("validation_failed", [violation], cause === undefined ? {} : { cause }));
}

function readData(definition: AnyEventType, version: number, data: JsonObject): Result<unknown> {
  let current: JsonObject;
  try {
    // An upcaster may change what it is given.
    current = version < definition.version ? upcast(definition, version, structuredClone(data)) : data;
  } catch (cause) {
    return refuse(["data"], `could not be upcast from version ${version}: ${describeError(cause, 300)}`, cause);
  }
  const read = FieldSet.of(definition.fields).read(current, { mode: "stored" });
  if (read.ok) return read;
  const violations = read.error.violations.map((violation) => ({ ...violation, path: ["data", ...violation.path] }));
  return err(violationsError("validation_failed", violations));
}

export function parseEvent(definition: AnyEventType, given: unknown): Result<DomainEvent> {
  let json = given;
  try {
    if (typeof given === "string") json = JSON.parse(given);
  } catch {
    // The parser's own message quotes the text.
    return refuse([], "The text is not JSON");
  }
  if (json instanceof SealedEvent) json = json.toJSON();
  const envelope = ENVELOPE.read(json, { mode: "json", ignoreUnknown: true });
  if (!envelope.ok) return envelope;
  const { type, version, context, traceParent, ...parts } = envelope.value;
  if (type !== definition.type) return refuse(["type"], `must be "${definition.type}"`);
  if (version === null && definition.version > 1) {
    return refuse(["version"], `is required, since "${type}" has had ${definition.version} shapes`);
  }
  if ((version ?? 1) > definition.version) {
    return refuse(["version"], `is ${version}, and this code knows versions up to ${definition.version}`);
  }
  const payload = Object(json).data;
  if (!isPlainObject(payload)) return refuse(["data"], "must be an object");
  // Whatever in it is not JSON, its field refuses.
  const data = readData(definition, version ?? 1, payload as JsonObject);
  if (!data.ok) return data;
  return ok(
    new SealedEvent(definition, {
      ...parts,
      data: data.value,
      context: Object.fromEntries(Object.entries(context ?? {}).filter(([, value]) => value !== null)),
      traceParent: traceParent ?? undefined,
    }),
  );
}
