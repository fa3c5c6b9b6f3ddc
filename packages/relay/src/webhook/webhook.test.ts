import { once } from "node:events";
import { createServer } from "node:http";
import { inbox, relay } from "@vicander/relay";
import { webhook, webhookEndpoint } from "@vicander/relay/webhook";
import { advanceTime } from "@vicander/testing";
import { freePort } from "@vicander/tooling/test";
import { HTTP } from "cloudevents";
import { Webhook } from "standardwebhooks";
import { describe, expect, it, onTestFinished } from "vitest";
import { Counted, counted, service } from "../fixtures/services.js";

const [secret, older, wrong] = ["a", "b", "c"].map((fill) => `whsec_${Buffer.alloc(24, fill).toString("base64")}`);

async function receiver(respond = (response, _count) => response.end()) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({
      url: request.url,
      headers: request.headers,
      body: Buffer.concat(await request.toArray()).toString(),
    });
    respond(response, requests.length);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { requests, port, url: `http://127.0.0.1:${port}/hook?token=hidden` };
}

async function sent(to, events = [counted("a", 1)], options = {}) {
  const shop = service(relay("shop.out", { on: [Counted], to, maxRetries: 0, ...options }));
  await shop.publish(events, { tenant: "acme", correlationId: "c-1" });
  await shop.app.drain();
  return shop;
}

describe("a webhook", () => {
  it("is a CloudEvent that the official libraries verify and read, by each secret", async () => {
    const { url, requests } = await receiver();
    const event = counted("å/1", 1, "🙂");
    await sent(webhook({ url, secret: [` ${secret}\n`, older], headers: { "x-team": "shop" } }), [event]);
    const [{ body, headers }] = requests;
    for (const each of [secret, older]) expect(new Webhook(each).verify(body, headers)).toMatchObject({ id: event.id });
    expect(() => new Webhook(wrong).verify(body, headers)).toThrow();
    expect(headers).toMatchObject({ "x-team": "shop", "webhook-id": expect.stringMatching(/^msg_\w+$/) });
    const read = HTTP.toEvent({ body, headers });
    expect(read.validate()).toBe(true);
    expect(read).toMatchObject({
      source: "/shop.out",
      type: "test.counted",
      subject: "Counter/å/1",
      partitionkey: "Counter/å/1",
      tenant: "acme",
      correlationid: "c-1",
      dataversion: 1,
      data: { n: 1, text: "🙂" },
    });
  });

  it.each([
    [429, () => "120"],
    [503, () => "120"],
    [429, () => new Date(Date.now() + 120_000).toUTCString()],
  ])(
    "waits out a %i's Retry-After for every aggregate, with no attempt spent and the same id",
    async (status, after) => {
      const { url, requests } = await receiver((response, count) =>
        response.writeHead(count === 1 ? status : 200, { "retry-after": after() }).end(),
      );
      const to = () => webhook({ url, secret, allowPrivate: true });
      const { app, status: backlog } = await sent(to, [counted("a", 1), counted("b", 2)]);
      await advanceTime(app, 100_000);
      expect(requests).toHaveLength(1);
      await advanceTime(app, 21_000);
      expect(await backlog()).toMatchObject({ pending: 0, deadLetters: 0 });
      expect(new Set(requests.map(({ headers }) => headers["webhook-id"])).size).toBe(2);
    },
  );

  it("pauses at a 429 that says no more", async () => {
    const { url } = await receiver((response) => response.writeHead(429).end());
    expect(await (await sent(webhook({ url, secret }))).status()).toMatchObject({ pending: 1, deadLetters: 0 });
  });

  it.each([
    [500, /answered 500\./],
    [503, /answered 503\./],
    [307, /Redirects are not followed/],
  ])("fails at a %i, and stores nothing of the path or the answer", async (status, message) => {
    const { url, requests } = await receiver((response) =>
      response.writeHead(status, { location: "/next" }).end("hidden"),
    );
    const [letter] = (await sent(webhook({ url, secret }))).deadLetters();
    expect(letter).toMatch(message);
    expect([letter.includes("hidden"), requests.length]).toEqual([false, 1]);
  });

  it("is rejected at a 410", async () => {
    const { url } = await receiver((response) => response.writeHead(410).end());
    expect(await (await sent(webhook({ url, secret }))).status()).toMatchObject({ rejections: 1, pending: 0 });
  });

  it.each([
    ["endless", (response) => response.on("drain", () => response.write("x".repeat(1e6))).write("x".repeat(1e6))],
    ["stalled", (response) => response.write("x")],
  ])("hangs up on an answer that is %s", async (_, write) => {
    let closed = false;
    const { url } = await receiver((response) => write(response.on("close", () => (closed = true))));
    expect(await (await sent(webhook({ url, secret }))).status()).toMatchObject({ pending: 0, deadLetters: 0 });
    await expect.poll(() => closed).toBe(true);
  });

  it("fails when no answer comes in time", async () => {
    const { url } = await receiver(() => {});
    expect((await sent(webhook({ url, secret, timeoutMs: 50 }))).deadLetters()).toEqual([
      expect.stringContaining("within 50 ms"),
    ]);
  });

  it("takes a fixed address that is down for an outage, and a chosen one for a failure", async () => {
    const to = webhook({ url: `http://127.0.0.1:${await freePort()}`, secret, allowPrivate: true });
    expect(await (await sent(to)).findings()).toEqual(["broker_unavailable"]);
    expect(await (await sent(() => to)).findings()).toEqual(["dead_letters"]);
  });

  it.each(["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]", "[::1]"])(
    "that is chosen for each event does not reach %s, even over a connection that is open",
    async (host) => {
      const { port, requests } = await receiver();
      await sent(webhook({ url: `http://localhost:${port}`, secret }));
      const { deadLetters } = await sent(() => webhook({ url: `http://${host}:${port}`, secret }));
      expect([deadLetters(), requests.length]).toEqual([[expect.stringMatching(/^private_address/)], 1]);
    },
  );

  it.each([
    [{ url: "ftp://example.com" }, /url must be/],
    [{ secret: "hunter2" }, /whsec_/],
    [{ secret: undefined }, /whsec_/],
    [{ secret: [] }, /whsec_/],
    [{ headers: { a: "1\r\nb: 2" } }, /one line/],
    [{ headers: { "Webhook-Id": "1" } }, /sets the header/],
  ])("refuses %j", (options, message) => {
    expect(() => webhook({ url: "https://example.com", secret, ...options })).toThrow(message);
  });
});

