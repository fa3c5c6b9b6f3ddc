import { createApp, query } from "@vicander/application";
import { type Decimal, event, field, projection, rebuildProjection } from "@vicander/projection";
import { memoryStore } from "@vicander/testing";
import { expectTypeOf, test } from "vitest";

const Paid = event("paid", { amount: field.decimal() });
const fields = { id: field.uuid(), name: field.string(), count: field.integer(), total: field.decimal().nullable() };
const Totals = projection("Totals", fields, { key: "id" }).on(Paid, ({ data }, row) =>
  row.increment({ total: data.amount }),
);

test("clauses are checked against the fields", () => {
  // @ts-expect-error the key must be a field
  projection("Totals", fields, { key: "uuid" });
  // @ts-expect-error a misspelled field
  Totals.on(Paid, (_, row) => row.upsert({ nmae: "" }));
  // @ts-expect-error text cannot be incremented
  Totals.on(Paid, (_, row) => row.increment({ name: 1 }));
  // @ts-expect-error a decimal takes no float
  Totals.on(Paid, (_, row) => row.increment({ total: 0.1 }));
  // @ts-expect-error a clause cannot be async
  Totals.on(Paid, async (_, row) => row.delete());
});

test("rows have the declared types", () => {
  query("Total", {
    description: "Total",
    input: {},
    uses: { totals: Totals },
    execute: async (_, { totals }) => expectTypeOf((await totals.get("")).total).toEqualTypeOf<Decimal | null>(),
  });
});

test("an app needs the projection in its store", () => {
  rebuildProjection(createApp({ store: memoryStore([Totals]), handlers: [Totals] }), Totals);
  // @ts-expect-error the store lacks it
  createApp({ store: memoryStore([]), handlers: [Totals] });
});
