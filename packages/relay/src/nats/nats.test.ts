import { jetstreamManager } from "@nats-io/jetstream";
import { connect, headers } from "@nats-io/transport-node";
import { inbox, relay } from "@vicander/relay";
import { transportContract } from "@vicander/relay/contract";
import { jetStream, jetStreamConsumer } from "@vicander/relay/nats";
import { available, type Broker, startNats } from "@vicander/tooling/test";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { Counted, counted, service } from "../fixtures/services.js";

describe.runIf(available.nats)("JetStream", () => {
  let broker: Broker;
  let streams = 0;
  beforeAll(async () => {
    broker = await startNats();
    return () => broker[Symbol.asyncDispose]();
  });
  const link = { connect: () => connect({ servers: broker.urls, reconnectTimeWait: 50, maxReconnectAttempts: -1 }) };

  async function newStream(config = {}) {
    const connection = await link.connect();
    onTestFinished(() => connection.close());
    const manager = await jetstreamManager(connection);
    const stream = `s${++streams}`;
    await manager.streams.add({ name: stream, subjects: [`${stream}.>`], ...config });
    const from = (options = {}) => jetStreamConsumer({ ...link, stream, consumer: "c", ...options });
    return {
      connection,
      manager,
      stream,
      from,
      to: jetStream({ ...link, subject: ({ type }) => `${stream}.${type}` }),
      receiver: (options?) => service(inbox("in", { from: from(options), events: [Counted] })),
    };
  }
  const sender = (to) => service(relay("out", { on: [Counted], to, maxRetries: 0 }));

  const contract = transportContract(async () => {
    const { to, from } = await newStream();
    return { destination: to, source: from, unroutable: jetStream(link), interrupt: () => broker.restart() };
  });
  it.each(contract)("$name", ({ run }) => expect(run()).resolves.toBeUndefined());

  it("stores an event once for each relay, however often it is sent", async () => {
    const { to, manager, stream } = await newStream();
    const twice = { send: (...given) => to.send(...given).then(() => to.send(...given)), release: to.release };
    const { app, publish } = service(...["one", "two"].map((name) => relay(name, { on: [Counted], to: twice })));
    await publish([counted("a", 1)]);
    await app.drain();
    expect((await manager.streams.info(stream)).state.messages).toBe(2);
  });

  it("reads at a drain, in the binary mode too, and leaves your own connection open", async () => {
    const { connection, stream, receiver } = await newStream();
    const { app, publish } = sender(jetStream({ connection, subject: `${stream}.a` }));
    await publish([counted("a", 1)]);
    await app.drain();
    const attributes = headers();
    for (const [name, value] of Object.entries({ specversion: "1.0", id: "x", source: "/s", type: Counted.type }))
      attributes.set(`CE-${name}`, value);
    await connection.request(`${stream}.a`, '{"n":2}', { headers: attributes, timeout: 5000 });
    await connection.request(`${stream}.b`, "for another reader");
    const other = receiver({ connect: undefined, connection, subject: `${stream}.a` });
    await other.app.drain();
    await Promise.all([app.stop(), other.app.stop()]);
    expect([other.numbers(), other.received, connection.isClosed()]).toEqual([[1, 2], ["stored", "stored"], false]);
  });

  it.each([
    [{ max_ack_pending: 2 }, /max_ack_pending must be 1/],
    [{ max_ack_pending: 1, max_deliver: 5 }, /max_deliver must be -1/],
    [{ ack_policy: "none" }, /ack_policy must be explicit/],
    [{ max_ack_pending: 1, deliver_subject: "pushed" }, /pull consumer/],
    [{ max_ack_pending: 1, headers_only: true }, /headers_only/],
    [{ max_ack_pending: 1 }, /its filter is ""/],
  ])("refuses to start on a consumer with %j", async (config, message) => {
    const { manager, stream, receiver } = await newStream();
    await manager.consumers.add(stream, { durable_name: "c", ack_policy: "explicit", ...config });
    await expect(receiver({ subject: `${stream}.a` }).app.start()).rejects.toMatchObject({
      code: "invalid_definition",
      message: expect.stringMatching(message),
    });
  });

  it("is not held up by a header that its client cannot read", async () => {
    const { connection, stream, receiver } = await newStream();
    const odd = headers();
    // Other clients let such a name through.
    odd.headers.set("Größe", ["1"]);
    const body = JSON.stringify({ specversion: "1.0", id: "x", source: "/s", type: Counted.type, data: { n: 1 } });
    for (const each of [body, "{"]) await connection.request(`${stream}.a`, each, { headers: odd, timeout: 5000 });
    const { app, received } = receiver();
    await app.drain();
    expect(received).toEqual(["stored", "malformed_message"]);
  });

  it("takes a connection that does not open for an outage, stops without it, and closes it if it comes", async () => {
    const opening = [];
    const slow = { connect: () => new Promise((resolve) => opening.push(resolve)) };
    const shop = sender(jetStream(slow));
    const warehouse = (await newStream()).receiver(slow);
    await shop.publish([counted("a", 1)]);
    await Promise.all([shop.app.start(), warehouse.app.start()]);
    for (const { findings } of [shop, warehouse]) await expect.poll(findings).toEqual(["broker_unavailable"]);
    await Promise.all([shop.app.stop({ timeoutMs: 0 }), warehouse.app.stop()]);
    expect(opening).toHaveLength(2);
    for (const open of opening) {
      const late = await link.connect();
      open(late);
      await expect.poll(() => late.isClosed()).toBe(true);
    }
  });

  it("waits for a stream that does not exist yet", async () => {
    const { manager, receiver } = await newStream();
    const { app, findings } = receiver({ stream: "later" });
    await app.start();
    expect(await findings()).toEqual(["broker_unavailable"]);
    await manager.streams.add({ name: "later" });
    await expect.poll(findings).toEqual([]);
  });

  it.each([
    ["over the stream's limit", { max_msg_size: 1000 }, 2000],
    ["over the server's limit", {}, 2 ** 20],
  ])("makes a dead letter of a message %s", async (_, config, size) => {
    const { app, publish, deadLetters, status } = sender((await newStream(config)).to);
    await publish([counted("a", 1, "x".repeat(size)), counted("b", 2)]);
    await app.drain();
    expect(deadLetters()).toEqual([expect.stringMatching(/^message_refused/)]);
    expect(await status()).toMatchObject({ pending: 0 });
  });

  it.each(["two words", "a\r\nPUB b 0", "a.*", "a..b", "nobody.listens"])(
    "does not take %j as sent",
    async (subject) => {
      const { app, publish, deadLetters } = sender(jetStream({ ...link, subject }));
      await publish([counted("a", 1)]);
      await app.drain();
      expect(deadLetters()).toEqual([expect.stringMatching(/^unroutable_message/)]);
    },
  );

  it("waits, with no attempt spent, while a stream is full", async () => {
    const { to, manager, stream } = await newStream({ max_msgs: 1, discard: "new" });
    const { app, publish, findings, status } = sender(to);
    await app.start();
    await publish([counted("a", 1), counted("a", 2)]);
    await expect.poll(findings).toEqual(["broker_unavailable"]);
    await manager.streams.purge(stream);
    await expect.poll(status).toMatchObject({ pending: 0, deadLetters: 0 });
    expect((await manager.streams.getMessage(stream, { seq: 2 })).json().data.n).toBe(2);
  });

  it("starts while the broker is down, and catches up in order with no attempt spent", async () => {
    const { to, receiver } = await newStream();
    await broker.nodes[0].kill();
    onTestFinished(() => broker.nodes[0].start());
    const [shop, warehouse] = [sender(to), receiver()];
    await Promise.all([shop.app.start(), warehouse.app.start()]);
    await shop.publish([1, 2, 3].map((n) => counted("a", n)));
    for (const { findings } of [shop, warehouse]) await expect.poll(findings).toEqual(["broker_unavailable"]);
    await broker.nodes[0].start();
    await expect.poll(warehouse.numbers).toEqual([1, 2, 3]);
    for (const { findings, logs } of [shop, warehouse]) {
      await expect.poll(findings).toEqual([]);
      expect(logs.map(({ message }) => message)).toEqual(["broker unavailable"]);
    }
  });
});

it.each([
  [() => jetStream({}), /either connect/],
  [() => jetStream({ connection: Promise.resolve() }), /an open NATS connection/],
  [() => jetStreamConsumer({ connect, stream: "a.b", consumer: "c" }), /stream must be a name/],
])("refuses a wrong option (%#)", (declare, message) => expect(declare).toThrow(message));
