import { domainService, type Err, type FieldCode, onItem, type Result } from "@vicander/model";
import { expectTypeOf, test } from "vitest";
import { Label, Line, LineAdded, LinePacked, notPacked, Order, Product } from "./fixtures/shop.js";

type Codes<R> = R extends Err<infer Code> ? Code : never;
type OrderCode = FieldCode | "blank" | "too_many_lines";
declare const order: Order, line: Line;

test("a result lists exactly the codes that it can fail with", () => {
  const label = Label.create({ text: "" });
  expectTypeOf<Codes<typeof label>>().toEqualTypeOf<FieldCode | "blank">();
  expectTypeOf<Codes<ReturnType<Line["pack"]>>>().toEqualTypeOf<FieldCode | "already_packed">();
  expectTypeOf<Codes<ReturnType<typeof Order.place>>>().toEqualTypeOf<OrderCode>();
  expectTypeOf<Codes<ReturnType<Order["packLine"]>>>().toEqualTypeOf<OrderCode | "already_packed" | "item_not_found">();
  expectTypeOf<Codes<ReturnType<Order["packGift"]>>>().toEqualTypeOf<OrderCode | "already_packed" | "item_not_found">();
  expectTypeOf<Codes<ReturnType<Product["reserve"]>>>().toEqualTypeOf<
    FieldCode | "out_of_stock" | "nothing_reserved"
  >();
  expectTypeOf(line.pack()).toExtend<Result<Line>>();
});

test("has() takes those codes alone", () => {
  line.pack().error?.has("already_packed");
  // @ts-expect-error misspelled
  line.pack().error?.has("already_pack");
  // @ts-expect-error from another operation
  order.addLine(line).error?.has("already_packed");
});

test("an operation's parts must fit its class", () => {
  class _Product extends Product {
    mistakes() {
      this.operation("mistakes", { apply: (product) => product.set({ stock: 1, price: "1" }) });
      // @ts-expect-error part of the identity
      this.operation("mistakes", { apply: (product) => product.set({ stock: 1, sku: "x" }) });
      // @ts-expect-error a misspelled key beside a right one
      this.operation("mistakes", { apply: (product) => product.set({ stock: 1, pirce: "1" }) });
      // @ts-expect-error no such method
      this.operation("mistake", { apply: (product) => product });
      // @ts-expect-error a rule about lines
      this.operation("mistakes", { requires: [notPacked], apply: (product) => product });
      // @ts-expect-error a product has no lines
      this.operation("mistakes", { requires: [onItem("lines", "x", notPacked)], apply: (product) => product });
      // @ts-expect-error the event's label is missing
      this.operation("mistakes", { apply: (product) => product.emit(LineAdded, { lineId: "x" }) });
      // @ts-expect-error the change is not returned
      this.operation("mistakes", { apply: (product) => void product.set({ stock: 1 }) });
      // @ts-expect-error async
      this.operation("mistakes", { apply: async (product) => product });
    }
  }
  class _Order extends Order {
    mistakes() {
      // @ts-expect-error not a list of entities
      this.operation("mistakes", { apply: (change) => change.item("gift", "x", () => line.pack()) });
      // @ts-expect-error an order's id
      this.operation("mistakes", { apply: (change) => change.item("lines", this.id, (item) => item.pack()) });
    }
  }
  class _Line extends Line {
    mistakes() {
      // @ts-expect-error an entity does not emit
      this.operation("mistakes", { apply: (change) => change.emit(LinePacked, { lineId: "x" }) });
    }
  }
});

test("a domain service keeps its signature, and cannot be async", () => {
  const size = domainService("Size", { run: (of: Order, extra: number) => of.lines.length + extra });
  expectTypeOf(size).parameters.toEqualTypeOf<[Order, number]>();
  expectTypeOf(size).returns.toBeNumber();
  // @ts-expect-error async
  domainService("Size", { run: async (of: Order) => of.lines.length });
});
