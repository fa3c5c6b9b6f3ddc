import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import type { FieldKind, FieldSpec, JsonSchema } from "./field-type.js";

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

/** The keywords for a field's checks. */
export function constraints({ type, checks }: FieldSpec): JsonSchema {
  const constrainable = CONSTRAINABLE[type.kind];
  if (!constrainable) return {};
  // A pattern has no flags, so that of a case-blind expression would refuse valid input.
  const expressible = checks.filter(
    (check) => check.type !== "regex" || /^u?$/.test(Reflect.get(check, "requirement").flags),
  );
  const converted = convertSchema(v.pipe(constrainable.base, ...expressible));
  return Object.fromEntries(Object.entries(converted).filter(([keyword]) => constrainable.keywords.includes(keyword)));
}
