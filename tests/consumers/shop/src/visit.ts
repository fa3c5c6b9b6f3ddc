import assert from "node:assert/strict";
import type { Database } from "@vicander/postgres";
import { eq } from "drizzle-orm";
import { ListCities, openShop, orders, Place } from "./shop.js";

/** Goes through every package once. `city` keeps the visits to one database apart. */
export async function visit(db: Database, city: string): Promise<void> {
  const { app, api, mcp, board } = openShop(db);
  const input = { address: { city: ` ${city} ` }, due: new Date(0) };
  const post = (path: string, body: object) =>
    new Request(`http://localhost${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
      body: JSON.stringify(body),
    });

  const { id } = await app.run(Place, input, { idempotencyKey: city });
  assert.equal((await app.run(Place, input, { idempotencyKey: city })).id, id);
  await db.transaction((tx) => app.within(tx).run(Place, input));
  assert.equal((await api.fetch(post("/commands/place", input))).status, 200);
  assert.equal((await api.fetch(post("/commands/place", { ...input, address: {} }))).status, 422);

  const tools = mcp.httpHandler({ authenticate: "none" });
  const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "place", arguments: input } };
  assert.match(await (await tools.fetch(post("/", call))).text(), /1970-01-01/);
  await tools.close();

  await app.start();
  await app.drain();
  assert.equal((await app.run(ListCities, {})).find((row) => row.city === city)?.orders, 4);
  assert.equal(await db.$count(orders, eq(orders.city, city)), 4);
  assert.match(await (await board.fetch(new Request("http://localhost/"))).text(), /<html/);
  await app.stop();
}
