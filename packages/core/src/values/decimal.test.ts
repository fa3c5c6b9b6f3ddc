import Big from "big.js";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Decimal, Money } from "../index.js";

const money = (amount: string, currency = "EUR") => Money.create({ amount, currency }).unwrap();

describe("Decimal", () => {
  it.each([
    ["9.90", "9.9"],
    [" +007.0 ", "7"],
    [".5", "0.5"],
    ["5.", "5"],
    ["-0", "0"],
    ["-0.00", "0"],
    ["-0.5", "-0.5"],
    ["1e21", "1000000000000000000000"],
    ["1E-7", "0.0000001"],
    [2n ** 70n, "1180591620717411303424"],
  ])("reads %s as %s", (given, text) => {
    expect(Decimal.from(given).toJSON()).toBe(text);
  });

  it("gives every spelling of a number one text", () => {
    const spelling = fc.stringMatching(/^-?[0-2]{1,4}(\.[0-2]{1,4})?$/);
    fc.assert(
      fc.property(spelling, (text) => void expect(String(Decimal.from(text))).toBe(Big(text).toFixed())),
      { seed: 1, numRuns: 500 },
    );
  });

  it("agrees with big.js in every operation", () => {
    // Few different digits make ties, zeros and exact quotients common.
    const number = fc.stringMatching(/^-?([01259]{1,3}|[01259]{0,20}\.[01259]{1,6})(e-?[0-9])?$/);
    const modes = ["down", "halfUp", "halfEven", "up"];
    const agrees = (a, b, places, mode) => {
      const [ours, rounding] = [Decimal.from(a), { places, mode: modes[mode] }];
      const theirs = Object.assign(Big(), { DP: places, RM: mode })(a);
      expect([ours.add(b), ours.subtract(b), ours.multiply(b), ours.round(rounding)].map(String)).toEqual(
        [theirs.plus(b), theirs.minus(b), theirs.times(b), theirs.round(places)].map((each) => each.toFixed()),
      );
      expect([ours.compare(b), ours.toFixed(rounding)]).toEqual([theirs.cmp(b), theirs.round(places).toFixed(places)]);
      if (!Big(b).eq(0)) expect(String(ours.divide(b, rounding))).toBe(theirs.div(b).toFixed());
    };
    fc.assert(fc.property(number, number, fc.nat(6), fc.nat(3), agrees), { seed: 1, numRuns: 3000 });
  });

  it.each(["", "1,5", "1 000", "NaN", "Infinity", "0x10", "1e1000", "1e-1001", "9".repeat(1001), 0.1])(
    "refuses what is not exact decimal text (%#)",
    (given) => {
      expect(() => Decimal.from(given)).toThrow(expect.objectContaining({ kind: "business", code: "invalid_value" }));
    },
  );

  it("calculates exactly", () => {
    expect(`${Decimal.from("0.1").add("0.2")}`).toBe("0.3");
    expect(`${Decimal.from("9007199254740993").subtract(1n).multiply("0.5")}`).toBe("4503599627370496");
    expect(`${Decimal.from("-1").multiply("0")}`).toBe("0");
    expect(`${Decimal.from("2").divide("3", { places: 4, mode: "halfUp" })}`).toBe("0.6667");
    expect(() => Decimal.from("1").divide("0.0", { places: 0, mode: "up" })).toThrow(
      expect.objectContaining({ code: "division_by_zero" }),
    );
  });

  it.each([
    ["down", ["2.4", "-2.4", "2.5"]],
    ["up", ["2.5", "-2.5", "2.6"]],
    ["halfUp", ["2.5", "-2.5", "2.6"]],
    ["halfEven", ["2.4", "-2.4", "2.6"]],
  ])("rounds %s", (mode, expected) => {
    expect(["2.45", "-2.45", "2.55"].map((text) => `${Decimal.from(text).round({ places: 1, mode })}`)).toEqual(
      expected,
    );
  });

  it("pads for display, with no negative zero", () => {
    expect(["9.9", "-0.001"].map((text) => Decimal.from(text).toFixed({ places: 2, mode: "halfUp" }))).toEqual([
      "9.90",
      "0.00",
    ]);
  });

  it.each([{ places: 2 }, { mode: "up" }, { places: -1, mode: "up" }, { places: 2, mode: "nearest" }])(
    "refuses the rounding %j",
    (rounding) => {
      expect(() => Decimal.from("1").round(rounding)).toThrow(expect.objectContaining({ code: "invalid_definition" }));
    },
  );

  it("compares by value, and refuses < rather than compare text", () => {
    const [nine, ten] = [Decimal.from("9"), Decimal.from("10")];
    expect([nine.compare(ten), ten.compare(nine), nine.equals("9.0")]).toEqual([-1, 1, true]);
    expect(nine).toEqual(Decimal.from("9.00"));
    expect(nine).not.toEqual(ten);
    expect(() => nine < ten).toThrow("Use compare()");
    expect(() => money("9") < money("10")).toThrow("Use compare()");
  });
});

describe("Money", () => {
  it("tidies its input, and reports everything wrong with it", () => {
    expect(money(" 9.90", " eur").toJSON()).toEqual({ amount: "9.9", currency: "EUR" });
    expect(Object.keys(Money.create({ amount: 9.9, currency: "€" }).error.messagesByField())).toEqual([
      "amount",
      "currency",
    ]);
  });

  it("adds, subtracts, multiplies and compares, and rounds only when asked", () => {
    expect(`${money("0.1").add(money("0.2")).unwrap()}`).toBe("0.3 EUR");
    expect(`${money("1").subtract(money("1.5")).unwrap()}`).toBe("-0.5 EUR");
    expect(money("9").compare(money("10")).unwrap()).toBe(-1);
    const taxed = money("9.99").multiply("1.2");
    expect([`${taxed}`, `${taxed.round({ places: 2, mode: "halfEven" })}`]).toEqual(["11.988 EUR", "11.99 EUR"]);
    expect([money("1.0"), money("2"), money("1", "USD")].map((other) => money("1").equals(other))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it.each(["add", "subtract", "compare"])("refuses to %s two currencies", (operation) => {
    expect(money("1")[operation](money("1", "USD")).error).toMatchObject({
      code: "currency_mismatch",
      details: { currencies: ["EUR", "USD"] },
    });
  });

  it("cannot be changed", () => {
    expect(() => Object.assign(money("1"), { currency: "USD" })).toThrow(TypeError);
  });
});
