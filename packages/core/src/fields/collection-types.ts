import { isPlainObject, isStorableText } from "../values/json.js";
import { copyValue } from "./encoding.js";
import type { Fields } from "./field.js";
import { FieldSet } from "./field-set.js";
import { type FieldSpec, type FieldType, INVALID } from "./field-type.js";
import { UNSTORABLE_TEXT } from "./scalar-types.js";

type Dictionary = Readonly<Record<string, unknown>>;

function mapValues<T>(map: Dictionary, change: (value: unknown) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value)]));
}

export function arrayType(item: FieldSpec): FieldType<readonly unknown[]> {
  return {
    kind: "array",
    // A getter, because a lazy ref does not know its column yet.
    get column() {
      return item.type.scalar || item.type.kind === "binary" ? `${item.type.column}[]` : "jsonb";
    },
    unquotes: true,
    item,
    read(input, reading) {
      if (!Array.isArray(input)) return reading.fail("invalid_type", "must be an array");
      const values: unknown[] = [];
      for (let index = 0; index < input.length; index++) values.push(reading.member(index, item, input[index]));
      return values.includes(INVALID) ? INVALID : Object.freeze(values);
    },
    encode: (values, options) => values.map((value) => item.encode(value, options)),
    ...(item.type.copy && { copy: (values) => Object.freeze(values.map((value) => copyValue(item, value))) }),
  };
}

export function mapType(item: FieldSpec): FieldType<Dictionary> {
  return {
    kind: "map",
    column: "jsonb",
    unquotes: true,
    item,
    read(input, reading) {
      if (!isPlainObject(input)) return reading.fail("invalid_type", "must be an object");
      if (!Object.keys(input).every(isStorableText)) return reading.fail("invalid_value", `keys ${UNSTORABLE_TEXT}`);
      const entries = Object.entries(input).map(([key, value]) => [key, reading.member(key, item, value)] as const);
      return entries.some(([, value]) => value === INVALID) ? INVALID : Object.freeze(Object.fromEntries(entries));
    },
    encode: (map, options) => mapValues(map, (value) => item.encode(value, options)),
    ...(item.type.copy && { copy: (map) => Object.freeze(mapValues(map, (value) => copyValue(item, value))) }),
  };
}

export function objectType(fields: Fields): FieldType<Dictionary> {
  const set = FieldSet.of(fields);
  // Setting an array reads its records anew, and a save must still tell which stored one each is.
  const origins = new WeakMap<object, object>();
  return {
    kind: "object",
    column: "jsonb",
    unquotes: true,
    members: set.members,
    read(input, reading) {
      if (!reading.ignoreUnknown && !isPlainObject(input)) return reading.fail("invalid_type", "must be an object");
      const values = set.readWith(reading, input);
      if (values === INVALID) return INVALID;
      const record = set.seal(values);
      if (isPlainObject(input) && Object.isFrozen(input)) origins.set(record, origins.get(input) ?? input);
      return record;
    },
    originOf: (record) => origins.get(record),
    encode: (record, options) => set.encode(record, options),
  };
}
