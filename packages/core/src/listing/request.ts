import { suggest } from "../errors/error-text.js";
import { definitionError } from "../errors/making-errors.js";
import type { StoredDefinition } from "../ports/storage.js";
import { isPlainObject } from "../values/json.js";
import { columnsOf, refusal } from "./columns.js";
import { checkFilter, junction } from "./filter.js";
import { checkOrder } from "./order.js";
import type { Condition, ListPlan } from "./plan.js";

const DEFAULT_PAGE_SIZE = 20;
const MAX_PAGE_SIZE = 100;

export interface CheckedCriteria {
  /** For every matching row. */
  readonly plan: ListPlan;
  readonly options: Readonly<Record<string, unknown>>;
}

/** Checks what all listing methods take. `own` names the method's other options, which are left for it to check. */
export function checkCriteria(given: unknown, own: readonly string[], definition: StoredDefinition): CheckedCriteria {
  const options = given ?? {};
  if (!isPlainObject(options)) throw refusal("invalid_filter", ["criteria"], "must be an object, such as { filter }");
  const known = ["filter", "spec", "order", ...own];
  // Ignoring `where` or a bare field name would return every row.
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) throw refusal("invalid_filter", [stray], `is not an option. ${suggest(stray, known)}`);

  const columns = columnsOf(definition);
  const conditions: Condition[] = [checkFilter(options.filter ?? {}, columns)];
  if (options.spec !== undefined && options.spec !== null) {
    conditions.push(checkFilter(filterOf(options.spec), columns, "spec"));
  }
  const order = checkOrder(options.order, definition);
  return {
    options,
    plan: { where: junction("and", conditions), order, after: undefined, offset: 0, limit: undefined },
  };
}

function filterOf(spec: {}): unknown {
  const { toFilter, evaluate }: { toFilter?: unknown; evaluate?: unknown } = spec;
  if (typeof toFilter === "function") return toFilter.call(spec);
  if (typeof evaluate !== "function") {
    throw refusal("invalid_filter", ["spec"], "must be a specification. Pass a filter object as filter.");
  }
  throw definitionError(
    "This specification can only be checked in memory. To search by it, write every part with where() or give it a filter.",
  );
}

/** Reads a count, which a query string gives as text. */
export function checkCount(name: string, given: unknown, max: number): number | undefined {
  const value = typeof given === "string" && /^\s*\d{1,16}\s*$/.test(given) ? Number(given) : given;
  if (value === undefined || value === null || value === "") return undefined;
  if (typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= max) return value;
  throw refusal("invalid_page", [name], `must be a whole number from 1 to ${max}`);
}

export function checkPageSize(name: string, given: unknown): number {
  return checkCount(name, given, MAX_PAGE_SIZE) ?? DEFAULT_PAGE_SIZE;
}
