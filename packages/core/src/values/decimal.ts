import { BusinessError } from "../errors/errors.js";
import { checkOptions, option } from "../options.js";
import { fixedText, quotient, type Scaled, scaledOf, shortestText, sum } from "./scaled.js";

export const MAX_DECIMAL_DIGITS = 1000;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,4})?$/i;
const CANONICAL = /^(?!-0$)-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/;
const ONE: Scaled = [1n, 0];

/** `down` is towards zero and `up` away from it; `halfUp` takes a tie away from zero, `halfEven` to the even digit. */
export interface Rounding {
  readonly places: number;
  readonly mode: "down" | "halfUp" | "halfEven" | "up";
}

const ROUNDING = {
  places: option.required(option.integer(0, MAX_DECIMAL_DIGITS)),
  mode: option.required(option.oneOf("down", "halfUp", "halfEven", "up")),
};

function divided(dividend: Scaled, divisor: Scaled, rounding: Rounding): Scaled {
  checkOptions("Rounding", rounding, ROUNDING);
  return quotient(dividend, divisor, rounding.places, rounding.mode);
}

/** The canonical text of a decimal, or `undefined` if it is not one or has too many digits. */
export function parseDecimal(text: string): string | undefined {
  if (text.length <= MAX_DECIMAL_DIGITS && CANONICAL.test(text)) return text;
  if (text.length > 2 * MAX_DECIMAL_DIGITS + 2 || !DECIMAL.test(text)) return undefined;
  const canonical = shortestText(scaledOf(text));
  const sides = canonical.replace("-", "").split(".");
  return sides.every((digits) => digits.length <= MAX_DECIMAL_DIGITS) ? canonical : undefined;
}

/**
 * An exact, immutable number. It has no scale: `9.90` and `9.9` are one value.
 *
 * @example Decimal.from("0.1").add("0.2").toString() // "0.3"
 */
export class Decimal {
  #parsed: Scaled | undefined;
  // Enumerable, so that the deep equality of test runners tells two decimals apart.
  private readonly text: string;

  private constructor(number: Scaled | string) {
    this.text = typeof number === "string" ? number : shortestText(number);
    Object.freeze(this);
  }

  // Parsed on first use: most loaded decimals are saved or sent on with no arithmetic.
  get #number(): Scaled {
    this.#parsed ??= scaledOf(this.text);
    return this.#parsed;
  }

  /** Throws the business error `invalid_value` for text that is not a decimal. */
  static from(value: Decimal | string | bigint): Decimal {
    if (value instanceof Decimal) return value;
    const text = typeof value === "number" ? undefined : parseDecimal(String(value).trim());
    if (text !== undefined) return new Decimal(text);
    throw new BusinessError(
      "invalid_value",
      `A decimal is text such as "1234.5", with at most ${MAX_DECIMAL_DIGITS} digits on each side of the point`,
    );
  }

  add(other: Decimal | string | bigint): Decimal {
    return new Decimal(sum(this.#number, Decimal.from(other).#number, 1n));
  }

  subtract(other: Decimal | string | bigint): Decimal {
    return new Decimal(sum(this.#number, Decimal.from(other).#number, -1n));
  }

  multiply(other: Decimal | string | bigint): Decimal {
    const [[a, aScale], [b, bScale]] = [this.#number, Decimal.from(other).#number];
    return new Decimal([a * b, aScale + bScale]);
  }

  /** A quotient may not end, so the rounding is required. Throws the business error `division_by_zero`. */
  divide(other: Decimal | string | bigint, rounding: Rounding): Decimal {
    const divisor = Decimal.from(other).#number;
    if (divisor[0] === 0n) throw new BusinessError("division_by_zero", "A decimal cannot be divided by zero");
    return new Decimal(divided(this.#number, divisor, rounding));
  }

  round(rounding: Rounding): Decimal {
    return new Decimal(divided(this.#number, ONE, rounding));
  }

  compare(other: Decimal | string | bigint): -1 | 0 | 1 {
    const [difference] = sum(this.#number, Decimal.from(other).#number, -1n);
    return difference === 0n ? 0 : difference < 0n ? -1 : 1;
  }

  equals(other: Decimal | string | bigint): boolean {
    return this.compare(other) === 0;
  }

  /** With exactly `places` decimals, for display. */
  toFixed(rounding: Rounding): string {
    return fixedText(divided(this.#number, ONE, rounding));
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }

  [Symbol.toPrimitive](hint: string): string {
    return textOnly(this, hint);
  }
}

/** `a < b` compiles for any two objects, and would compare their texts: "10" < "9". */
export function textOnly(value: { toString(): string }, hint: string): string {
  if (hint !== "number") return value.toString();
  throw new TypeError(
    "A Decimal or Money does not work with < or >. Use compare(), or Number(decimal.toString()) for an inexact number.",
  );
}
