import { Money, type MoneyInput } from "../values/money.js";
import { fieldOf } from "./field.js";
import { FieldSet } from "./field-set.js";
import { type FieldType, INVALID } from "./field-type.js";
import { decimalType, stringType } from "./scalar-types.js";

const PARTS = FieldSet.of({
  amount: fieldOf(decimalType),
  currency: fieldOf(stringType).describe("Three letters, such as EUR"),
});

export const moneyType: FieldType<Money> = {
  kind: "money",
  column: "jsonb",
  unquotes: true,
  read(input, reading) {
    const values: unknown = PARTS.readWith(reading, input);
    if (values === INVALID) return INVALID;
    // `PARTS` has just read exactly this shape.
    const money = Money.create(values as MoneyInput);
    return money.ok ? money.value : reading.adopt(money.error.violations);
  },
  encode: (money) => money.toJSON(),
  schema: (options) => PARTS.schema(options),
};
