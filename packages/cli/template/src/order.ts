import { aggregate, event, field, on, repository, specification } from "@vicander/model";

const positive = specification({
  code: "not_positive",
  message: "must be at least 1",
  test: (quantity: number) => quantity > 0,
});

export const OrderPlaced = event("shop.order_placed", { product: field.string(), quantity: field.integer() });

export class Order extends aggregate("Order", { product: field.string(), quantity: field.integer() }) {
  static place(product: string, quantity: number) {
    return Order.create({ product, quantity }, (order) => order.emit(OrderPlaced, { product, quantity }));
  }

  override invariants() {
    return [on("quantity", positive)];
  }
}

export const Orders = repository(Order);
