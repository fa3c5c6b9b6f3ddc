import type { Columns } from "./columns.js";
import { junction, negation } from "./filter.js";
import type { Condition, ListPlan } from "./plan.js";

/**
 * The plans whose rows, one after the other, are those of `plan`. "Greater than the cursor, or null" is not one range
 * of an index, and would be answered by a scan from the start; the values and the nulls are one range each.
 */
export function indexRanges(plan: ListPlan, columns: Columns): ListPlan[] {
  const [first] = plan.order;
  if (!plan.after || !first || !columns.get(first.field)?.nullable) return [plan];
  const amongNulls = plan.after[0] === null;
  const inLastRange = amongNulls === (first.direction === "asc");
  if (inLastRange) return [plan];

  const isNull: Condition = { op: "isNull", field: first.field };
  const [current, following] = amongNulls ? [isNull, negation(isNull)] : [negation(isNull), isNull];
  return [
    { ...plan, where: junction("and", [plan.where, current]) },
    { ...plan, where: junction("and", [plan.where, following]), after: undefined },
  ];
}
