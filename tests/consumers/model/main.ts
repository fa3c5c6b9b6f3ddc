// Everything is exported with an inferred type, so that emitting declarations proves that each type can be named.
import assert from "node:assert/strict";
import {
  aggregate,
  entity,
  event,
  field,
  handler,
  Money,
  on,
  pendingEvents,
  port,
  repository,
  specification,
  valueObject,
  where,
} from "@vicander/model";

export const notBlank = specification({ code: "blank", message: "is blank", test: (text: string) => text !== "" });
export const unpaid = where<Invoice>({ paid: false }).otherwise("already_paid", "It is paid");
export const Paid = event("billing.paid", { total: field.money() });

export class Customer extends valueObject("Customer", { name: field.string() }) {
  override invariants() {
    return [on("name", notBlank)];
  }
}

export class Line extends entity("Line", { price: field.money(), due: field.date().nullable() }) {}

export class Invoice extends aggregate("Invoice", {
  customer: field.one(Customer),
  lines: field.list(Line).default([]),
  paid: field.boolean().default(false),
}) {
  pay(total: Money) {
    return this.operation("pay", { requires: [unpaid], apply: (it) => it.set({ paid: true }).emit(Paid, { total }) });
  }
}

export const Invoices = repository(Invoice, { findBy: ["paid"] });
export const Ledger = port("Ledger").of<{ record(total: Money): void }>();
export const Book = handler("billing.book", {
  on: [Paid],
  mode: "sync",
  uses: { ledger: Ledger },
  handle: ({ data }, { ledger }) => ledger.record(data.total),
});

const total = Money.create({ amount: "9.99", currency: "EUR" }).unwrap();
export const paid = Invoice.create({ customer: Customer.create({ name: "Shop" }).unwrap() })
  .unwrap()
  .pay(total)
  .unwrap();

assert.deepEqual(
  pendingEvents(paid).map(({ type }) => type),
  ["billing.paid"],
);
assert.ok(paid.pay(total).error?.has("already_paid"));
assert.ok(Customer.create({ name: "" }).error?.has("blank"));
