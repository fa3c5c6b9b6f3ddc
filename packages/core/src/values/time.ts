/** Fixed-width UTC, `2026-12-25T17:09:27.123456Z`, so `===` and `<` are correct. */
export type Instant = string & { readonly "~instant": true };
/** `2026-12-25`. */
export type PlainDate = string & { readonly "~date": true };
/** `17:09:27`, with up to six decimals and no trailing zero, so `===` and `<` are correct. */
export type PlainTime = string & { readonly "~time": true };
/** A date and a time in no time zone: `2026-12-25T17:09:27`. */
export type LocalDateTime = string & { readonly "~localDateTime": true };

// The casts in this file add those brands to text that has just been checked.

const DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
const TIME = /^([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:[.,](\d{1,9}))?)?$/;
const DATE_AND_TIME = /^(.{10})[Tt ](.{5,18})$/;
const INSTANT = /^(.{10})[Tt ]([\d:.,]{5,18}) ?(?:[Zz]|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?)$/;
const CANONICAL_INSTANT = /^\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{6}Z$/;
const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const twoDigitsAt = (text: string, at: number) => (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;

/** Every load runs this twice for each entity, so it makes no substrings. */
function isRealDay(isoText: string): boolean {
  const year = twoDigitsAt(isoText, 0) * 100 + twoDigitsAt(isoText, 2);
  const month = twoDigitsAt(isoText, 5);
  const day = twoDigitsAt(isoText, 8);
  const leapDay = month === 2 && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 1 : 0;
  return year >= 1 && day >= 1 && day <= (DAYS_IN_MONTH[month - 1] ?? 0) + leapDay;
}

export function parseDate(text: string): PlainDate | undefined {
  return DATE.test(text) && isRealDay(text) ? (text as PlainDate) : undefined;
}

export function parseTime(text: string): PlainTime | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;
  const [, hours, minutes, seconds = "00", decimals = ""] = match;
  const fraction = decimals.slice(0, 6).replace(/0+$/, "");
  return `${hours}:${minutes}:${seconds}${fraction && `.${fraction}`}` as PlainTime;
}

export function parseLocalDateTime(text: string): LocalDateTime | undefined {
  const [, date = "", rest = ""] = DATE_AND_TIME.exec(text) ?? [];
  const time = parseTime(rest);
  return time && parseDate(date) ? (`${date}T${time}` as LocalDateTime) : undefined;
}

export function parseInstant(text: string): Instant | undefined {
  if (CANONICAL_INSTANT.test(text)) return isRealDay(text) ? (text as Instant) : undefined;
  const [, date = "", rest = "", sign, hours = "0", minutes = "0"] = INSTANT.exec(text) ?? [];
  const time = parseTime(rest);
  if (!time || !parseDate(date)) return undefined;
  const offsetMs = (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  return format(Date.parse(`${date}T${time.slice(0, 8)}Z`) - offsetMs, time.slice(9));
}

function format(epochMs: number, decimals?: string): Instant | undefined {
  const date = new Date(epochMs);
  const year = date.getUTCFullYear();
  if (!(year >= 1 && year <= 9999)) return undefined;
  const iso = date.toISOString();
  return `${iso.slice(0, 20)}${(decimals ?? iso.slice(20, 23)).padEnd(6, "0")}Z` as Instant;
}

export function instantOfDate(date: Date): Instant | undefined {
  return format(date.getTime());
}

export function instantOfNanoseconds(epochNanoseconds: bigint): Instant | undefined {
  const SECOND = 1_000_000_000n;
  const fraction = ((epochNanoseconds % SECOND) + SECOND) % SECOND;
  return format(Number((epochNanoseconds - fraction) / 1_000_000n), String(fraction / 1000n).padStart(6, "0"));
}

// Formatting costs far more than reading the clock, and many calls fall within one millisecond.
let latest = { epochMs: Number.NaN, text: "" };

// The text has the width and the zone of an `Instant`.
export const instantAt = (epochMs: number): Instant => `${new Date(epochMs).toISOString().slice(0, -1)}000Z` as Instant;

/** Each tells how far ahead a test has put the clock of the app whose code is running, or else 0. */
export const clocksAhead: Set<() => number> = new Set();

/** The present instant. It reads the clock through `Date`, so fake timers apply, and inside an app so does `advanceTime`. */
export function now(): Instant {
  let epochMs = Date.now();
  for (const aheadMs of clocksAhead) epochMs += aheadMs();
  if (epochMs !== latest.epochMs) latest = { epochMs, text: instantAt(epochMs) };
  return latest.text as Instant;
}
