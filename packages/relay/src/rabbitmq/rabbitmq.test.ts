import { inbox, relay } from "@vicander/relay";
import { transportContract } from "@vicander/relay/contract";
import { rabbitMq, rabbitMqConsumer } from "@vicander/relay/rabbitmq";
import { available, type Broker, freePort, startFaultProxy, startRabbitMq } from "@vicander/tooling/test";
import { connect } from "amqplib";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { Counted, counted, service } from "../fixtures/services.js";

describe.runIf(available.rabbitmq)("RabbitMQ", { timeout: 120_000 }, () => {
  let broker: Broker;
  let url: string;
  let queues = 0;
  beforeAll(async () => {
    broker = await startRabbitMq(["max_message_size = 500000"]);
    [url] = broker.urls;
    return () => broker[Symbol.asyncDispose]();
  }, 120_000);

  async function admin() {
    const model = (await connect(url)).on("error", () => {});
    onTestFinished(() => model.close().catch(() => {}));
    return model.createConfirmChannel();
  }

  /** A reader's first start makes the queue and binds it. */
  async function newQueue(options = {}) {
    const queue = `q${++queues}`;
    const from = (more = {}) => rabbitMqConsumer({ url, queue, exchange: queue, ...options, ...more });
    const receiver = (more?) => service(inbox("in", { from: from(more), events: [Counted] }));
    const { app } = receiver();
    await app.start();
    await app.stop();
    return { queue, from, receiver, to: rabbitMq({ url, exchange: queue }) };
  }
  const sender = (to) => service(relay("out", { on: [Counted], to, maxRetries: 0 }));

  describe.each(["quorum", "classic"])("with a %s queue", (type) => {
    const contract = transportContract(async () => {
      const { to, from } = await newQueue({ arguments: { "x-queue-type": type } });
      const unroutable = rabbitMq({ url, exchange: "unbound" });
      // A restart takes seconds, so one type has it. RabbitMQ 3.10 cannot recover a quorum queue if it is killed within
      // a second of making it, so the kills are left to the chaos run.
      return {
        destination: to,
        source: from,
        unroutable,
        ...(type === "quorum" && { interrupt: () => broker.restart("SIGTERM") }),
      };
    });
    it.each(contract)("$name", ({ run }) => expect(run()).resolves.toBeUndefined());
  });

  it("blames only the message that is too large or unroutable, among many under way", async () => {
    const { queue, receiver } = await newQueue({ routingKeys: ["known"] });
    const routingKey = ({ event }) => ({ 3: "unknown", 4: "k".repeat(256) })[event.data.n] ?? "known";
    const to = rabbitMq({ url, exchange: queue, routingKey });
    onTestFinished(to.release);
    const sending = Array.from({ length: 20 }, (_, n) => {
      const event = counted(`a${n}`, n, n === 7 ? "x".repeat(600_000) : "");
      const body = JSON.stringify({
        specversion: "1.0",
        id: event.id,
        source: "/",
        type: event.type,
        data: event.data,
      });
      return to.send({ id: "é".repeat(200) + n, body, event }, {}).catch(({ code }) => `${n} ${code}`);
    });
    expect((await Promise.all(sending)).filter(Boolean)).toEqual([
      "3 unroutable_message",
      "4 unroutable_message",
      "7 message_refused",
    ]);
    const { app, seen } = receiver();
    await app.drain();
    expect(seen).toHaveLength(17);
  });

  it("uses an exchange of any type, and reads AMQP's binary mode", async () => {
    const channel = await admin();
    await channel.assertExchange("fanned", "fanout");
    const { app, numbers } = (await newQueue({ exchange: "fanned" })).receiver();
    await app.start();
    const attributes = {
      specversion: "1.0",
      id: "x",
      source: "/s",
      type: Counted.type,
      dataversion: 1,
      table: { a: 1 },
    };
    const headers = Object.fromEntries(
      Object.entries(attributes).map(([name, value]) => [`cloudEvents_${name}`, value]),
    );
    channel.publish("fanned", "", Buffer.from('{"n":5}'), { headers, contentType: "application/json" });
    await expect.poll(numbers).toEqual([5]);
  });

  it("refuses to start on a queue that several nodes could read at once", async () => {
    await (await admin()).assertQueue("shared", { durable: true });
    const from = rabbitMqConsumer({ url, queue: "shared", arguments: { "x-queue-type": "classic" } });
    await expect(service(inbox("in", { from, events: [Counted] })).app.start()).rejects.toMatchObject({
      code: "invalid_definition",
      message: expect.stringMatching(/inequivalent arg 'x-single-active-consumer'/),
    });
  });

  it("makes its queue and exchange again when they are deleted", async () => {
    const { queue, to, receiver } = await newQueue();
    const [shop, warehouse] = [
      service(relay("out", { on: [Counted], to, backoffMs: () => 200, maxRetries: 100 })),
      receiver(),
    ];
    await Promise.all([shop.app.start(), warehouse.app.start()]);
    await shop.publish([counted("a", 1)]);
    await expect.poll(warehouse.numbers).toEqual([1]);
    const channel = await admin();
    await channel.deleteExchange(queue);
    await channel.deleteQueue(queue);
    await shop.publish([counted("a", 2)]);
    await expect.poll(warehouse.numbers).toEqual([1, 2]);
  });

  it("waits, with no attempt spent, while a queue is full", async () => {
    const full = { "x-queue-type": "classic", "x-max-length": 1, "x-overflow": "reject-publish" };
    const { to, receiver } = await newQueue({ arguments: full });
    const shop = sender(to);
    await shop.app.start();
    await shop.publish([1, 2, 3].map((n) => counted("a", n)));
    await expect.poll(shop.findings).toEqual(["broker_unavailable"]);
    const warehouse = receiver();
    await warehouse.app.start();
    await expect.poll(warehouse.numbers).toEqual([1, 2, 3]);
  });

  it("goes on to the next address, and gives up a connection that falls silent", async () => {
    const { queue, receiver } = await newQueue();
    await using proxy = await startFaultProxy(url);
    const urls = [`amqp://127.0.0.1:${await freePort()}`, `${proxy.url}?heartbeat=1`];
    const [shop, warehouse] = [sender(rabbitMq({ url: urls, exchange: queue })), receiver({ url: urls })];
    await Promise.all([shop.app.start(), warehouse.app.start()]);
    await shop.publish([counted("a", 1)]);
    await expect.poll(warehouse.numbers).toEqual([1]);
    proxy.blackHole();
    await shop.publish([counted("a", 2), counted("a", 3)]);
    await expect.poll(warehouse.numbers).toEqual([1, 2, 3]);
    expect(JSON.stringify(shop.logs.map(({ err }) => err.message))).not.toContain("guest");
  });
});

it.each([
  [() => rabbitMq({ url: "localhost", exchange: "e" }), /url must be an amqp/],
  [() => rabbitMq({ url: "amqp://localhost" }), /exchange must be/],
  [() => rabbitMqConsumer({ url: "amqp://localhost", queue: "q", routingKeys: ["a"] }), /no exchange/],
  [() => rabbitMqConsumer({ url: "amqp://localhost", queue: "q", arguments: { "x-max-priority": 5 } }), /break order/],
])("refuses a wrong option (%#)", (declare, message) => expect(declare).toThrow(message));
