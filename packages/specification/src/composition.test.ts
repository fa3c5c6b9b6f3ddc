import { describe, expect, it } from "vitest";
import { allOf, anyOf, not, specification, type Violation, where } from "./index.js";

type Count = { n: number };
const positive = where<Count>({ n: { gt: 0 } }).otherwise("not_positive", "must be positive");
const small = where<Count>({ n: { lt: 10 } }).otherwise("not_small", "must be small");
const even = specification({ code: "odd", message: "must be even", test: ({ n }: Count) => n % 2 === 0 });
const codes = (violations: readonly Violation[]) => violations.map(({ code }) => code);

describe("allOf", () => {
  it("reports every broken rule at once, in order", () => {
    expect(codes(allOf(positive, small, even).evaluate({ n: -1 }))).toEqual(["not_positive", "odd"]);
    expect([2, 3].map((n) => allOf(positive, even).isSatisfiedBy({ n }))).toEqual([true, false]);
  });

  it("is satisfied when it has no rules", () => {
    const none: (typeof positive)[] = [];
    expect([allOf(...none).evaluate({ n: 0 }), allOf(...none).toFilter()]).toEqual([[], { $and: [] }]);
  });
});

describe("anyOf", () => {
  it("reports nothing when one rule holds, and all of them when none does", () => {
    expect(anyOf(positive, even).evaluate({ n: -2 })).toEqual([]);
    expect(codes(anyOf(positive, even).evaluate({ n: -1 }))).toEqual(["not_positive", "odd"]);
    expect([-2, -1].map((n) => anyOf(positive, even).isSatisfiedBy({ n }))).toEqual([true, false]);
  });

  it("fails when it has no rules, as its filter does", () => {
    const none = anyOf(...([] as (typeof positive)[]));
    expect(codes(none.evaluate({ n: 1 }))).toEqual(["no_alternative"]);
    expect([none.isSatisfiedBy({ n: 1 }), none.toFilter()]).toEqual([false, { $or: [] }]);
  });
});

describe("not", () => {
  it("fails with its own code exactly when the rule holds", () => {
    const odd = not(even, { code: "even", message: "must be odd" });
    expect(odd.evaluate({ n: 1 })).toEqual([]);
    expect(odd.evaluate({ n: 2 })).toEqual([{ code: "even", message: "must be odd", path: [], details: {} }]);
  });

  it("needs a failure of its own", () => {
    expect(() => not(even, undefined as never)).toThrow(/needs a code/);
  });
});

describe("a composite", () => {
  const failure = { code: "x", message: "x" };

  it("searches by the filters of its parts", () => {
    expect(allOf(positive, anyOf(not(small, failure))).toFilter()).toEqual({
      $and: [{ n: { gt: 0 } }, { $or: [{ $not: { n: { lt: 10 } } }] }],
    });
  });

  it("cannot search when one part cannot", () => {
    for (const spec of [allOf(positive, even), anyOf(positive, even), not(even, failure)]) {
      expect(spec).not.toHaveProperty("toFilter");
    }
  });

  it("says what to do with a part that is not a rule", () => {
    expect(() => allOf(undefined as never)).toThrow(/import cycle/);
    expect(() => anyOf(where({}) as never)).toThrow(/\.otherwise/);
    expect(() => not((() => even) as never, failure)).toThrow(/Call a rule that has parameters/);
  });
});
