import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { field, now } from "../index.js";

const read = (type: string, input: unknown) => field[type]()["~spec"].read(input, { mode: "input" });

afterEach(() => void vi.useRealTimers());

it.each([
  ["date", " 2024-02-29 ", "2024-02-29"],
  ["date", "2000-02-29", "2000-02-29"],
  ["time", "09:30", "09:30:00"],
  ["time", "09:30:05,1200", "09:30:05.12"],
  ["time", "23:59:59.999999999", "23:59:59.999999"],
  ["localDateTime", "2026-12-25 17:30", "2026-12-25T17:30:00"],
  ["instant", "2026-12-25T17:30Z", "2026-12-25T17:30:00.000000Z"],
  ["instant", "2027-01-01 00:30:00.123456+01", "2026-12-31T23:30:00.123456Z"],
  ["instant", "2026-12-25t17:30:00.5 -0530", "2026-12-25T23:00:00.500000Z"],
  ["instant", "0001-01-01T00:00:00Z", "0001-01-01T00:00:00.000000Z"],
  ["instant", new Date(1500), "1970-01-01T00:00:01.500000Z"],
  ["instant", { epochNanoseconds: -1_500n }, "1969-12-31T23:59:59.999998Z"],
])("reads the %s %o", (type, given, expected) => {
  expect(read(type, given).unwrap()).toBe(expected);
});

it.each([
  ["date", "2026-02-29"],
  ["date", "1900-02-29"],
  ["date", "0000-01-01"],
  ["date", "2026-13-01"],
  ["date", "01/02/2026"],
  ["time", "24:00"],
  ["time", "23:59:60"],
  ["time", "5pm"],
  ["localDateTime", "2026-12-25T17:30Z"],
  ["localDateTime", "2026-04-31T17:30"],
  ["instant", "2026-12-25T17:30"],
  ["instant", "2026-02-30T00:00:00.000000Z"],
  ["instant", "9999-12-31T23:30-01:00"],
  ["instant", new Date(Number.NaN)],
  ["instant", { epochNanoseconds: 10n ** 30n }],
])("refuses the %s %o", (type, given) => {
  expect(read(type, given).error.violations).toMatchObject([{ code: "invalid_value" }]);
});

it("orders instants and times as text in the order of time", () => {
  const date = fc.date({ min: new Date("0001-01-01"), max: new Date("9999-12-31"), noInvalidDate: true });
  const timeOf = (at: Date) => read("time", at.toISOString().slice(11, 23)).unwrap();
  const sinceMidnight = (at: Date) => Date.parse(`1970-01-01${at.toISOString().slice(10)}`);
  fc.assert(
    fc.property(date, date, (a, b) => {
      expect(read("instant", a).unwrap() < read("instant", b).unwrap()).toBe(a < b);
      expect(timeOf(a) < timeOf(b)).toBe(sinceMidnight(a) < sinceMidnight(b));
    }),
    { seed: 1 },
  );
});

it("follows a fake clock", () => {
  vi.useFakeTimers({ now: new Date("2030-01-02T03:04:05.678Z") });
  expect(now()).toBe("2030-01-02T03:04:05.678000Z");
  vi.advanceTimersByTime(1);
  expect(now()).toBe("2030-01-02T03:04:05.679000Z");
});
