import Big from "big.js";
import { BusinessError } from "../errors/errors.js";
import { checkOptions, option } from "../options.js";

export const MAX_DECIMAL_DIGITS = 1000;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,4})?$/i;
const CANONICAL = /^(?!-0$)-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/;
const MODES = { down: 0, halfUp: 1, halfEven: 2, up: 3 } as const;

/** `down` is towards zero and `up` away from it; `halfUp` takes a tie away from zero, `halfEven` to the even digit. */
export interface Rounding {
  readonly places: number;
  readonly mode: "down" | "halfUp" | "halfEven" | "up";
}

// A constructor of our own, so that settings made on the shared one by other code do not reach us.
const Exact = Big();

const ROUNDING = {
  places: option.required(option.integer(0, MAX_DECIMAL_DIGITS)),
  mode: option.required(option.oneOf(...Object.keys(MODES))),
};

function checked(rounding: Rounding): [places: number, mode: Big.RoundingMode] {
  checkOptions("Rounding", rounding, ROUNDING);
  return [rounding.places, MODES[rounding.mode]];
}

/** The canonical text of a decimal, or `undefined` if it is not one or has too many digits. */
export function parseDecimal(text: string): string | undefined {
  if (text.length <= MAX_DECIMAL_DIGITS && CANONICAL.test(text)) return text;
  if (text.length > 2 * MAX_DECIMAL_DIGITS + 2 || !DECIMAL.test(text)) return undefined;
  const number = new Exact(text.replace(/^\+/, ""));
  const fits = number.e < MAX_DECIMAL_DIGITS && number.c.length - 1 - number.e <= MAX_DECIMAL_DIGITS;
  return fits ? number.toFixed() : undefined;
}

/**
 * An exact, immutable number. It has no scale: `9.90` and `9.9` are one value.
 *
 * @example Decimal.from("0.1").add("0.2").toString() // "0.3"
 */
export class Decimal {
  #parsed: Big | undefined;
  // Enumerable, so that the deep equality of test runners tells two decimals apart.
  private readonly text: string;

  private constructor(number: Big | string) {
    this.#parsed = typeof number === "string" ? undefined : number;
    this.text = typeof number === "string" ? number : number.toFixed();
    Object.freeze(this);
  }

  // Parsed on first use: most loaded decimals are saved or sent on with no arithmetic.
  get #number(): Big {
    this.#parsed ??= new Exact(this.text);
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
    return new Decimal(this.#number.plus(Decimal.from(other).#number));
  }

  subtract(other: Decimal | string | bigint): Decimal {
    return new Decimal(this.#number.minus(Decimal.from(other).#number));
  }

  multiply(other: Decimal | string | bigint): Decimal {
    return new Decimal(this.#number.times(Decimal.from(other).#number));
  }

  /** A quotient may not end, so the rounding is required. Throws the business error `division_by_zero`. */
  divide(other: Decimal | string | bigint, rounding: Rounding): Decimal {
    const divisor = Decimal.from(other).#number;
    if (divisor.eq(0)) throw new BusinessError("division_by_zero", "A decimal cannot be divided by zero");
    [Exact.DP, Exact.RM] = checked(rounding);
    return new Decimal(this.#number.div(divisor));
  }

  round(rounding: Rounding): Decimal {
    return new Decimal(this.#number.round(...checked(rounding)));
  }

  compare(other: Decimal | string | bigint): -1 | 0 | 1 {
    return this.#number.cmp(Decimal.from(other).#number);
  }

  equals(other: Decimal | string | bigint): boolean {
    return this.compare(other) === 0;
  }

  /** With exactly `places` decimals, for display. */
  toFixed(rounding: Rounding): string {
    return this.round(rounding).#number.toFixed(rounding.places);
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
