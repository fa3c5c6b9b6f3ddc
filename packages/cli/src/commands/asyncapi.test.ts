import { createOutbox } from "@vicander/outbox";
import { event, inbox, memoryTransport, relay } from "@vicander/relay";
import { drizzle } from "drizzle-orm/postgres-js";
import { expect, it } from "vitest";
import { createProject } from "../fixtures/harness.js";

it("prints what is sent and received, without asking the database", async () => {
  const { config, succeed } = await createProject();
  const [Placed, Paid, wire] = [event("placed"), event("paid"), memoryTransport()];
  const db = drizzle("postgres://127.0.0.1:1/none");
  const handlers = [relay("out", { on: [Placed], to: wire }), inbox("in", { from: wire, events: [Paid] })];
  config.open = () => ({ db, outbox: createOutbox({ db, handlers }) });
  const { stdout } = await succeed("asyncapi", "--title", "Shop", "--api-version", "2.1.0");
  expect(JSON.parse(stdout)).toMatchObject({
    info: { title: "Shop", version: "2.1.0" },
    operations: { out: { action: "send" }, in: { action: "receive" } },
    channels: { out: { messages: { placed: {} } }, in: { messages: { paid: {} } } },
  });
});
