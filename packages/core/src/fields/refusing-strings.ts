import type * as v from "valibot";
import type { JsonSchema } from "./field-type.js";

// Where a schema takes no string, a string in its place can only be quoted JSON.

const NOT_TEXT = /^(number|boolean|Object|Array|null|undefined|true|false|-?[\d.]+|)$/;

export function valibotRefusesStrings(schema: v.GenericSchema): boolean {
  if ("wrapped" in schema) return valibotRefusesStrings(Object(schema.wrapped));
  return schema.expects.split(/[()|& ]+/).every((expected) => NOT_TEXT.test(expected));
}

export function jsonSchemaRefusesStrings(document: JsonSchema): boolean {
  const refuses = (schema: JsonSchema, followed: readonly unknown[]): boolean => {
    const { type, anyOf, oneOf, allOf, $ref, enum: values = "const" in schema ? [schema.const] : undefined } = schema;
    const inside = (branch: JsonSchema) => refuses(branch, [...followed, $ref]);
    const branches = anyOf ?? oneOf;
    if (type) return ![type].flat().includes("string");
    if (Array.isArray(values)) return values.every((value) => typeof value !== "string");
    if (Array.isArray(branches)) return branches.every(inside);
    if (Array.isArray(allOf)) return allOf.some(inside);
    if (typeof $ref !== "string" || followed.includes($ref)) return false;
    return inside(Object(document.$defs)[$ref.replace("#/$defs/", "")] ?? {});
  };
  return refuses(document, []);
}
