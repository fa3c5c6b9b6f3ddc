import { createHmac } from "node:crypto";
import type { Fields } from "@vicander/core";
import { FieldSet, type FieldSpec, isPlainObject } from "@vicander/core/internal";

const at = (holder: unknown, key: string): unknown => Reflect.get(Object(holder), key);

function ofMembers(members: FieldSet["members"], values: unknown, given: unknown): object {
  const meant = members.filter(([key, spec]) => {
    // A generated id or timestamp differs between two calls that said the same thing.
    const generated = typeof spec.default === "function" && typeof given === "object" && at(given, key) === undefined;
    // Leaving these out lets a retry match across a release that added a nullable field.
    const unset = at(values, key) === null && typeof spec.default !== "function";
    return !generated && !unset;
  });
  return Object.fromEntries(meant.map(([key, spec]) => [key, ofValue(spec, at(values, key), at(given, key))]));
}

function ofValue(spec: FieldSpec, value: unknown, sent: unknown): unknown {
  const { members, item } = spec.type;
  if (value === null || !(members || item)) return spec.encode(value);
  // An object or array that was read from a string was sent as JSON text.
  const given: unknown = typeof sent === "string" ? JSON.parse(sent) : sent;
  if (!item) return ofMembers(members ?? [], value, given);
  return Object.fromEntries(
    Object.entries(Object(value)).map(([key, child]) => [key, ofValue(item, child, at(given, key))]),
  );
}

function withSortedKeys(_: string, value: unknown): unknown {
  return isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/**
 * A hash of what the caller meant: `input` is `given` once read, so spelling and the order of keys do not count. It
 * depends on `key`, which is never stored, so that the table is no help in guessing a password that was in the input.
 */
export function fingerprint(key: string, fields: Fields, input: object, given: unknown): string {
  const text = JSON.stringify(ofMembers(FieldSet.of(fields).members, input, given ?? {}), withSortedKeys);
  return createHmac("sha256", key).update(text).digest("hex");
}
