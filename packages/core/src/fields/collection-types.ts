import { isPlainObject, isStorableText } from "../values/json.js";
import { copyValue, encodeValue } from "./encoding.js";
import type { FieldSpec, FieldType } from "./field-type.js";
import { schemaOf } from "./json-schema.js";
import { INVALID } from "./reading.js";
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
    encode: (values, options) => values.map((value) => encodeValue(item, value, options)),
    schema: (options) => ({ type: "array", items: schemaOf(item, options) }),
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
    encode: (map, options) => mapValues(map, (value) => encodeValue(item, value, options)),
    schema: (options) => ({ type: "object", additionalProperties: schemaOf(item, options) }),
    ...(item.type.copy && { copy: (map) => Object.freeze(mapValues(map, (value) => copyValue(item, value))) }),
  };
}
