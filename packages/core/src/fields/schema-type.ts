import type { StandardSchemaV1 } from "@standard-schema/spec";
import { clip } from "../errors/error-text.js";
import { InfrastructureError, type Violation } from "../errors/errors.js";
import { definitionError } from "../errors/making-errors.js";
import { NOT_ACCEPTED } from "./custom-type.js";
import { type FieldType, INVALID } from "./field-type.js";
import { jsonType } from "./json-type.js";
import { toJson } from "./to-json.js";

type Standard = StandardSchemaV1.Props;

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
  return {
    kind: "schema",
    // It is refused wherever there is a column.
    column: "jsonb",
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
    foreign: schema,
  };
}
