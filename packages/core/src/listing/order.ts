import type { StoredDefinition } from "../ports/storage.js";
import { columnsOf, refusal, scalarColumn } from "./columns.js";
import type { SortKey } from "./plan.js";

const MAX_SORT_KEYS = 16;

/** Checks an order from anywhere, or throws `invalid_order`. The result ends with the key, so it has no ties. */
export function checkOrder(given: unknown, definition: StoredDefinition): SortKey[] {
  const pairs = given ?? [];
  if (!Array.isArray(pairs)) throw refusal("invalid_order", ["order"], 'must be an array, such as [["name", "asc"]]');
  if (pairs.length > MAX_SORT_KEYS) throw refusal("invalid_order", ["order"], `has more than ${MAX_SORT_KEYS} fields`);

  const order: SortKey[] = [];
  for (const [index, pair] of pairs.entries()) {
    const [field, written]: unknown[] = Array.isArray(pair) && pair.length === 2 ? pair : [];
    if (typeof field !== "string") {
      throw refusal("invalid_order", ["order", index], 'must be a field and a direction, as in [["name", "asc"]]');
    }
    const path = ["order", field];
    scalarColumn(columnsOf(definition), field, "invalid_order", path);
    const direction = typeof written === "string" ? written.trim().toLowerCase() : undefined;
    if (direction !== "asc" && direction !== "desc") throw refusal("invalid_order", path, 'must be "asc" or "desc"');
    if (order.some((earlier) => earlier.field === field)) throw refusal("invalid_order", path, "is listed twice");
    order.push({ field, direction });
  }

  const keys = definition.acrossTenants ? ["tenant", definition.key.name] : [definition.key.name];
  const missing = keys.filter((key) => !order.some(({ field }) => field === key));
  if (missing.length === 0) return order.slice(0, order.findLastIndex(({ field }) => keys.includes(field)) + 1);
  // In the direction of the last field, so that one index on (field, key) serves both directions.
  return [...order, ...missing.map((field) => ({ field, direction: order.at(-1)?.direction ?? "asc" }))];
}
