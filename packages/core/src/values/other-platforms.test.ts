import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";
import { field } from "../index.js";
import { describeError, FieldSet } from "../internal.js";

const read = (of, input, mode = "input") => of["~spec"].read(input, { mode });

test("values from another realm, as under Jest, are taken for what they are", () => {
  const [date, bytes, set, map, error] = runInNewContext(
    `[new Date(0), Uint8Array.of(1), new Set([1]), new Map([["a", 1]]), new RangeError("far")]`,
  );
  expect(read(field.instant(), date).value).toBe(read(field.instant(), new Date(0)).unwrap());
  expect(read(field.binary(), bytes).value).toEqual(Uint8Array.of(1));
  expect(FieldSet.encodeUndeclared([bytes, set, map])).toEqual(["AQ==", [1], { a: 1 }]);
  expect(describeError(error)).toBe("RangeError: far");
});

test.each(["", "AQ", "AQ==", "+/+/", "-_-_", "AQID\nBA==", "A", "A?=="])(
  "base64 %j means the same where there is no Buffer",
  (text) => {
    const roundTrip = () => {
      const { value } = read(field.binary(), text, "json");
      return value && [value, field.binary()["~spec"].encode(value)];
    };
    const expected = roundTrip();
    vi.stubGlobal("Buffer", undefined);
    try {
      expect(roundTrip()).toEqual(expected);
    } finally {
      vi.unstubAllGlobals();
    }
  },
);
