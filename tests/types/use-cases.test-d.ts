import { command, createApp, query } from "@vicander/application";
import { mcpServer } from "@vicander/mcp";
import { allOf, anyOf, not, port, provide } from "@vicander/model";
import { memoryStore } from "@vicander/testing";
import { expectTypeOf, test } from "vitest";
import {
  Customers,
  inStock,
  type Line,
  Mailer,
  maxUnpacked,
  type Order,
  Orders,
  placedBy,
} from "../../packages/model/src/fixtures/shop.js";
import { app, Backlog, db, NotifyCustomer, PackLine, PlaceOrder } from "./fixtures/shop-app.js";

declare const order: Order, line: Line;
const input = { orderId: order.id, lineId: line.id };

test("a run takes the use case's input, and gives its output with a Result unwrapped", async () => {
  expectTypeOf(await app.run(PackLine, input)).toEqualTypeOf<Order>();
  expectTypeOf((await app.attempt(PackLine, input)).unwrap()).toEqualTypeOf<Order>();
  const Preview = command("Preview", { description: "", input: {}, execute: async () => order.addLine(line) });
  expectTypeOf(await app.run(Preview, {})).toEqualTypeOf<Order>();
  command("Nothing", { description: "", input: {}, execute: async () => {} });
  // @ts-expect-error lineId is missing
  app.run(PackLine, { orderId: "x" });
});

test("a Result must be unwrapped before it is saved", () => {
  command("Add", {
    description: "",
    input: {},
    uses: { orders: Orders },
    // @ts-expect-error a Result
    execute: (_, { orders }) => orders.save(order.addLine(line)),
  });
});

test("a query searches by stored fields, and changes nothing", () => {
  query("Search", {
    description: "",
    input: {},
    uses: { orders: Orders, pack: PackLine },
    async execute(_, { orders, pack }) {
      const mine = placedBy(order.customerId);
      expectTypeOf(await orders.list({ spec: anyOf(mine, not(mine, { code: "yours", message: "" })) })).toEqualTypeOf<
        Order[]
      >();
      await orders.findBy("customerId", order.customerId);
      // @ts-expect-error maxUnpacked has no filter
      await orders.list({ spec: allOf(mine, maxUnpacked(1)) });
      // @ts-expect-error a rule about products
      await orders.list({ spec: inStock(1) });
      // @ts-expect-error a list
      await orders.list({ filter: { lines: [] } });
      // @ts-expect-error a getter
      await orders.list({ filter: { unpacked: 1 } });
      // @ts-expect-error the repository does not declare it
      await orders.findBy("reference", "x");
      // @ts-expect-error a write
      await orders.save(order);
      // @ts-expect-error a command
      await pack(input);
    },
  });
});

test("an app runs and serves only what it has the dependencies for", async () => {
  await using small = createApp({ store: memoryStore([Orders]) });
  await small.run(PlaceOrder, { customerId: order.customerId, reference: "A" });
  // @ts-expect-error Progress is not stored
  small.run(Backlog, {});
  // @ts-expect-error Progress is not stored
  mcpServer(small, { name: "", version: "", queries: [Backlog] });
});

test("a handler's ports need adapters that fit", () => {
  const store = memoryStore([Orders, Customers]);
  const Clock = port("Clock").of<() => number>();
  createApp({
    store,
    adapters: [provide(Clock, () => Date.now), provide(Mailer, () => ({ async send() {} }))],
    handlers: [NotifyCustomer],
  });
  // @ts-expect-error no Mailer
  createApp({ store, handlers: [NotifyCustomer] });
  // @ts-expect-error no send()
  provide(Mailer, () => ({}));
});

test("within takes a transaction", () => {
  expectTypeOf(db.transaction((tx) => app.within(tx).run(PackLine, input))).toEqualTypeOf<Promise<Order>>();
  // @ts-expect-error not a transaction
  app.within({});
});

test("an MCP server keeps commands and queries apart", () => {
  mcpServer(app, {
    name: "",
    version: "",
    commands: [PlaceOrder, { use: PackLine, name: "pack" }],
    queries: [Backlog],
    resources: [Orders],
  });
  // @ts-expect-error a command
  mcpServer(app, { name: "", version: "", queries: [PlaceOrder] });
});
