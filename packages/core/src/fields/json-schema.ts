import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { encodeValue } from "./encoding.js";
import type { FieldKind, FieldSpec, JsonSchema, Member, SchemaOptions } from "./field-type.js";
import { INVALID, Reading } from "./reading.js";

const NUMBER_KEYWORDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "enum"];

/** The kinds whose value is its own JSON form, so that a check of one is a check of the other. */
const CONSTRAINABLE: Partial<Record<FieldKind, { base: v.GenericSchema; keywords: readonly string[] }>> = {
  string: { base: v.string(), keywords: ["minLength", "maxLength", "pattern", "format", "enum"] },
  integer: { base: v.number(), keywords: NUMBER_KEYWORDS },
  float: { base: v.number(), keywords: NUMBER_KEYWORDS },
  array: { base: v.array(v.unknown()), keywords: ["minItems", "maxItems"] },
};

/** What JSON Schema cannot express is left out. */
export function convertSchema(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, {
    target: "draft-2020-12",
    errorMode: "ignore",
    typeMode: "input",
  });
  // The library's type has no index signature, but what it returns is JSON.
  return converted as JsonSchema;
}

function constraints({ type, checks }: FieldSpec): JsonSchema {
  const constrainable = CONSTRAINABLE[type.kind];
  if (!constrainable) return {};
  // A pattern has no flags, so that of a case-blind expression would refuse valid input.
  const expressible = checks.filter(
    (check) => check.type !== "regex" || /^u?$/.test(Reflect.get(check, "requirement").flags),
  );
  const converted = convertSchema(v.pipe(constrainable.base, ...expressible));
  return Object.fromEntries(Object.entries(converted).filter(([keyword]) => constrainable.keywords.includes(keyword)));
}

function constantDefault(spec: FieldSpec): JsonSchema {
  if (spec.default === undefined || typeof spec.default === "function" || spec.sensitive) return {};
  const value = new Reading({ mode: "input" }).field(spec, undefined);
  return value === INVALID ? {} : { default: encodeValue(spec, value, { sensitive: "omit" }) };
}

/** JSON Schema 2020-12 for a field's JSON form. */
export function schemaOf(spec: FieldSpec, options: SchemaOptions): JsonSchema {
  const forInput = options.direction === "input";
  const schema = { ...spec.type.schema(options), ...(forInput && constraints(spec)) };
  return {
    ...(spec.nullable ? { anyOf: [schema, { type: "null" }] } : schema),
    ...(spec.description !== undefined && { description: spec.description }),
    ...(forInput && constantDefault(spec)),
  };
}

export function membersSchema(members: readonly Member[], options: SchemaOptions): JsonSchema {
  const shown = members.filter(([, spec]) => !(spec.sensitive && options.sensitive === "omit"));
  const required = shown.filter(
    ([, spec]) => options.direction === "output" || (!spec.nullable && spec.default === undefined),
  );
  return {
    type: "object",
    properties: Object.fromEntries(shown.map(([key, spec]) => [key, schemaOf(spec, options)])),
    ...(required.length > 0 && { required: required.map(([key]) => key) }),
    // Outputs stay open, so that a client holding an older schema accepts a new field.
    ...(options.direction === "input" && { additionalProperties: false }),
  };
}
