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
import type { FieldKind, FieldType, Invalid } from "./field-type.js";
import { asIs } from "./scalar-types.js";

function isoText<T extends string>(
  kind: FieldKind,
  column: string,
  parse: (text: string) => T | undefined,
  message: string,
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
  };
}

export const dateType: FieldType<PlainDate> = isoText(
  "date",
  "date",
  parseDate,
  'must be a real date, year first, such as "2026-12-25"',
);

export const timeType: FieldType<PlainTime> = isoText(
  "time",
  "time(6)",
  parseTime,
  'must be a 24-hour time such as "17:30" or "17:30:05"',
);

export const localDateTimeType: FieldType<LocalDateTime> = isoText(
  "localDateTime",
  "timestamp(6)",
  parseLocalDateTime,
  'must be a real date and time with no offset, such as "2026-12-25T17:30"',
);

const instantText = isoText(
  "instant",
  "timestamptz(6)",
  parseInstant,
  'must be a real date and time with an offset, such as "2026-12-25T17:30:00Z"',
);

export const instantType: FieldType<Instant> = {
  ...instantText,
  read(input, reading) {
    const outOfRange = (): Invalid => reading.fail("invalid_value", "must be a valid time in the years 1 to 9999");
    if (isBuiltIn(input, "Date")) return instantOfDate(input) ?? outOfRange();
    const nanoseconds: unknown = typeof input === "object" && input && Reflect.get(input, "epochNanoseconds");
    if (typeof nanoseconds === "bigint") return instantOfNanoseconds(nanoseconds) ?? outOfRange();
    return instantText.read(input, reading);
  },
};
