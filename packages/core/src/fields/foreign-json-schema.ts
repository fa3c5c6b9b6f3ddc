import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { faithful } from "./faithful-schema.js";
import type { FieldKind, FieldSpec, JsonSchema } from "./field-type.js";

const NUMBER_KEYWORDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "enum"];

/** The kinds whose value is its own JSON form, so that a check of one is a check of the other. */
const CONSTRAINABLE: Partial<Record<FieldKind, { base: v.GenericSchema; keywords: readonly string[] }>> = {
  string: { base: v.string(), keywords: ["minLength", "maxLength", "pattern", "format", "enum", "description"] },
  integer: { base: v.number(), keywords: NUMBER_KEYWORDS },
  float: { base: v.number(), keywords: NUMBER_KEYWORDS },
  array: { base: v.array(v.unknown()), keywords: ["minItems", "maxItems"] },
};

/** What JSON Schema cannot express is left out. */
function fromValibot(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(faithful(schema), {
    target: "draft-2020-12",
    errorMode: "ignore",
    typeMode: "input",
  });
  // The library's type has no index signature, but what it returns is JSON.
  return converted as JsonSchema;
}

export function constraints({ type, checks }: FieldSpec): JsonSchema {
  const constrainable = CONSTRAINABLE[type.kind];
  if (!constrainable) return {};
  const converted = fromValibot(v.pipe(constrainable.base, ...checks));
  return Object.fromEntries(Object.entries(converted).filter(([keyword]) => constrainable.keywords.includes(keyword)));
}

/** A recursive schema may refer to itself as `#`, which would lead to the root of the document that it is put in. */
function embeddable({ $schema: _, $id: __, ...document }: JsonSchema): JsonSchema {
  const $ref = "#/$defs/_self";
  const text = JSON.stringify(document);
  const renamed = text.replaceAll('"$ref":"#"', `"$ref":"${$ref}"`);
  if (renamed === text) return document;
  const { $defs, ...self } = JSON.parse(renamed);
  return { $ref, $defs: { ...$defs, _self: self } };
}

/** Without these, one part that JSON Schema cannot express would cost the whole description. */
const LEAVE_OUT: Record<string, Record<string, unknown>> = {
  zod: { unrepresentable: "any" },
  arktype: { fallback: ({ base }: { base: unknown }) => base },
};

function ownJsonSchema({
  jsonSchema,
  vendor,
}: StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props>): JsonSchema | undefined {
  try {
    // The standard types it loosely, but it is JSON.
    return jsonSchema?.input({ target: "draft-2020-12", libraryOptions: LEAVE_OUT[vendor] }) as JsonSchema | undefined;
  } catch {
    // This is how a library says that it has none.
    return undefined;
  }
}

export function fromForeign(schema: StandardSchemaV1): JsonSchema {
  const standard = schema["~standard"];
  const isValibot = standard.vendor === "valibot" && "~run" in schema;
  return isValibot ? fromValibot(Object(schema)) : embeddable(ownJsonSchema(standard) ?? {});
}
