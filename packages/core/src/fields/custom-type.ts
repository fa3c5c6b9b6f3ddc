import type * as v from "valibot";
import { clip } from "../errors/error-text.js";
import { definitionError } from "../errors/making-errors.js";
import type { Json } from "../values/json.js";
import { type FieldType, INVALID } from "./field-type.js";
import { jsonType } from "./json-type.js";

export const NOT_ACCEPTED = "is not a value that its type accepts";

const NOT_TEXT = /^(number|boolean|Object|Array|null|undefined|true|false|-?[\d.]+|)$/;

function refusesStrings(schema: v.GenericSchema): boolean {
  if ("wrapped" in schema) return refusesStrings(Object(schema.wrapped));
  return schema.expects.split(/[()|& ]+/).every((expected) => NOT_TEXT.test(expected));
}

export interface CustomCodec<Wire extends Json, Value> {
  /** The PostgreSQL type of the column. It must be able to parse the JSON form's text, or be `jsonb`. */
  column: string;
  /** From the JSON form to the value. It also runs on loading, so put rules that may tighten in `.check()`. */
  decode: v.GenericSchema<Wire, Value>;
  encode: (value: Value) => NoInfer<Wire>;
}

export function customType<Wire extends Json, Value>({
  column,
  decode,
  encode,
}: CustomCodec<Wire, Value>): FieldType<Value> {
  if (!/^[a-z_][\w .]*(\(\d+(, ?\d+)?\))?[a-z ]*(\[\])?$/i.test(column)) {
    throw definitionError(
      `field.custom(): ${JSON.stringify(column)} is not a PostgreSQL type, such as "text" or "numeric(9, 2)".`,
    );
  }
  if (decode?.kind !== "schema" || decode.async)
    throw definitionError(
      "field.custom(): decode must be a synchronous Valibot schema. For another library's, use field.schema().",
    );
  // Through its own method, so that a bundle with no custom field holds none of Valibot. That is never async.
  const decoded = (wire: unknown) =>
    decode["~standard"].validate(wire) as { value: Value; issues?: v.BaseIssue<unknown>[] };
  return {
    kind: "custom",
    column,
    unquotes: refusesStrings(decode),
    read(input, reading) {
      try {
        // The trip through the JSON form is the only test of an input that the codec offers, and it makes a copy.
        const encoded = reading.mode === "input" ? encode(input as Value) : input;
        if (encoded === undefined) return reading.fail("invalid_type", NOT_ACCEPTED);
        const wire = jsonType.read(encoded, reading);
        if (wire === INVALID) return INVALID;
        const result = decoded(wire);
        if (!result.issues) return result.value;
        return reading.adopt(
          result.issues.map(({ kind, message }) => ({
            code: kind === "schema" ? "invalid_type" : "invalid_value",
            message: clip(message, 300),
            path: [],
            details: {},
          })),
        );
      } catch {
        // Constructors such as `URL` throw on bad input, with the input in the message.
        return reading.fail("invalid_value", NOT_ACCEPTED);
      }
    },
    encode,
    foreign: decode,
    copy: (value) => (typeof value === "object" ? decoded(encode(value)).value : value),
  };
}
