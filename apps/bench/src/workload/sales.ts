import { table } from "@vicander/postgres";
import { event, field, projection } from "@vicander/projection";

export const SaleMade = event("shop.sale_made", {
  shopId: field.uuid(),
  number: field.integer(),
  amount: field.integer(),
  note: field.string(),
});

/** `last` is for the handlers that take one event at a time. */
const TOTALS = {
  id: field.uuid(),
  sales: field.integer().default(0),
  takings: field.integer().default(0),
  last: field.integer().default(0),
};

export function shopTotals(options: { batch?: number; concurrency?: number } = {}) {
  return projection("ShopTotals", TOTALS, { key: "id", ...options });
}

/** Every system writes to this table. */
export const totals = table("totals", shopTotals());
