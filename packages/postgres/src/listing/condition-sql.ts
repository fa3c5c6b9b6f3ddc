import type { ListPlan } from "@vicander/core/internal";
import type { Listed } from "./listed.js";
import type { Parameters } from "./parameters.js";

export type Condition = ListPlan["where"];

const SYMBOLS = { eq: "=", gt: ">", gte: ">=", lt: "<", lte: "<=" };

/**
 * SQL that is true for exactly the matching rows. For the others it is false or null, which `and`, `or` and WHERE treat
 * alike. Only NOT tells them apart, so negation is written IS NOT TRUE, and plain comparisons can still use an index.
 */
export function conditionSql(layout: Listed, condition: Condition, parameters: Parameters): string {
  if (condition.op === "not") {
    const inner = condition.condition;
    if (inner.op === "isNull") return `${layout.column(inner.field).sql} is not null`;
    return `(${conditionSql(layout, inner, parameters)}) is not true`;
  }
  if ("conditions" in condition) {
    if (condition.conditions.length === 0) return String(condition.op === "and");
    return `(${condition.conditions.map((part) => conditionSql(layout, part, parameters)).join(` ${condition.op} `)})`;
  }
  const column = layout.column(condition.field);
  switch (condition.op) {
    case "isNull":
      return `${column.sql} is null`;
    case "like":
    case "ilike":
      // A `char(n)` would be matched with its padding.
      return `${column.sql}${column.type === "text" ? "" : "::text"} ${condition.op} ${parameters.text(condition.pattern)}`;
    case "in": {
      if (condition.values.length === 0) return "false";
      const values = condition.values.map((value) => parameters.value(column, value));
      // The planner does not fold a cast to a date or time, so a plain list would be parsed again for every row.
      return /^(date|time)/.test(column.type)
        ? `${column.sql} = any (array (values (${values.join("), (")})))`
        : `${column.sql} in (${values.join(", ")})`;
    }
    default:
      return `${column.sql} ${SYMBOLS[condition.op]} ${parameters.value(column, condition.value)}`;
  }
}
