import { type Decimal, event, field, handler } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { integer, pgTable } from "drizzle-orm/pg-core";
import { drizzle } from "drizzle-orm/postgres-js";
import { expectTypeOf, test } from "vitest";
import { LineAdded, LinePacked } from "../../packages/model/src/fixtures/shop.js";
import { PackLine, Progress } from "./fixtures/shop-app.js";

test("a handler of several events narrows by type", () => {
  const lineEvents = [LineAdded, LinePacked];
  handler("lines", {
    on: lineEvents,
    mode: "sync",
    uses: { pack: PackLine },
    async handle({ type, data, aggregateId }, { pack }) {
      // @ts-expect-error only one of them has it
      data.label;
      if (type === "shop.line_added") expectTypeOf(data.label).toBeString();
      await pack({ orderId: aggregateId, lineId: data.lineId });
    },
  });
});

test("a handler states its mode, and takes that mode's options", () => {
  // @ts-expect-error no mode
  handler("x", { on: [LineAdded], handle() {} });
  // @ts-expect-error a sync handler runs in the command's transaction
  handler("x", { on: [LineAdded], mode: "sync", transaction: false, handle() {} });
});

test("a projection increments numbers alone", () => {
  // @ts-expect-error a string
  Progress.on(LineAdded, (_, row) => row.increment({ reference: 1 }));
});

test("the outbox works alone in a drizzle app with a schema", async () => {
  const invoices = pgTable("invoices", { id: integer() });
  const db = drizzle("postgres://localhost/billing", { schema: { invoices } });
  const Issued = event("billing.issued", { total: field.decimal() });
  const log = handler("billing.log", {
    on: [Issued],
    mode: "retryable",
    handle({ data }) {
      expectTypeOf(data.total).toEqualTypeOf<Decimal>();
    },
  });
  const outbox = createOutbox({ db, handlers: [log] });
  await db.transaction(async (tx) => {
    await tx.insert(invoices).values({ id: 1 });
    await outbox.publish(tx, [Issued.create({ total: "9.99" }, { aggregateType: "Invoice", aggregateId: "1" })]);
  });
});
