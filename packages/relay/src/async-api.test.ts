import { Parser } from "@asyncapi/parser";
import { asyncApi, event, field, inbox, memoryTransport, partitionOf, relay } from "@vicander/relay";
import { jetStream, jetStreamConsumer } from "@vicander/relay/nats";
import { rabbitMq, rabbitMqConsumer } from "@vicander/relay/rabbitmq";
import { webhook, webhookEndpoint } from "@vicander/relay/webhook";
import { expect, it } from "vitest";
import { Counted, service } from "./fixtures/services.js";

const Paid = event(
  "paid / in full",
  {
    total: field.money(),
    at: field.instant().nullable(),
    email: field.string().sensitive(),
    tags: field.map(field.json()),
  },
  { description: "Paid", version: 2, upcast: { 1: (old) => old } },
);
const secret = `whsec_${"A".repeat(32)}`;
const url = "amqp://user:hidden@localhost";
const connect = () => Promise.reject(new Error("A document needs no connection."));

it("describes every relay and inbox in a document that the official parser accepts", async () => {
  const on = [Paid, Counted];
  const { app } = service(
    relay("nats", { on: [Counted], to: jetStream({ connect }) }),
    relay("parts", { on, to: jetStream({ connect, subject: (message) => `p.${partitionOf(message, 4)}` }) }),
    relay("rabbit out", { on, to: rabbitMq({ url, exchange: "shop", routingKey: ({ type }) => `shop.${type}` }) }),
    relay("hook", { on, to: webhook({ url: "https://example.com/hidden", secret }), map: () => ({}) }),
    relay("chosen", { on: [Counted], to: () => memoryTransport(), sends: [Paid], map: () => null }),
    inbox("stream", { from: jetStreamConsumer({ connect, stream: "s", consumer: "c", subject: "p.*" }), events: on }),
    inbox("queue", { from: rabbitMqConsumer({ url, queue: "q" }), events: [Paid] }),
    inbox("provider", { from: webhookEndpoint({ secrets: secret }), events: [Paid], parse: () => null }),
  );
  const text = JSON.stringify(asyncApi(app, { title: "Shop" }));
  const { document, diagnostics } = await new Parser().parse(text);
  expect(diagnostics.filter(({ severity }) => severity === 0)).toEqual([]);
  const fieldsOf = (message) => Object.keys(message.payload()?.json().properties.data.properties ?? {}).join();
  const described = document
    .operations()
    .all()
    .map((operation) => [
      operation.action(),
      operation.channels().all()[0].address(),
      operation.messages().all().map(fieldsOf),
    ]);
  expect(described).toEqual([
    ["send", "test.counted", ["n,text"]],
    ["send", null, ["total,at,tags", "n,text"]],
    ["send", "shop.paid / in full", ["total,at,tags"]],
    ["send", "shop.test.counted", ["n,text"]],
    ["send", null, ["", ""]],
    ["send", null, ["total,at,email,tags"]],
    ["receive", "p.*", ["total,at,email,tags", "n,text"]],
    ["receive", "q", ["total,at,email,tags"]],
    ["receive", null, [""]],
  ]);
  expect(text).not.toMatch(/hidden|"additionalProperties":false/);
});

it("refuses what is no app", () => expect(() => asyncApi({})).toThrow(/createApp/));
