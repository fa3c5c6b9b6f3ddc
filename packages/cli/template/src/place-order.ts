import { command, field } from "@vicander/application";
import { Order, Orders } from "./order.js";

export const PlaceOrder = command("PlaceOrder", {
  description: "Order a product",
  input: { product: field.string(), quantity: field.integer().default(1) },
  uses: { orders: Orders },
  execute: ({ product, quantity }, { orders }) => orders.save(Order.place(product, quantity).unwrap()),
});
