// Everything is exported with an inferred type, so that emitting declarations proves that each type can be named.
import { boundedContext, command, createApp, query } from "@vicander/application";
import { createDashboard } from "@vicander/dashboard";
import { httpApi } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { aggregate, event, field, repository, schemaOf } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { type Database, postgresStore, table } from "@vicander/postgres";
import { projection } from "@vicander/projection";
import { saga } from "@vicander/saga";
import { z } from "zod";

export const Placed = event("shop.placed", { city: field.string() });

export class Order extends aggregate("Order", { city: field.string(), due: field.instant() }) {
  place() {
    return this.operation("place", { apply: (order) => order.emit(Placed, { city: this.city }) });
  }
}
export const orderSchema = schemaOf(Order);
export const standard = Order["~standard"];
export const Orders = repository(Order);

export const Cities = projection(
  "Cities",
  { city: field.string(), orders: field.integer().default(0) },
  { key: "city" },
).on(Placed, (_, row) => row.increment({ orders: 1 }), { key: ({ data }) => data.city });

export const Delivery = saga("shop.delivery", { city: field.string() }, { key: "city" }).startOn(
  Placed,
  (_, delivery) => delivery.complete(),
  { key: ({ data }) => data.city },
);

export const Place = command("Place", {
  description: "Place an order",
  input: { address: field.schema(z.object({ city: z.string().trim() })), due: field.instant() },
  uses: { orders: Orders },
  execute: ({ address, due }, { orders }) =>
    orders.save(
      Order.create({ ...address, due })
        .unwrap()
        .place()
        .unwrap(),
    ),
});

export const ListCities = query("ListCities", {
  description: "Orders by city",
  input: {},
  uses: { cities: Cities },
  execute: (_, { cities }) => cities.list(),
});

export const Shop = boundedContext("Shop", { description: "Orders", commands: [Place], handlers: [Cities, Delivery] });
export const orders = table("orders", Orders);
export const tables = [orders, table("cities", Cities), table("deliveries", Delivery)];

export function openShop(db: Database) {
  const outbox = createOutbox({ db });
  const store = postgresStore(db, { tables, outbox });
  const app = createApp({ store, contexts: [Shop] });
  const offered = { version: "1", commands: [Place], queries: [ListCities] };
  const api = httpApi(app, { title: "Shop", ...offered, authenticate: "none" });
  const mcp = mcpServer(app, { name: "shop", ...offered });
  return { outbox, store, app, api, mcp, board: createDashboard(outbox, { authorize: () => true }) };
}
