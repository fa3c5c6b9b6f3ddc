import type { ListPlan } from "@vicander/core/internal";
import type { Condition } from "./condition-sql.js";
import type { Listed } from "./listed.js";
import type { Parameters } from "./parameters.js";

/** One sort key, and where the cursor stands on it. */
interface Bound {
  readonly column: string;
  /** The SQL for the cursor's value, or `null` for a null. */
  readonly value: string | null;
  readonly ascending: boolean;
  /** Whether there may be nulls beyond the cursor's value. They sort as the greatest. */
  readonly nullsFollow: boolean;
}

/** The condition for the rows that `plan.order` puts after `after`, written so that an index can start there. */
export function keysetSql(layout: Listed, plan: ListPlan, after: readonly unknown[], parameters: Parameters): string {
  const required: readonly Condition[] = plan.where.op === "and" ? plan.where.conditions : [plan.where];
  const bounds = plan.order.flatMap(({ field, direction }, index): Bound[] => {
    const isNull = (condition: Condition) => condition.op === "isNull" && condition.field === field;
    // Every row ties with the cursor on this key, and saying so again would only hide the next key from the planner.
    if (after[index] === null && required.some(isNull)) return [];
    const column = layout.column(field);
    const ascending = direction === "asc";
    const excludesNull = required.some((condition) => condition.op === "not" && isNull(condition.condition));
    return [
      {
        column: column.sql,
        value: after[index] === null ? null : parameters.value(column, after[index]),
        ascending,
        nullsFollow: ascending && column.spec.nullable && !excludesNull,
      },
    ];
  });
  return beyond(bounds);
}

function beyond(bounds: readonly Bound[]): string {
  const [first, ...rest] = bounds;
  if (!first) return "false";
  if (first.value === null) {
    return first.ascending
      ? `(${first.column} is null and ${beyond(rest)})`
      : `(${first.column} is not null or ${beyond(rest)})`;
  }
  if (first.nullsFollow) return `(${first.column} is null or ${beyond([{ ...first, nullsFollow: false }, ...rest])})`;

  // A row comparison is one range of an index. It is null, and so rejects the row, for a null before the cursor.
  const end = bounds.findIndex(
    (bound) => bound.value === null || bound.nullsFollow || bound.ascending !== first.ascending,
  );
  const run = end < 0 ? bounds : bounds.slice(0, end);
  const columns = `(${run.map(({ column }) => column).join(", ")})`;
  const values = `(${run.map(({ value }) => value).join(", ")})`;
  const sign = first.ascending ? ">" : "<";
  const past = `${columns} ${sign} ${values}`;
  return end < 0 ? past : `(${columns} ${sign}= ${values} and (${past} or ${beyond(bounds.slice(end))}))`;
}
