import { inspect } from "node:util";
import { aggregate, event, field, Money, repository, valueObject } from "@vicander/model";
import { projection } from "@vicander/projection";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { EVERY_STORE, useStore } from "../fixtures/stores.js";

const payment = field.union("kind", {
  card: { last4: field.string().sensitive(), fee: field.money({ strict: true }).optional() },
  invoice: { dueOn: field.date(), days: field.integer().default(30) },
});
const Paid = event("sale.paid", { payment, shop: field.string(), day: field.date(), note: field.string().optional() });

class Sale extends aggregate("Sale", {
  status: field.enum(["open", "paid"]).default("open"),
  payment: payment.nullable(),
}) {
  pay(paid) {
    return this.operation("pay", { apply: (it) => it.set({ status: "paid", payment: paid.payment }).emit(Paid, paid) });
  }
}
const Sales = repository(Sale, { indexes: [["status", "createdAt"]] });
const Takings = projection(
  "Takings",
  { shop: field.string(), day: field.date(), sales: field.integer().default(0), last: payment.nullable() },
  { key: ["shop", "day"], indexes: [["day", "sales"]] },
).on(Paid, ({ data }, row) => [row.increment({ sales: 1 }), row.upsert({ last: data.payment })], {
  key: ({ data: { shop, day } }) => ({ shop, day }),
});
const uses = { sales: Sales, takings: Takings };
const card = { kind: "card", last4: "4242", fee: { amount: "0.9", currency: "EUR" } };
const invoice = { kind: "invoice", dueOn: "2030-02-01" };
const paid = (payment, shop = "a:b", day = "2030-01-01") =>
  Sale.create({}).unwrap().pay({ payment, shop, day }).unwrap();

describe.each(EVERY_STORE)("on %s", (kind) => {
  const { open } = useStore(kind, uses);

  it("a union comes back as it was saved, and a new variant leaves nothing of the old", async () => {
    const { run, db } = await open([]);
    const { id } = await run(uses, ({ sales }) => sales.save(paid(card)));
    const loaded = await run(uses, ({ sales }) => sales.get(id));
    expect([loaded.payment.last4, loaded.payment.fee]).toEqual(["4242", Money.create(card.fee).unwrap()]);
    await run(uses, ({ sales }) => sales.save(loaded.pay({ payment: invoice, shop: "a", day: "2030-01-01" }).unwrap()));
    expect((await run(uses, ({ sales }) => sales.get(id))).payment).toEqual({ ...invoice, days: 30 });
    if (db)
      expect(await db.$count(sql`sales`, sql`payment = ${JSON.stringify({ ...invoice, days: 30 })}::text::jsonb`)).toBe(
        1,
      );
  });

  it("a projection keeps a row for each value of a key of several fields, and is listed by its parts", async () => {
    const { app, run } = await open([Takings]);
    for (const sale of [paid(card), paid(invoice), paid(card, "a"), paid(card, "a:b", "2030-01-02")]) {
      await run(uses, ({ sales }) => sales.save(sale));
      await app.drain();
    }
    const row = await run(uses, ({ takings }) => takings.get({ shop: "a:b", day: "2030-01-01" }));
    expect(row).toMatchObject({ shop: "a:b", day: "2030-01-01", sales: 2, last: invoice });
    const rows = await run(uses, ({ takings }) =>
      takings.list({ filter: { day: "2030-01-01" }, order: [["sales", "asc"]] }),
    );
    expect(rows.map(({ shop }) => shop)).toEqual(["a", "a:b"]);
  });

  it.runIf(kind !== "memory")("a composite index has its columns in order", async () => {
    const { db } = await open([]);
    const indexesOn = (columns) => db.$count(sql`pg_indexes`, sql`indexdef like ${`%(${columns}%`}`);
    expect([await indexesOn("status, created_at"), await indexesOn("day, sales")]).toEqual([1, 1]);
  });
});

describe("a union", () => {
  const violationsOf = (payment) =>
    Sale.parse({ payment }).error.violations.map(({ code, path }) => [code, path.join(".")]);

  it.each([
    [{}, [["required", "payment.kind"]]],
    [{ kind: "cash" }, [["invalid_type", "payment.kind"]]],
    [{ kind: "constructor" }, [["invalid_type", "payment.kind"]]],
    ["card", [["invalid_type", "payment"]]],
    [{ ...invoice, last4: "1" }, [["unknown_field", "payment.last4"]]],
  ])("refuses %j", (given, violations) => {
    expect(violationsOf(given)).toEqual(violations);
  });

  it("hides a variant's sensitive field", () => {
    expect(inspect(paid(card), { depth: 5 })).not.toContain("4242");
  });
});

describe("strict money", () => {
  class Price extends valueObject("Price", { of: field.money({ strict: true }) }) {}
  const parse = (amount, currency) => Price.parse({ of: { amount, currency } });

  it.each([
    ["9.9", "EUR", "9.90"],
    ["100.00", "JPY", "100"],
    ["-1", "KWD", "-1.000"],
  ])("writes %s %s as %s", (amount, currency, written) => {
    expect(JSON.parse(JSON.stringify(parse(amount, currency).unwrap())).of).toEqual({ amount: written, currency });
  });

  it.each([
    ["9.999", "EUR"],
    ["0.5", "JPY"],
    ["1", "EUX"],
  ])("refuses %s %s", (amount, currency) => {
    expect(parse(amount, currency).error.violations).toMatchObject([{ code: "invalid_value" }]);
  });
});

it.each([
  [() => valueObject("A", { a: field.string().optional() }), /cannot be optional here/],
  [() => field.array(field.string().optional()), /cannot be optional/],
  [() => event("a", { a: field.string().optional().default("") }), /optional and has a default/],
  [() => field.union("kind", {}), /field.union/],
  [() => field.union("kind", { a: { kind: field.string() } }), /"kind"/],
  [() => field.custom({ column: "text", decode: z.string(), encode: String }), /Valibot schema/],
  [() => repository(Sale, { indexes: [["status", "payment"]] }), /"payment"/],
  [() => projection("P", { a: field.string() }, { key: "a", indexes: [["a", "b"]] }), /"b"/],
  [() => projection("P", { a: field.string() }, { key: ["a", "a"] }), /key/],
])("a declaration that cannot work is refused by name: %#", (declare, message) => {
  expect(declare).toThrow(message);
});
