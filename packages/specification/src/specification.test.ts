import { describe, expect, it, vi } from "vitest";
import { specification } from "./index.js";

const rule = { code: "blank", message: "must not be blank", test: (text: string) => text.trim() !== "" };

describe("specification", () => {
  it("reports nothing for a subject that satisfies it", () => {
    expect(specification(rule).evaluate("milk")).toEqual([]);
  });

  it("reports its code, message, details and field", () => {
    const fewItems = specification({
      code: "too_many",
      message: "at most 1 item",
      details: { max: 1 },
      field: "items",
      test: (list: { items: string[] }) => list.items.length <= 1,
    });
    expect(fewItems.evaluate({ items: ["a", "b"] })).toEqual([
      { code: "too_many", message: "at most 1 item", path: ["items"], details: { max: 1 } },
    ]);
  });

  it("computes a message only for a violation it reports", () => {
    const message = vi.fn((stock: number) => `${stock} left`);
    const plenty = specification({ code: "low", message, test: (stock: number) => stock > 5 });
    expect([plenty.evaluate(9), plenty.isSatisfiedBy(1)]).toEqual([[], false]);
    expect(message).not.toHaveBeenCalled();
    expect(plenty.evaluate(2)[0]?.message).toBe("2 left");
  });

  it("works unbound, and hands the test nothing but the subject", () => {
    const test = vi.fn(rule.test);
    expect(["a", " "].filter(specification({ ...rule, test }).isSatisfiedBy)).toEqual(["a"]);
    expect(test.mock.calls).toEqual([["a"], [" "]]);
  });

  it("can search only when it has a filter", () => {
    const test = (task: { late: number }) => task.late > 0;
    expect(specification({ ...rule, test, filter: () => ({ late: { gt: 0 } }) }).toFilter()).toEqual({
      late: { gt: 0 },
    });
    expect(specification({ ...rule, test })).not.toHaveProperty("toFilter");
  });

  it.each([async () => false, () => undefined])("refuses a test that does not answer true or false", (test) => {
    expect(() => specification({ ...rule, test: test as never }).evaluate("")).toThrow(/must return true or false/);
  });

  it.each([
    [{ code: " " }, /needs a code/],
    [{ message: undefined }, /needs a message/],
    [{ test: undefined }, /needs a test/],
    [{ filter: {} }, /filter must be a function/],
    [{ detials: {} }, /Did you mean "details"/],
  ])("refuses the declaration %o", (mistake, message) => {
    expect(() => specification({ ...rule, ...mistake } as never)).toThrow(message);
  });
});
