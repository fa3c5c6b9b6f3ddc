import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { field, httpApi, live, query } from "@vicander/http";
import { AddOne, ItemAdded, Order, Orders, PlaceOrder } from "../workload/orders.js";
import { type CommandLoad, drive, openShop, type Shop, senderOf } from "./commands.js";

const Quantity = query("Quantity", {
  description: "How much has been ordered",
  input: { id: field.ref(Order) },
  uses: { orders: Orders },
  execute: async ({ id }, { orders }) => (await orders.get(id)).items.reduce((sum, item) => sum + item.quantity, 0),
});

const apiOf = ({ app }: Shop) =>
  httpApi(app, {
    title: "Orders",
    version: "1",
    authenticate: "none",
    commands: [PlaceOrder, AddOne],
    queries: [live(Quantity, { on: [ItemAdded], when: (event, input) => event.aggregateId === input.id })],
  });

export type OrdersApi = ReturnType<typeof apiOf>;

let serving: Shop | undefined;

/** Resolves with the API's URL. It is served until the process ends. */
export async function serveOrders(url: string): Promise<string> {
  serving = openShop(url);
  const server = createServer(getRequestListener(apiOf(serving).fetch)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return `http://127.0.0.1:${Object(server.address()).port}`;
}

/** Commands per second, on orders that nobody watches. */
export async function runBesideWatchers(load: CommandLoad): Promise<number> {
  assert.ok(serving);
  return (await drive(serving, load, senderOf(serving, load))).perSecond;
}
