import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { available, startNats } from "@vicander/tooling/test";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { DATABASES, emptyDatabase, startServer } from "./server.js";

async function completeAnItem(todo) {
  const { user, list } = await todo.command("onboard_user", { name: "Ann", email: "ann@example.com" });
  const itemId = list.items[0].id;
  await todo.command("complete_item", { listId: list.id, itemId });
  return { type: "todo.item_completed", source: "/todo", tenant: "default", data: { itemId, ownerId: user.id } };
}

test("a completed item is posted to the webhook, signed", async () => {
  const secret = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;
  const received = [];
  const receiver = createServer(async (request, response) => {
    received.push(new Webhook(secret).verify(await text(request), request.headers));
    response.end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void receiver.close());
  await once(receiver, "listening");
  await using database = await emptyDatabase(DATABASES[0]);
  const TODO_WEBHOOK_URL = `http://127.0.0.1:${receiver.address().port}/hook`;
  await using todo = await startServer({ ...database.env, TODO_WEBHOOK_URL, TODO_WEBHOOK_SECRET: secret });

  const message = await completeAnItem(todo);
  await expect.poll(() => received).toMatchObject([message]);
});

test.runIf(available.nats)("a completed item is published to JetStream", async () => {
  await using nats = await startNats();
  const connection = await connect({ servers: nats.urls });
  onTestFinished(() => connection.close());
  const { streams } = await jetstreamManager(connection);
  await streams.add({ name: "todo", subjects: ["todo.>"] });
  await using database = await emptyDatabase(DATABASES[0]);
  await using todo = await startServer({ ...database.env, TODO_NATS_URL: nats.urls[0] });

  const message = await completeAnItem(todo);
  await expect.poll(async () => (await streams.getMessage("todo", { seq: 1 }))?.json()).toMatchObject(message);
});
