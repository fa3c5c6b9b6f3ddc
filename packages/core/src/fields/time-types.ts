import { isBuiltIn } from "../values/built-ins.js";
import {
  type Instant,
  instantOfDate,
  instantOfNanoseconds,
  type LocalDateTime,
  type PlainDate,
  type PlainTime,
  parseDate,
  parseInstant,
  parseLocalDateTime,
  parseTime,
} from "../values/time.js";
import type { FieldKind, FieldType, Invalid, JsonSchema } from "./field-type.js";
import { asIs } from "./scalar-types.js";

const TIME_PATTERN = "[0-9]{2}:[0-9]{2}(:[0-9]{2}([.,][0-9]+)?)?";
const DATE_AND_TIME_PATTERN = `^[0-9]{4}-[0-9]{2}-[0-9]{2}[Tt ]${TIME_PATTERN}`;

function isoText<T extends string>(
  kind: FieldKind,
  column: string,
  parse: (text: string) => T | undefined,
  message: string,
  schema: JsonSchema,
): FieldType<T> {
  return {
    kind,
    column,
    scalar: true,
    read(input, reading) {
      if (typeof input !== "string") return reading.fail("invalid_type", message);
      return parse(input.trim()) ?? reading.fail("invalid_value", message);
    },
    encode: asIs,
    schema: () => ({ type: "string", ...schema }),
  };
}

export const dateType: FieldType<PlainDate> = isoText(
  "date",
  "date",
  parseDate,
  'must be a real date, year first, such as "2026-12-25"',
  { format: "date" },
);

// JSON Schema's `time` and `date-time` formats require an offset, so these two use patterns.
export const timeType: FieldType<PlainTime> = isoText(
  "time",
  "time(6)",
  parseTime,
  'must be a 24-hour time such as "17:30" or "17:30:05"',
  { pattern: `^${TIME_PATTERN}$` },
);

export const localDateTimeType: FieldType<LocalDateTime> = isoText(
  "localDateTime",
  "timestamp(6)",
  parseLocalDateTime,
  'must be a real date and time with no offset, such as "2026-12-25T17:30"',
  { pattern: `${DATE_AND_TIME_PATTERN}$` },
);

const instantText = isoText(
  "instant",
  "timestamptz(6)",
  parseInstant,
  'must be a real date and time with an offset, such as "2026-12-25T17:30:00Z"',
  { format: "date-time" },
);

export const instantType: FieldType<Instant> = {
  ...instantText,
  // The format demands seconds, which input may leave out.
  schema: (options) =>
    options.direction === "input"
      ? { type: "string", anyOf: [{ format: "date-time" }, { pattern: `${DATE_AND_TIME_PATTERN} ?[Zz+-]` }] }
      : instantText.schema(options),
  read(input, reading) {
    const outOfRange = (): Invalid => reading.fail("invalid_value", "must be a valid time in the years 1 to 9999");
    if (isBuiltIn(input, "Date")) return instantOfDate(input) ?? outOfRange();
    const nanoseconds: unknown = typeof input === "object" && input && Reflect.get(input, "epochNanoseconds");
    if (typeof nanoseconds === "bigint") return instantOfNanoseconds(nanoseconds) ?? outOfRange();
    return instantText.read(input, reading);
  },
};
