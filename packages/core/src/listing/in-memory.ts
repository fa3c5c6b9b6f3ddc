import type { StoredDefinition } from "../ports/storage.js";
import { type Columns, columnsOf } from "./columns.js";
import { compareValues } from "./compare.js";
import { foldCase, isLike } from "./like.js";
import type { Condition, ListPlan } from "./plan.js";

const ACCEPTS = {
  eq: (sign: number) => sign === 0,
  gt: (sign: number) => sign > 0,
  gte: (sign: number) => sign >= 0,
  lt: (sign: number) => sign < 0,
  lte: (sign: number) => sign <= 0,
};

type CellOf = (row: object, field: string) => unknown;

export function holds(row: object, condition: Condition, columns: Columns, cellOf: CellOf = Reflect.get): boolean {
  if (condition.op === "not") return !holds(row, condition.condition, columns, cellOf);
  if ("conditions" in condition) {
    const partHolds = (part: Condition) => holds(row, part, columns, cellOf);
    return condition.op === "and" ? condition.conditions.every(partHolds) : condition.conditions.some(partHolds);
  }
  const actual: unknown = cellOf(row, condition.field) ?? null;
  if (actual === null) return condition.op === "isNull";
  const spec = columns.get(condition.field);
  switch (condition.op) {
    case "isNull":
      return false;
    case "in":
      return condition.values.some((value) => compareValues(spec, actual, value) === 0);
    case "like":
      return isLike(String(actual), condition.pattern);
    case "ilike":
      return isLike(foldCase(String(actual)), foldCase(condition.pattern));
    default:
      return ACCEPTS[condition.op](compareValues(spec, actual, condition.value));
  }
}

/** The rows that SQL would give for this plan, in the same order. `rows` is left as it is. */
export function selectInMemory<T extends object>(
  rows: readonly T[],
  plan: ListPlan,
  definition: StoredDefinition,
  cellOf: CellOf = Reflect.get,
): T[] {
  const { where, order, after, offset, limit = Number.POSITIVE_INFINITY } = plan;
  const columns = columnsOf(definition);
  const compare = (left: readonly unknown[], right: readonly unknown[]): number => {
    for (const [index, { field, direction }] of order.entries()) {
      const sign = compareValues(columns.get(field), left[index], right[index]);
      if (sign !== 0) return direction === "asc" ? sign : -sign;
    }
    return 0;
  };
  return rows
    .filter((row) => holds(row, where, columns, cellOf))
    .map((row) => ({ row, position: order.map(({ field }): unknown => cellOf(row, field)) }))
    .filter(({ position }) => !after || compare(position, after) > 0)
    .sort((left, right) => compare(left.position, right.position))
    .slice(offset, offset + limit)
    .map(({ row }) => row);
}
