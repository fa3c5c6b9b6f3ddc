import { createApp, field } from "@vicander/application";
import { mcpServer } from "@vicander/mcp";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { projection } from "@vicander/projection";
import { testDatabase } from "@vicander/testing/postgres";
import { afterAll, expect, test } from "vitest";
import { connect } from "./fixtures/mcp-clients.js";
import { listed, OrderPlaced, Orders, Stocks } from "./fixtures/shop.js";

const Buyers = projection(
  "Buyers",
  { orderId: field.uuid(), customer: field.string() },
  { key: "orderId", indexes: ["customer"] },
).on(OrderPlaced, ({ data }, row) => row.upsert({ customer: data.customer }));

const tables = [table("orders", Orders), table("stocks", Stocks), table("buyers", Buyers)];
const database = await testDatabase({ tables });
afterAll(() => database[Symbol.asyncDispose]());
const { db } = database;
const app = createApp({ store: postgresStore(db, { tables, outbox: createOutbox({ db }) }), handlers: [Buyers] });
await app.start({ deliver: false });
const mcp = mcpServer(app, { name: "shop", version: "1", ...listed, resources: [Orders, Buyers] });
const handler = mcp.httpHandler({ authenticate: "none" });

test("a duplicate identity is a typed conflict, with no SQL and no stored value in the reply", async () => {
  const { call } = await connect(handler);
  const stock = { site: "main", sku: "duplicate-marker" };
  expect((await call("add_stock", stock)).isError).toBeFalsy();
  const { isError, json } = await call("add_stock", stock);
  expect([isError, json.code, json.entity]).toEqual([true, "stale_aggregate", "Stock"]);
  expect(JSON.stringify(json)).not.toMatch(/marker|insert|stocks|pkey/i);
});

test("a projection is a resource, by key and by findBy", async () => {
  const { call, read } = await connect(handler);
  const customer = "O'Neil; -- 100%";
  const { json: order } = await call("place_order", { customer });
  await app.drain();
  const row = { orderId: order.id, customer };
  expect(await read(`buyers://${order.id}`)).toEqual(row);
  expect(await read(`buyers://by/customer/${encodeURIComponent(customer)}`)).toEqual({
    entries: [row],
    truncated: false,
  });
});

test("what PostgreSQL cannot parse never reaches it", async () => {
  const { read } = await connect(handler);
  await expect(read("sales-order://not-a-uuid")).rejects.toMatchObject({ data: { code: "not_found" } });
  await expect(read("sales-order://by/customer/%00")).rejects.toMatchObject({ data: { code: "validation_failed" } });
});
