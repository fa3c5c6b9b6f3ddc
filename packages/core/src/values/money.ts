import { BusinessError, type Violation } from "../errors/errors.js";
import { violationsError } from "../errors/making-errors.js";
import { err, ok, type Result } from "../errors/result.js";
import { Decimal, parseDecimal, type Rounding, textOnly } from "./decimal.js";

export interface MoneyInput {
  readonly amount: Decimal | string;
  /** Three letters, as in ISO 4217. */
  readonly currency: string;
}

/**
 * An exact amount in one currency. Nothing is converted or rounded unless you ask.
 *
 * @example Money.create({ amount: "9.99", currency: "EUR" }).unwrap().multiply("1.2").round({ places: 2, mode: "halfEven" })
 */
export class Money {
  readonly #currency: string;

  private constructor(
    readonly amount: Decimal,
    readonly currency: string,
  ) {
    this.#currency = currency;
    Object.freeze(this);
  }

  static create(input: MoneyInput): Result<Money, "invalid_value"> {
    const amount = typeof input.amount === "number" ? undefined : parseDecimal(String(input.amount).trim());
    const currency = String(input.currency).trim();
    const violations: Violation<"invalid_value">[] = [];
    const refuse = (key: string, message: string) =>
      violations.push({ code: "invalid_value", message, path: [key], details: {} });
    if (amount === undefined) refuse("amount", 'must be a decimal such as "1234.5"');
    if (!/^[a-z]{3}$/i.test(currency)) refuse("currency", 'must be three letters, such as "EUR"');
    return amount === undefined || violations.length > 0
      ? err(violationsError("validation_failed", violations, { entity: "Money" }))
      : ok(new Money(Decimal.from(amount), currency.toUpperCase()));
  }

  add(other: Money): Result<Money, "currency_mismatch"> {
    return this.#with(other, () => new Money(this.amount.add(other.amount), this.currency));
  }

  subtract(other: Money): Result<Money, "currency_mismatch"> {
    return this.#with(other, () => new Money(this.amount.subtract(other.amount), this.currency));
  }

  compare(other: Money): Result<-1 | 0 | 1, "currency_mismatch"> {
    return this.#with(other, () => this.amount.compare(other.amount));
  }

  multiply(factor: Decimal | string | bigint): Money {
    return new Money(this.amount.multiply(factor), this.currency);
  }

  round(rounding: Rounding): Money {
    return new Money(this.amount.round(rounding), this.currency);
  }

  equals(other: Money): boolean {
    return this.#currency === other.#currency && this.amount.equals(other.amount);
  }

  toString(): string {
    return `${this.amount} ${this.currency}`;
  }

  toJSON(): { amount: string; currency: string } {
    return { amount: this.amount.toJSON(), currency: this.currency };
  }

  [Symbol.toPrimitive](hint: string): string {
    return textOnly(this, hint);
  }

  #with<T>(other: Money, calculate: () => T): Result<T, "currency_mismatch"> {
    if (this.#currency === other.#currency) return ok(calculate());
    const currencies = [this.currency, other.currency];
    const message = `${currencies.join(" and ")} cannot be mixed. Convert one amount first`;
    return err(new BusinessError("currency_mismatch", message, { entity: "Money", details: { currencies } }));
  }
}
