import { command, createApp } from "@vicander/application";
import { mcpServer } from "@vicander/mcp";
import { aggregate, BusinessError, event, field, handler, repository } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { type Database, postgresStore, table } from "@vicander/postgres";
import { projection } from "@vicander/projection";

const OrderPlaced = event("shop.order_placed", { product: field.string(), card: field.string().sensitive() });
class Order extends aggregate("Order", { product: field.string() }) {}
const Orders = repository(Order);

export const PlaceOrder = command("PlaceOrder", {
  description: "Order a product",
  input: { product: field.string() },
  uses: { orders: Orders },
  execute: ({ product }, { orders }) =>
    orders.save(
      Order.create({ product }, (order) => order.emit(OrderPlaced, { product, card: "4111-secret" })).unwrap(),
    ),
});

const Sales = projection("Sales", { product: field.string(), sold: field.integer().default(0) }, { key: "product" }).on(
  OrderPlaced,
  (_, row) => row.increment({ sold: 1 }),
  { key: ({ data }) => data.product },
);

export const tables = [table("orders", Orders), table("sales", Sales)];

export const silent = { debug() {}, info() {}, warn() {}, error() {} };

/** What the handler does with each product: it ships all but those named here. */
export interface Warehouse {
  broken: string[];
  soldOut: string[];
  ship(product: string): unknown;
}

export function openShop(db: Database, warehouse: Warehouse, handlerName = "shop.ship") {
  const Ship = handler(handlerName, {
    on: [OrderPlaced],
    mode: "retryable",
    maxRetries: 0,
    async handle({ data: { product } }) {
      if (warehouse.broken.includes(product)) throw new Error(`Cannot ship ${product}`);
      if (warehouse.soldOut.includes(product)) throw new BusinessError("sold_out", "None is left");
      await warehouse.ship(product);
    },
  });
  const outbox = createOutbox({ db, pollIntervalMs: 50 });
  const app = createApp({ store: postgresStore(db, { tables, outbox }), handlers: [Ship, Sales], logger: silent });
  return { db, app, outbox, mcp: mcpServer(app, { name: "shop", version: "1.0.0", commands: [PlaceOrder] }) };
}
