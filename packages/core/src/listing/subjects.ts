import { definitionError } from "../errors/making-errors.js";
import { specOf } from "../fields/field-spec.js";
import { type FieldType, INVALID } from "../fields/field-type.js";
import { jsonType } from "../fields/json-type.js";
import { modelCodecOf } from "../fields/model-codec.js";
import { Reading } from "../fields/reading.js";
import { asIs, bigintType, booleanType, decimalType, floatType, stringType, uuidType } from "../fields/scalar-types.js";
import { instantType, localDateTimeType, timeType } from "../fields/time-types.js";
import { isBuiltIn } from "../values/built-ins.js";
import { Decimal } from "../values/decimal.js";
import { type Columns, columnsOf } from "./columns.js";
import { checkFilter } from "./filter.js";
import { holds } from "./in-memory.js";

/** Types whose values are strings with more than one spelling. */
const RESPELLED: readonly FieldType[] = [instantType, uuidType, localDateTimeType, timeType];
/** A null says nothing of its field's type, and is never compared with the operand. */
const typeOfNull: FieldType = { ...stringType, read: asIs };

/**
 * Whether a subject matches a filter, which is checked as `list()` checks it. A model's fields are declared; for any
 * other object, such as a projection's row, each field's type is taken from the value it holds.
 */
export function satisfiesFilter(subject: unknown, filter: unknown): boolean {
  if (typeof subject !== "object" || subject === null) {
    throw definitionError("where() tests the fields of an object. For a single value, use specification().");
  }
  const codec = modelCodecOf(subject.constructor);
  const columns = codec ? columnsOf(codec) : inferColumns(subject);
  return holds(subject, checkFilter(filter, columns), columns);
}

function inferColumns(subject: object): Columns {
  return new Map(Object.entries(subject).map(([name, value]) => [name, specOf(inferType(value))]));
}

function inferType(value: unknown): FieldType {
  if (value === null || value === undefined) return typeOfNull;
  if (typeof value === "string") return textLike(value);
  if (typeof value === "number") return floatType;
  if (typeof value === "bigint") return bigintType;
  if (typeof value === "boolean") return booleanType;
  return value instanceof Decimal ? decimalType : jsonType;
}

/** Text that is exactly how we write an instant, a UUID or a time is compared as one, with an operand that is one too. */
function textLike(value: string): FieldType {
  return {
    ...stringType,
    read(input, reading) {
      const trial = new Reading({ mode: "json" });
      // A `Date` has only one meaning, whatever the text looks like.
      const type = isBuiltIn(input, "Date") ? instantType : RESPELLED.find((type) => type.read(value, trial) === value);
      const respelled = type ? type.read(input, trial) : INVALID;
      return respelled === INVALID ? stringType.read(input, reading) : respelled;
    },
  };
}
