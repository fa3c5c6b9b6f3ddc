import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import type * as v from "valibot";
import { clip } from "../errors/error-text.js";
import { InfrastructureError, type Violation } from "../errors/errors.js";
import { definitionError } from "../errors/making-errors.js";
import { NOT_ACCEPTED } from "./custom-type.js";
import { type FieldType, INVALID, type JsonSchema } from "./field-type.js";
import { jsonType } from "./json-type.js";
import { jsonSchemaRefusesStrings, valibotRefusesStrings } from "./refusing-strings.js";
import { toJson } from "./to-json.js";

type Standard = StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props>;

/** Without these, one part that JSON Schema cannot express would cost the whole description. */
const LEAVE_OUT: Record<string, Record<string, unknown>> = {
  zod: { unrepresentable: "any" },
  arktype: { fallback: ({ base }: { base: unknown }) => base },
};

function ownJsonSchema({ jsonSchema, vendor }: Standard): JsonSchema | undefined {
  try {
    // The standard types it loosely, but it is JSON.
    return jsonSchema?.input({ target: "draft-2020-12", libraryOptions: LEAVE_OUT[vendor] }) as JsonSchema | undefined;
  } catch {
    // This is how a library says that it has none.
    return undefined;
  }
}

function violationOf({ message, path = [] }: StandardSchemaV1.Issue): Violation {
  const keys = Array.from(path, (step) => (typeof step === "object" ? step.key : step));
  return {
    code: "invalid_value",
    message: clip(message, 300),
    path: keys.map((key) => (typeof key === "number" ? key : clip(String(key), 100))),
    details: {},
  };
}

/** `undefined` if the schema answers with a promise. */
function validate(standard: Standard, input: unknown): StandardSchemaV1.Result<unknown> | undefined {
  try {
    const result = standard.validate(input);
    if (!("then" in result)) return result;
    // Nothing waits for it, and its rejection would end the process.
    result.then(undefined, () => {});
    return undefined;
  } catch {
    // A transformation such as `new URL()` throws on bad input, with the input in the message.
    return { issues: [{ message: NOT_ACCEPTED }] };
  }
}

function standardOf(schema: StandardSchemaV1): Standard {
  const standard = schema?.["~standard"];
  if (standard?.version !== 1)
    throw definitionError(
      "field.schema() takes a Standard Schema, such as one of Zod 3.24 or later, ArkType or Valibot.",
    );
  // Read as a foreign schema, a model's sensitive fields would go unnoticed.
  if (standard.vendor === "vicander") throw definitionError("field.schema() was given a model. Use field.one(Model).");
  if (standard.vendor === "valibot" && Reflect.get(schema, "async"))
    throw definitionError("field.schema() takes no asynchronous schema. Move the check that waits into execute.");
  return standard;
}

export function schemaType(schema: StandardSchemaV1): FieldType {
  const standard = standardOf(schema);
  // Valibot's JSON Schema comes from a package of its own. Its wrapper for that is no schema of Valibot's any more.
  const valibot = standard.vendor === "valibot" && "~run" in schema ? (schema as v.GenericSchema) : undefined;
  let unquotes: boolean | undefined;
  return {
    kind: "schema",
    // It is refused wherever there is a column.
    column: "jsonb",
    // Late, as a recursive schema is not whole until its declaration is.
    get unquotes() {
      unquotes ??= valibot ? valibotRefusesStrings(valibot) : jsonSchemaRefusesStrings(ownJsonSchema(standard) ?? {});
      return unquotes;
    },
    isOptional() {
      const result = validate(standard, undefined);
      return result !== undefined && !result.issues;
    },
    read(input, reading) {
      // The limit on depth keeps a recursive schema from running out of stack.
      if (reading.mode !== "input" && input !== undefined && jsonType.read(input, reading) === INVALID) return INVALID;
      const result = validate(standard, input);
      if (!result) {
        throw new InfrastructureError(
          "async_schema",
          `The field.schema() of "${reading.place}" answered with a promise: it is asynchronous, or one of its functions threw. Move the check that waits into execute, and report bad input as an issue.`,
        );
      }
      if (!result.issues) return result.value;
      if (input === undefined) return reading.fail("required", "is required");
      return reading.adopt(Array.from(result.issues, violationOf));
    },
    // Only for finding secrets and for showing: nothing can read it back.
    encode: toJson,
    schema: ({ converter }) =>
      valibot ? converter.valibot(valibot) : converter.embeddable(ownJsonSchema(standard) ?? {}),
  };
}
