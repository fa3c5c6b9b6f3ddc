import { suggest } from "../errors/error-text.js";
import { definitionError } from "../errors/making-errors.js";
import type { Fields } from "./field.js";
import type { Key } from "./model-codec.js";
import { Reading } from "./reading.js";

const KEY_KINDS = ["string", "enum", "uuid", "ref", "integer", "bigint", "date", "time", "localDateTime", "instant"];

/** The key of a projection or a saga. Its canonical text is that of the field's JSON form. */
export function keyOf(owner: string, fields: Fields, name: string, maxBytes: number): Key {
  const spec = Object.hasOwn(fields, name) ? fields[name]?.["~spec"] : undefined;
  if (!spec) {
    throw definitionError(`${owner}: key must name one of its fields. ${suggest(String(name), Object.keys(fields))}`);
  }
  if (spec.nullable || !KEY_KINDS.includes(spec.type.kind)) {
    throw definitionError(
      `${owner}: the key "${name}" must not be nullable, and must be one of: ${KEY_KINDS.join(", ")}.`,
    );
  }
  const { type } = spec;
  return {
    name,
    parts: [name],
    spec,
    parse(given) {
      const value = type.read(given, new Reading({ mode: "stored" }));
      if (value === Reading.INVALID) {
        const digits = type.kind === "integer" && typeof given !== "number" && /^\s*-?\d{1,16}\s*$/.test(String(given));
        return digits && Number.isSafeInteger(Number(given)) ? String(Number(given)) : undefined;
      }
      const text = String(type.encode(value, {}));
      return text.length * 3 <= maxBytes || Buffer.byteLength(text) <= maxBytes ? text : undefined;
    },
  };
}
