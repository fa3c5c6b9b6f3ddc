import assert from "node:assert/strict";
import { once } from "node:events";
import { serve } from "@hono/node-server";
import { createClient } from "@vicander/client";
import { api } from "./server.js";

const server = serve({ fetch: api.fetch, hostname: "127.0.0.1", port: 0 });
await once(server, "listening");
export const client = createClient<typeof api>({ baseUrl: `http://127.0.0.1:${Object(server.address()).port}` });

const refused = await client.commands.place({ total: { amount: "0.5", currency: "EUR" }, note: "" });
assert.ok(refused.error?.code === "too_small");

const { id, total } = (
  await client.commands.place({ total: { amount: "9.9", currency: "EUR" }, note: "Ring" })
).unwrap();
assert.equal(total.amount, "9.90");

for await (const { note, payment } of client.watch.order_by_id({ id })) {
  assert.equal(note, "Ring");
  if (payment?.kind === "card") {
    assert.equal(payment.last4, "4242");
    break;
  }
  (await client.commands.amend({ id, payment: { kind: "card", last4: "4242" } })).unwrap();
}

api.close();
server.close();
