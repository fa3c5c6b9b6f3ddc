import { table } from "@vicander/postgres";
import { event, field, projection } from "@vicander/projection";

export const SaleMade = event("shop.sale_made", {
  shopId: field.uuid(),
  number: field.integer(),
  amount: field.integer(),
  note: field.string(),
});

/** `last` is for the handlers that take one event at a time. */
export const ShopTotals = projection(
  "ShopTotals",
  {
    id: field.uuid(),
    sales: field.integer().default(0),
    takings: field.integer().default(0),
    last: field.integer().default(0),
  },
  { key: "id" },
);

/** Every system writes to this table. */
export const totals = table("totals", ShopTotals);
