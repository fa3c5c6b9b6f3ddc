import { isPlainObject, isStorableText, type Json } from "../values/json.js";
import { type FieldReader, type FieldType, INVALID, type Invalid } from "./field-type.js";
import { asIs, UNSTORABLE_TEXT } from "./scalar-types.js";

const MAX_JSON_DEPTH = 100;

/** A deeply frozen copy. It stops at the first fault, so a circular object is refused after one descent. */
function readJson(input: unknown, reading: FieldReader, depth: number): Json | Invalid {
  if (input === null || typeof input === "boolean") return input;
  if (typeof input === "string") return isStorableText(input) ? input : reading.fail("invalid_value", UNSTORABLE_TEXT);
  if (typeof input === "number") {
    return Number.isFinite(input) ? input + 0 : reading.fail("invalid_value", "must hold only finite numbers");
  }
  if (!Array.isArray(input) && !isPlainObject(input)) {
    return reading.fail("invalid_type", "must hold only JSON: objects, arrays, strings, numbers, booleans and null");
  }
  if (depth === MAX_JSON_DEPTH) return reading.fail("invalid_value", `must be at most ${MAX_JSON_DEPTH} levels deep`);

  const entries: [string, Json][] = [];
  for (const [key, member] of Array.isArray(input) ? input.entries() : Object.entries(input)) {
    // As in `JSON.stringify`, an undefined property is an absent one.
    if (typeof key === "string" && member === undefined) continue;
    if (typeof key === "string" && !isStorableText(key))
      return reading.fail("invalid_value", `keys ${UNSTORABLE_TEXT}`);
    const value = readJson(member, reading, depth + 1);
    if (value === INVALID) return INVALID;
    entries.push([String(key), value]);
  }
  return Object.freeze(Array.isArray(input) ? entries.map(([, value]) => value) : Object.fromEntries(entries));
}

export const jsonType: FieldType<Json> = {
  kind: "json",
  column: "jsonb",
  read: (input, reading) => readJson(input, reading, 0),
  encode: asIs,
};