describe("a webhook endpoint", () => {
  const message = (n = 1) =>
    JSON.stringify({ specversion: "1.0", id: `e${n}`, source: "/", type: Counted.type, data: { n } });

  function request(body, { key = secret, at = new Date(), id = "msg_1", headers = {}, sentBody = body } = {}) {
    const signed = {
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(at / 1000)),
      "webhook-signature": `v1a,other ${new Webhook(key).sign(id, at, body)}`,
    };
    return new Request("http://localhost/", {
      method: "POST",
      body: sentBody,
      headers: { ...signed, ...headers },
      duplex: "half",
    });
  }

  function open(options = {}) {
    const In = inbox("in", { from: webhookEndpoint({ secrets: [secret, older] }), events: [Counted], ...options });
    return { ...service(In), In, fetch: In.fetch };
  }

  it("takes what the official library signs, by any of its secrets, once", async () => {
    const { app, fetch, numbers, received } = open();
    const requests = [request(message(1)), request(message(1)), request(message(2), { key: older }), request("{")];
    const statuses = [];
    for (const each of requests) statuses.push((await fetch(each)).status);
    await app.drain();
    expect([statuses, numbers()]).toEqual([
      [204, 204, 204, 202],
      [1, 2],
    ]);
    expect(received).toEqual(["stored", "duplicate", "stored", "malformed_message"]);
  });

  const endless = () => new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(65_536)) });
  it.each([
    [401, "invalid_signature", () => request(message(), { key: wrong })],
    [401, "invalid_signature", () => request(message(), { sentBody: message(2) })],
    [401, "invalid_signature", () => request(message(), { headers: { "webhook-id": "msg_2" } })],
    [401, "invalid_signature", () => request(message(), { headers: { "webhook-signature": "" } })],
    [401, "expired_signature", () => request(message(), { at: new Date(Date.now() - 360_000) })],
    [401, "expired_signature", () => request(message(), { at: new Date(Date.now() + 360_000) })],
    [401, "expired_signature", () => request(message(), { headers: { "webhook-timestamp": "soon" } })],
    [413, "message_too_large", () => request("", { sentBody: endless() })],
    [405, "method_not_allowed", () => new Request("http://localhost/")],
  ])("answers %i %s, and keeps nothing (%#)", async (status, code, make) => {
    const { app, fetch, seen, received, findings } = open();
    const response = await fetch(make());
    await app.drain();
    expect([response.status, (await response.json()).error.code]).toEqual([status, code]);
    expect([seen, received, await findings()]).toEqual([[], [code], []]);
  });

  it("believes no attribute that the signature does not cover", async () => {
    const { fetch, received } = open();
    const headers = { "ce-specversion": "1.0", "ce-id": "1", "ce-source": "/", "ce-type": Counted.type };
    await fetch(request('{"n":1}', { headers }));
    expect(received).toEqual(["malformed_message"]);
  });

  it("reads a provider's own format, and knows a repeat by its webhook-id", async () => {
    const { app, fetch, numbers } = open({ parse: ({ json }) => ({ type: Counted.type, data: { n: json().amount } }) });
    for (const id of ["a", "a", "b"]) await fetch(request('{"amount":7}', { id }));
    await app.drain();
    expect(numbers()).toEqual([7, 7]);
  });

  it("asks for the message again unless exactly one app has the inbox", async () => {
    const { app, In, logs } = open();
    const answer = async () => (await In.fetch(request(message()))).status;
    const second = service(In);
    expect([await answer(), logs[0].message]).toEqual([503, expect.stringContaining("two apps")]);
    await app.stop();
    expect([await answer(), second.received]).toEqual([204, ["stored"]]);
    await second.app.stop();
    expect(await answer()).toBe(503);
    await app.start();
    expect(await answer()).toBe(204);
  });

  it("asks for a message again whose body broke off", async () => {
    const sentBody = new ReadableStream({ pull: (controller) => controller.error(new Error("Reset")) });
    const response = await open().fetch(request("", { sentBody }));
    expect([response.status, response.headers.get("retry-after")]).toEqual([503, "5"]);
  });
});
