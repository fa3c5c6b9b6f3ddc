import { createApp } from "@vicander/application";
import { valueObject } from "@vicander/model";
import {
  brokerUnavailable,
  event,
  field,
  inbox,
  memoryTransport,
  partitionOf,
  port,
  provide,
  relay,
} from "@vicander/relay";
import { advanceTime, memoryStore } from "@vicander/testing";
import { expect, it } from "vitest";
import { Counted, counted, service } from "../fixtures/services.js";

class Card extends valueObject("Card", { brand: field.string(), number: field.string().sensitive() }) {}
const Paid = event("test.paid", {
  total: field.decimal(),
  email: field.string().sensitive(),
  cards: field.list(Card),
});
const paid = () =>
  Paid.create(
    { total: "9.90", email: "ada@example.com", cards: [Card.create({ brand: "visa", number: "4242" }).unwrap()] },
    { aggregateType: "Order", aggregateId: "1" },
  );
const Public = event("public.paid", { email: field.string().sensitive() }, { version: 2, upcast: { 1: (old) => old } });

async function sentBy(options) {
  const to = memoryTransport();
  const shop = service(relay("out", { on: [Paid], to, maxRetries: 0, ...options }));
  await shop.publish([paid()]);
  await shop.app.drain();
  return { ...shop, sent: to.sent.map(({ type, dataversion, data }) => ({ type, dataversion, data })) };
}

const withoutSecrets = { total: "9.9", cards: [{ brand: "visa" }] };
it.each([
  ["with no map", {}, withoutSecrets],
  ["when map passes the data on", { map: ({ data }) => data }, withoutSecrets],
  [
    "unless map names them",
    { map: async ({ data }) => ({ to: data.email, cards: data.cards }) },
    { to: "ada@example.com", cards: [{ brand: "visa" }] },
  ],
])("sensitive fields stay home %s", async (_, options, data) => {
  expect((await sentBy(options)).sent).toEqual([{ type: "test.paid", dataversion: 1, data }]);
});

it("sends the event that map makes, with its own type and version", async () => {
  const { sent } = await sentBy({ sends: [Public], map: (each) => Public.create({ email: each.data.email }, each) });
  expect(sent).toEqual([{ type: "public.paid", dataversion: 2, data: { email: "ada@example.com" } }]);
});

it.each([{ map: () => null }, { to: () => null }])("sends nothing at a null (%#)", async (options) => {
  const { sent, status } = await sentBy(options);
  expect([sent, await status()]).toMatchObject([[], { pending: 0, deadLetters: 0 }]);
});

it.each([
  [{ map() {} }, /must return an object/],
  [{ map: () => [1] }, /must return an object/],
  [{ map: (each) => each }, /a type that sends lists/],
  [{ map: () => ({}), sends: [Public] }, /a type that sends lists/],
  [{ to() {} }, /must return a destination/],
])("does not take a forgotten or wrong result for nothing to send (%#)", async (options, message) => {
  const { sent, deadLetters } = await sentBy(options);
  expect([sent, deadLetters()]).toEqual([[], [expect.stringMatching(message)]]);
});

it("gives to and map what it uses", async () => {
  const Directory = port("Directory").of();
  const wire = memoryTransport();
  const Out = relay("out", {
    on: [Counted],
    uses: { directory: Directory },
    to: (_, { directory }) => directory.wire,
    map: (_, { directory }) => ({ from: directory.name }),
  });
  const adapters = [provide(Directory, () => ({ wire, name: "shop" }))];
  const source = memoryTransport();
  await using app = createApp({
    store: memoryStore([]),
    adapters,
    handlers: [Out, inbox("in", { from: source, events: [Counted] })],
  });
  source.put({ specversion: "1.0", id: "1", source: "/", type: Counted.type, data: { n: 1 } });
  await app.drain();
  expect(wire.sent).toMatchObject([{ data: { from: "shop" } }]);
});

it("spends no attempt on an outage, logs it once, and releases its destination at a stop", async () => {
  const wire = memoryTransport();
  let [tries, releases] = [0, 0];
  const send = (message) => (++tries <= 5 ? Promise.reject(brokerUnavailable(new Error("Down"))) : wire.send(message));
  const to = { send, release: async () => void releases++ };
  const { app, publish, logs, findings } = service(relay("out", { on: [Counted], to, maxRetries: 0 }));
  await publish([counted("a", 1), counted("a", 2)]);
  await app.drain();
  expect(await findings()).toEqual(["broker_unavailable"]);
  await advanceTime(app, 60_000);
  await app.stop();
  expect(wire.sent.map(({ data }) => data.n)).toEqual([1, 2]);
  expect([await findings(), logs.length, releases]).toEqual([[], 1, 1]);
});

it("sends nothing, and so opens nothing, once a stop has given up on a slow map", async () => {
  const to = memoryTransport();
  let finish: ((data: object) => void) | undefined;
  const map = () => new Promise((resolve) => (finish = resolve));
  const { app, publish } = service(relay("out", { on: [Counted], to, map }));
  await app.start();
  await publish([counted("a", 1)]);
  await expect.poll(() => finish).toBeDefined();
  await app.stop({ timeoutMs: 0 });
  finish({ n: 1 });
  await new Promise(setImmediate);
  expect(to.sent).toEqual([]);
});

it("gives an aggregate a partition that no release may change", () => {
  expect(["Order/1", "Order/2", "Order/3"].map((key) => partitionOf({ key }, 1000))).toEqual([998, 304, 449]);
});

it.each([
  [{ to: undefined }, /needs to: a destination/],
  [{ on: "*" }, /on must be a list/],
  [{ batch: 5 }, /no option "batch"/],
  [{ source: "my shop" }, /source must be a URI/],
  [{ sends: [Public] }, /no map/],
])("refuses %j", (options, message) => {
  expect(() => relay("out", { on: [Paid], to: memoryTransport(), ...options })).toThrow(message);
});
