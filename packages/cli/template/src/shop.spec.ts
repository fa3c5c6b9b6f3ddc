import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { drift, migrate } from "@vicander/postgres";
import { PlaceOrder } from "./place-order.js";
import { migrations, openShop, tables } from "./shop.js";

const sent: string[] = [];
const folder = await mkdtemp(join(tmpdir(), "shop-"));
const { db, app, close } = await openShop({ folder, send: (text) => sent.push(text) });
await migrate(db, { folder: migrations });

after(async () => {
  await app.stop();
  await close();
  await rm(folder, { recursive: true });
});

test("an order is confirmed", async () => {
  await app.run(PlaceOrder, { product: "Teapot" });
  await app.drain();
  assert.deepEqual(sent, ["Thank you for ordering 1 × Teapot."]);
});

test("an order for nothing is refused", async () => {
  const result = await app.attempt(PlaceOrder, { product: "Teapot", quantity: 0 });
  assert.ok(result.error?.has("not_positive"));
});

test("the migrations match the model", async () => {
  assert.deepEqual(await drift(db, { tables, strict: true }), []);
});
