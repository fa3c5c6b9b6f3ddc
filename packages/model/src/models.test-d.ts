import { aggregate, Decimal, equals, field, type Id, Money, pendingEvents, valueObject } from "@vicander/model";
import { expectTypeOf, test } from "vitest";
import { type Customer, type Label, Line, type Order, Product } from "./fixtures/shop.js";

declare const customer: Customer, order: Order, line: Line, label: Label;

test("create and parse give the user's own class", () => {
  expectTypeOf(Line.create({ label }).unwrap()).toEqualTypeOf<Line>();
  expectTypeOf(Line.parse({}).unwrap()).toEqualTypeOf<Line>();
  expectTypeOf(order.update(({ reference }) => ({ reference })).unwrap()).toEqualTypeOf<Order>();
  expectTypeOf(line.state).toEqualTypeOf<"ordered" | "packed">();
});

test("create takes exactly the fields", () => {
  // @ts-expect-error label is missing
  Line.create({});
  // @ts-expect-error misspelled
  Line.create({ label, shipOn: null });
  // @ts-expect-error not made by Label
  Line.create({ label: { text: "x" } });
});

test("an instance comes from its class alone", () => {
  // @ts-expect-error no public constructor
  new Line({ label });
  expectTypeOf({ ...order, reference: "" }).not.toExtend<Order>();
  expectTypeOf({ ...customer }).not.toExtend<Customer>();
  class Note extends valueObject("Note", { text: field.string() }) {}
  expectTypeOf(label).not.toExtend<Note>();
  // @ts-expect-error two types
  equals(order, customer);
  equals(Decimal.from("1"), Decimal.from("1.0"));
  const euro = Money.create({ amount: "1", currency: "EUR" }).unwrap();
  equals(euro, euro);
  // @ts-expect-error two types
  equals(euro, euro.amount);
});

test("an instance is read-only", () => {
  // @ts-expect-error a field
  order.reference = "x";
  // @ts-expect-error a list
  order.lines.push(line);
  // @ts-expect-error the identity
  order.update({ id: "x" });
  // @ts-expect-error a value object
  label.update({});
  // @ts-expect-error protected
  order.operation("addLine", { apply: (change) => change });
});

test("only an aggregate has events", () => {
  pendingEvents(order);
  // @ts-expect-error an entity
  pendingEvents(line);
});

test("ids of different aggregates do not mix, even when they refer to each other", () => {
  customer.update({ lastOrderId: order.id });
  order.update({ customerId: "from a request" });
  // @ts-expect-error an order's id
  order.update({ customerId: order.id });
  // @ts-expect-error a customer's id
  customer.update({ lastOrderId: customer.id });
});

test("an identity is made of required fields, all of which identityOf needs", () => {
  expectTypeOf(Product.identityOf({ shopId: "a", sku: "b" })).toEqualTypeOf<Id<"Product">>();
  expectTypeOf(Product.identityParts("a:b")).toEqualTypeOf<
    { readonly shopId: string; readonly sku: string } | undefined
  >();
  // @ts-expect-error shopId is missing
  Product.identityOf({ sku: "b" });
  // @ts-expect-error no such field
  aggregate("X", { a: field.string() }, { identity: ["b"] });
  // @ts-expect-error nullable
  aggregate("X", { a: field.string().nullable() }, { identity: ["a"] });
});
