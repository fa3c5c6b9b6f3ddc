import { Money, type MoneyInput } from "../values/money.js";
import { fieldOf } from "./field.js";
import type { FieldType } from "./field-type.js";
import { membersSchema } from "./json-schema.js";
import { INVALID } from "./reading.js";
import { membersOf, readMembers } from "./records.js";
import { decimalType, stringType } from "./scalar-types.js";

const members = membersOf({
  amount: fieldOf(decimalType),
  currency: fieldOf(stringType).describe("Three letters, such as EUR"),
});

export const moneyType: FieldType<Money> = {
  kind: "money",
  column: "jsonb",
  unquotes: true,
  read(input, reading) {
    const values: unknown = readMembers(members, input, reading);
    if (values === INVALID) return INVALID;
    // `members` has just read exactly this shape.
    const money = Money.create(values as MoneyInput);
    return money.ok ? money.value : reading.adopt(money.error.violations);
  },
  encode: (money) => money.toJSON(),
  schema: (options) => membersSchema(members, options),
};
