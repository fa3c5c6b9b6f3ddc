import type { FieldSpec } from "../fields/field-type.js";
import { Decimal } from "../values/decimal.js";

const NUMERIC_COLUMNS = ["bigint", "double precision", "numeric"];

/** Orders two values of one field as PostgreSQL does under the C collation, with null as the greatest. */
export function compareValues(spec: FieldSpec | undefined, left: unknown, right: unknown): number {
  if (left === right) return 0;
  if (left === null || right === null) return left === null ? 1 : -1;
  if (left instanceof Decimal) return left.compare(String(right));
  if (typeof left === "bigint") return left < BigInt(String(right)) ? -1 : 1;
  if (typeof left !== "string") return Number(left) - Number(right);
  // A ref holds text, but its column has the type of the target's identity.
  if (spec?.type.kind === "ref" && NUMERIC_COLUMNS.includes(spec.type.column)) {
    return Decimal.from(left).compare(String(right));
  }
  return compareCodePoints(left, String(right));
}

/** `<` compares UTF-16 units, which puts an emoji before `ﬁ`; UTF-8 bytes put it after. */
function compareCodePoints(left: string, right: string): number {
  let index = 0;
  while (index < left.length && left[index] === right[index]) index += 1;
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}
