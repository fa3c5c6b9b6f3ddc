import { definitionError } from "../errors/making-errors.js";
import { fromBase64, toBase64 } from "../values/base64.js";
import { isBuiltIn } from "../values/built-ins.js";
import { Decimal, MAX_DECIMAL_DIGITS, parseDecimal } from "../values/decimal.js";
import { isStorableText } from "../values/json.js";
import type { FieldType } from "./field-type.js";

export const UNSTORABLE_TEXT = "must not contain a NUL character or half of a surrogate pair";
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const INT64_LIMIT = 2n ** 63n;
/** Every decimal with this many significant digits survives a trip through a double. */
const EXACT_DOUBLE_DIGITS = 15;

export const asIs = <T>(value: T): T => value;

export const stringType: FieldType<string> = {
  kind: "string",
  column: "text",
  scalar: true,
  read(input, reading) {
    if (typeof input !== "string") return reading.fail("invalid_type", "must be a string");
    return isStorableText(input) ? input : reading.fail("invalid_value", UNSTORABLE_TEXT);
  },
  encode: asIs,
};

export function enumType<T extends string>(values: readonly T[]): FieldType<T> {
  const members = Array.isArray(values) ? [...new Set<T>(values)] : [];
  if (members.length === 0 || !members.every((value) => typeof value === "string" && isStorableText(value))) {
    throw definitionError('field.enum() takes one or more strings, such as field.enum(["open", "done"]).');
  }
  return {
    kind: "enum",
    column: "text",
    scalar: true,
    read: (input, reading) =>
      members.find((member) => member === input) ??
      reading.fail("invalid_type", `must be one of: ${members.join(", ")}`),
    encode: asIs,
    values: members,
  };
}

export const uuidType: FieldType<string> = {
  kind: "uuid",
  column: "uuid",
  scalar: true,
  read(input, reading) {
    const text = typeof input === "string" ? input.trim().toLowerCase() : "";
    return UUID.test(text) ? text : reading.fail("invalid_type", "must be a UUID");
  },
  encode: asIs,
};

// Adding 0 turns -0, which JSON cannot hold, into 0.

export const integerType: FieldType<number> = {
  kind: "integer",
  column: "bigint",
  scalar: true,
  unquotes: true,
  read(input, reading) {
    if (typeof input !== "number" || !Number.isInteger(input))
      return reading.fail("invalid_type", "must be a whole number");
    if (Number.isSafeInteger(input)) return input + 0;
    return reading.fail("invalid_value", `must be within ±${Number.MAX_SAFE_INTEGER}`);
  },
  encode: asIs,
};

export const floatType: FieldType<number> = {
  kind: "float",
  column: "double precision",
  scalar: true,
  unquotes: true,
  read(input, reading) {
    if (typeof input !== "number") return reading.fail("invalid_type", "must be a number");
    return Number.isFinite(input) ? input + 0 : reading.fail("invalid_value", "must be a finite number");
  },
  encode: asIs,
};

export const bigintType: FieldType<bigint> = {
  kind: "bigint",
  column: "bigint",
  scalar: true,
  read(input, reading) {
    const written = typeof input === "string" || Number.isSafeInteger(input) ? String(input).trim() : "";
    const value = reading.mode !== "input" && /^[+-]?\d{1,30}$/.test(written) ? BigInt(written) : input;
    if (typeof value !== "bigint") {
      return reading.fail(
        "invalid_type",
        reading.mode === "input" ? "must be a bigint" : 'must be digits in a string, such as "42"',
      );
    }
    return value >= -INT64_LIMIT && value < INT64_LIMIT ? value : reading.fail("invalid_value", "must fit in 64 bits");
  },
  encode: String,
};

export const decimalType: FieldType<Decimal> = {
  kind: "decimal",
  column: "numeric",
  scalar: true,
  read(input, reading) {
    const exactNumber =
      typeof input === "number" && reading.mode !== "input" && Number(input.toPrecision(EXACT_DOUBLE_DIGITS)) === input;
    const readable = exactNumber || typeof input === "string" || input instanceof Decimal;
    const text = readable ? parseDecimal(String(input).trim()) : undefined;
    // Made anew even of a `Decimal`, which may be a clone that can change and cannot calculate.
    if (text !== undefined) return Decimal.from(text);
    return reading.fail(
      "invalid_type",
      `must be a decimal in a string, such as "1234.5", with at most ${MAX_DECIMAL_DIGITS} digits on each side of the point`,
    );
  },
  encode: String,
};

export const booleanType: FieldType<boolean> = {
  kind: "boolean",
  column: "boolean",
  scalar: true,
  unquotes: true,
  read: (input, reading) =>
    typeof input === "boolean" ? input : reading.fail("invalid_type", "must be true or false"),
  encode: asIs,
};

export const binaryType: FieldType<Uint8Array> = {
  kind: "binary",
  column: "bytea",
  read(input, reading) {
    if (reading.mode === "input") {
      return isBuiltIn(input, "Uint8Array")
        ? new Uint8Array(input)
        : reading.fail("invalid_type", "must be a Uint8Array");
    }
    return (typeof input === "string" && fromBase64(input)) || reading.fail("invalid_type", "must be base64 text");
  },
  encode: toBase64,
  copy: (bytes) => bytes.slice(),
};
