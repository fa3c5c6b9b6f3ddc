import { createApp, handler as eventHandler, field } from "@vicander/application";
import { mcpServer } from "@vicander/mcp";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { projection } from "@vicander/projection";
import { testDatabase } from "@vicander/testing/postgres";
import { sql } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { AddStock, listed, OrderPlaced, Orders, Stocks } from "../../../tests/serving/fixtures/shop.js";
import { connect } from "./fixtures/mcp-clients.js";

const Buyers = projection(
  "Buyers",
  { orderId: field.uuid(), customer: field.string() },
  { key: "orderId", indexes: ["customer"] },
).on(OrderPlaced, ({ data }, row) => row.upsert({ customer: data.customer }));

const TAKEN = { site: "main", sku: "handler-marker" };
const Restock = eventHandler("restock", {
  on: [OrderPlaced],
  mode: "retryable",
  maxRetries: 0,
  uses: { addStock: AddStock },
  async handle({ data }, { addStock }) {
    if (data.customer === "Restocker") await addStock(TAKEN);
  },
});

const tables = [table("orders", Orders), table("stocks", Stocks), table("buyers", Buyers)];
const database = await testDatabase({ tables });
afterAll(() => database[Symbol.asyncDispose]());
const { db } = database;
const outbox = createOutbox({ db });
const logger = { debug() {}, info() {}, warn() {}, error() {} };
const app = createApp({ store: postgresStore(db, { tables, outbox }), handlers: [Buyers, Restock], logger });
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

test("a duplicate identity in a handler is a typed conflict, with no SQL and no value in its stored error", async () => {
  const { call } = await connect(handler);
  await call("add_stock", TAKEN);
  await call("place_order", { customer: "Restocker" });
  await app.drain();
  const { entries } = await outbox.deadLetters();
  expect(entries).toMatchObject([
    { handler: "restock", lastError: expect.stringMatching(/^stale_aggregate: .*Stock/) },
  ]);
  expect(entries[0].lastError).not.toMatch(/marker|insert|stocks|pkey/i);
});

test("a clash in an index of the user's own does not name the index", async () => {
  await db.execute(sql`create unique index one_each on orders (customer) where customer = 'Twin'`);
  const { call } = await connect(handler);
  await call("place_order", { customer: "Twin" });
  const { json } = await call("place_order", { customer: "Twin" });
  expect(json.code).toBe("already_exists");
  expect(JSON.stringify(json)).not.toMatch(/one_each|Twin/);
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
