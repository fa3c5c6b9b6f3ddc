import { decimalsOf } from "../values/currencies.js";
import { Money, type MoneyInput } from "../values/money.js";
import { fieldOf } from "./field.js";
import { FieldSet } from "./field-set.js";
import { type FieldType, INVALID } from "./field-type.js";
import { decimalType, stringType } from "./scalar-types.js";

export const MONEY_PARTS: FieldSet = FieldSet.of({
  amount: fieldOf(decimalType),
  currency: fieldOf(stringType).describe("Three letters, such as EUR"),
});

export const moneyType: FieldType<Money> = {
  kind: "money",
  column: "jsonb",
  unquotes: true,
  read(input, reading) {
    const values: unknown = MONEY_PARTS.readWith(reading, input);
    if (values === INVALID) return INVALID;
    // `MONEY_PARTS` has just read exactly this shape.
    const money = Money.create(values as MoneyInput);
    return money.ok ? money.value : reading.adopt(money.error.violations);
  },
  encode: (money) => money.toJSON(),
};

const decimalsIn = ({ amount }: Money) => String(amount).split(".")[1]?.length ?? 0;

/** Like a check, its rules do not run on loading. */
export const strictMoneyType: FieldType<Money> = {
  ...moneyType,
  read(input, reading) {
    const money = moneyType.read(input, reading);
    if (money === INVALID || reading.mode === "stored") return money;
    const most = decimalsOf(money.currency);
    if (most < 0) return reading.fail("invalid_value", "must be a currency of ISO 4217", "currency");
    if (decimalsIn(money) <= most) return money;
    return reading.fail("invalid_value", `must have at most ${most} decimals in this currency. Round it`, "amount");
  },
  encode(money) {
    const places = Math.max(decimalsOf(money.currency), decimalsIn(money));
    return { amount: money.amount.toFixed({ places, mode: "down" }), currency: money.currency };
  },
};
