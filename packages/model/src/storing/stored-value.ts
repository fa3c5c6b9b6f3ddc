import type { Json, JsonObject } from "@vicander/core";
import { type FieldSpec, isPlainObject } from "@vicander/core/internal";

export type FieldType = FieldSpec["type"];

/** A value as it was loaded, with the JSON that it was read from, which may hold more. */
export interface StoredValue {
  readonly value: unknown;
  readonly json: Json;
}

/** `undefined` if nothing was stored, so that the value is a default. */
export function storedValue(value: unknown, json: Json | undefined): StoredValue | undefined {
  return json === undefined || (json === null && value !== null) ? undefined : { value, json };
}

/** Of an array or a map. */
export function storedItem({ value, json }: StoredValue, key: string | number): StoredValue | undefined {
  const has = (holder: unknown) => typeof holder === "object" && holder !== null && Object.hasOwn(holder, key);
  return has(value) && has(json) ? storedValue(Object(value)[key], Object(json)[key]) : undefined;
}

/** The JSON of a model or an object, in today's version. */
export function recordOf({ versions }: FieldType, { json }: StoredValue): JsonObject {
  const record = isPlainObject(json) ? json : {};
  const cast = versions?.cast(record) ?? record;
  // It was cast once already, to be loaded.
  return typeof cast === "string" ? {} : cast;
}

/** The key that a member is read from, which may be a former name. */
export function keyIn(record: JsonObject, key: string, { renamedFrom }: FieldSpec): string {
  return record[key] === undefined ? (renamedFrom.find((name) => Object.hasOwn(record, name)) ?? key) : key;
}
