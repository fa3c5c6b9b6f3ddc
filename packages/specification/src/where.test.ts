import { describe, expect, it } from "vitest";
import { Decimal, type Filter, where } from "./index.js";

const row = {
  id: "0198c0de-0000-7000-8000-00000000abcd",
  name: "Straße 100%_\\ 😀",
  note: null as string | null,
  count: 5,
  big: 2n ** 53n + 1n,
  price: Decimal.from("9.90"),
  done: false,
  at: "2026-12-25T17:00:00.000001Z",
  opens: "09:00:00",
  tags: ["a"],
};
const holds = (filter: unknown, subject: unknown = row) =>
  where(filter as Filter<unknown>)
    .otherwise("no", "no")
    .isSatisfiedBy(subject);
const name = (filter: unknown) =>
  JSON.stringify(filter, (_, value) => (typeof value === "bigint" ? `${value}n` : value));

describe("where, on a plain object", () => {
  it.each(
    (
      [
        [{}, true],
        [{ count: 5, done: false }, true],
        [{ count: 5, done: true }, false],
        [{ count: { gte: 5, lte: 5, gt: 4.5, lt: "10" } }, true],
        [{ big: 2n ** 53n }, false],
        [{ big: { gt: "9007199254740992" } }, true],
        [{ price: "9.9" }, true],
        [{ price: { lt: Decimal.from("10") } }, true],
        [{ done: { lt: true } }, true],
        [{ id: row.id.toUpperCase() }, true],
        [{ id: "not an id" }, false],
        [{ at: "2026-12-25T18:00:00.000001+01:00" }, true],
        [{ at: { gt: new Date("2026-12-25T17:00:00Z") } }, true],
        [{ opens: "09:00" }, true],
        [{ note: null }, true],
        [{ note: { ne: "x", notIn: ["x"] } }, true],
        [{ note: { in: ["x", null] } }, true],
        [{ note: { gt: "" } }, false],
        [{ note: { like: "%" } }, false],
        [{ $not: { note: { gt: "" } } }, true],
        [{ name: { like: "Stra_e%_" } }, true],
        [{ name: { like: "stra%" } }, false],
        [{ name: { ilike: "sTRA%" } }, true],
        [{ name: { like: "%\\\\ _" } }, true],
        [{ name: { contains: "E 100%_\\" } }, true],
        [{ name: { contains: "S%e" } }, false],
        [{ $or: [{ count: 1 }, { $and: [{ count: { in: [5] } }] }] }, true],
      ] as const
    ).map(([filter, expected]) => [name(filter), expected, filter] as const),
  )("%s is %s", (_, expected, filter) => {
    expect(holds(filter)).toBe(expected);
  });

  it("reports the failure it was given", () => {
    expect(where<typeof row>({ done: true }).otherwise("open", "Still open").evaluate(row)).toEqual([
      { code: "open", message: "Still open", path: [], details: {} },
    ]);
  });

  it("calls a filter function at each use", () => {
    let limit = 5;
    const within = where<typeof row>(() => ({ count: { lte: limit } })).otherwise("over", "");
    expect(within.isSatisfiedBy(row)).toBe(true);
    limit = 4;
    expect([within.isSatisfiedBy(row), within.toFilter()]).toEqual([false, { count: { lte: 4 } }]);
  });

  it("answers a pattern that would keep a backtracking matcher busy for ever", () => {
    expect(holds({ name: { like: `${"%a".repeat(200)}b` } }, { name: "a".repeat(5000) })).toBe(false);
  });

  it.each([{ cuont: 5 }, { count: undefined }, { note: undefined }, { count: "many" }, { tags: "a" }])(
    "throws invalid_filter for %o, as a search would",
    (filter) => {
      expect(() => holds(filter)).toThrow(expect.objectContaining({ code: "invalid_filter" }));
    },
  );

  it("refuses a subject that has no fields", () => {
    expect(() => holds({}, "text")).toThrow(/use specification\(\)/);
  });
});
