import { definitionError } from "../errors/making-errors.js";
import { isPlainObject } from "../values/json.js";
import { objectType } from "./collection-types.js";
import { type Field, type Fields, fieldOf } from "./field.js";
import { FieldSet } from "./field-set.js";
import { specOf } from "./field-spec.js";
import { type FieldSpec, type FieldType, INVALID } from "./field-type.js";
import { enumType } from "./scalar-types.js";

/** The fields of each variant, its tag included. */
export type Variants<Tag extends string, V extends Record<string, Fields>> = {
  [K in keyof V & string]: { [T in Tag]: Field<K> } & V[K];
}[keyof V & string];

export function unionType(tag: string, declared: Readonly<Record<string, Fields>>): FieldType<object> {
  const [first, ...others] = isPlainObject(declared) && typeof tag === "string" ? Object.keys(declared) : [];
  if (first === undefined)
    throw definitionError('field.union() takes a tag and variants: field.union("kind", { card: {} }).');
  const tags = specOf(enumType([first, ...others]));
  const variants = new Map<string, FieldSpec>();
  for (const [name, own] of Object.entries(declared)) {
    const owner = `field.union(), in "${name}"`;
    FieldSet.check(owner, own, "part");
    if (tag in own) throw definitionError(`${owner}: "${tag}" is the tag, and cannot also name a field.`);
    variants.set(name, specOf(objectType({ [tag]: fieldOf(enumType([name])), ...own })));
  }
  const variantOf = (value: unknown) => variants.get(Object(value)[tag]) ?? tags;
  return {
    kind: "union",
    column: "jsonb",
    unquotes: true,
    tag,
    variants,
    read(input, reading) {
      if (typeof input !== "object" || Array.isArray(input)) return reading.fail("invalid_type", "must be an object");
      if (reading.member(tag, tags, Object(input)[tag]) === INVALID) return INVALID;
      // Each variant is an object.
      return variantOf(input).type.read(input, reading) as object;
    },
    originOf: (record) => variantOf(record).type.originOf?.(record),
    encode: (record, options) => variantOf(record).encode(record, options),
  };
}
