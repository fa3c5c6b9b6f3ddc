import { type FieldSpec, jsonSchemaOf } from "@vicander/core/internal";

type JsonSchema = ReturnType<typeof jsonSchemaOf>;

function jsonSchemaRefusesStrings(document: JsonSchema): boolean {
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

const known = new WeakMap<object, boolean>();

/** Whether the field takes no string, so that a string in its place can only be quoted JSON. */
export function refusesStrings({ type }: FieldSpec): boolean {
  if (type.kind !== "schema") return type.unquotes === true;
  const refuses = known.get(type) ?? jsonSchemaRefusesStrings(jsonSchemaOf(type, { direction: "input" }));
  known.set(type, refuses);
  return refuses;
}
