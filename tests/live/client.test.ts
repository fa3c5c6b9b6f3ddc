import { gzipSync } from "node:zlib";
import { createApp } from "@vicander/application";
import { ApiError, createClient } from "@vicander/client";
import { memoryStore } from "@vicander/testing";
import { available, launchChromium } from "@vicander/tooling/test";
import { build } from "esbuild";
import { describe, expect, it, onTestFinished } from "vitest";
import { SERVERS, useStore } from "../fixtures/stores.js";
import { AddNote, acme, boardApi, Counts, NewBoard, serve, stored } from "./fixtures/board.js";

/** Each fault deals with one request, and may pass it on. */
async function open(options = {}, server = {}) {
  const app = createApp({ store: memoryStore(Object.values(stored)), handlers: [Counts] });
  const api = boardApi(app, server);
  onTestFinished(() => api.close());
  const [faults, keys] = [[], []];
  const { origin, server: node } = await serve((request) => {
    keys.push(request.headers.get("idempotency-key"));
    const pass = () => api.fetch(request);
    return faults.length > 0 ? faults.shift()(pass) : pass();
  });
  const client = createClient({ baseUrl: `${origin}/api/`, ...options });
  const { id: boardId } = await app.run(NewBoard, {}, acme);
  const hang = () => new Promise(() => {});
  const loseAnswer = (pass) => pass().then(() => hang(node.closeAllConnections()));
  const notes = async () => (await client.queries.notes({ boardId })).unwrap().notes;
  return { app, client, boardId, faults, keys, hang, loseAnswer, notes };
}

const fromProxy = (status) => () => new Response("<h1>Oh</h1>", { status, headers: { "retry-after": "0" } });

describe("a call", () => {
  it("gives a value, or an error with the server's code, and does not repeat a refusal", async () => {
    const { client, boardId, keys } = await open();
    expect(await client.commands.new_board()).toMatchObject({ ok: true, value: { notes: [], version: 1 } });
    expect(await client.commands.add_note({ boardId, text: "a" })).toMatchObject({ ok: true, value: null });
    const refused = await client.commands.add_note({ boardId, text: 1 });
    expect(refused.error).toMatchObject({ status: 422, code: "validation_failed", violations: [{ path: ["text"] }] });
    expect([refused.error.has("invalid_type"), refused.error.has("rude")]).toEqual([true, false]);
    expect(() => refused.unwrap()).toThrow(ApiError);
    expect(new Set(keys).size).toBe(3);
    expect(await Promise.resolve(client.commands)).toBe(client.commands);
  });

  it("has one effect under one key, through a lost answer, a proxy's error and a timeout", async () => {
    const { client, boardId, faults, keys, hang, loseAnswer, notes } = await open({ timeoutMs: 1000 });
    faults.push(loseAnswer, fromProxy(502), hang);
    expect((await client.commands.add_note({ boardId, text: "a" })).ok).toBe(true);
    expect(keys).toEqual(Array(4).fill(expect.stringMatching(keys[0])));
    expect(await notes()).toEqual(["a"]);
  });

  it("says when the outcome is unknown, with the key that makes another try safe", async () => {
    const { client, boardId, faults, loseAnswer, notes } = await open({ retries: 1 });
    faults.push(loseAnswer, fromProxy(429));
    const { error } = await client.commands.add_note({ boardId, text: "a" });
    expect(error.code).toBe("outcome_unknown");
    await client.commands.add_note({ boardId, text: "a" }, { idempotencyKey: error.idempotencyKey });
    expect(await notes()).toEqual(["a"]);
  });

  it.each([
    ["credentials", (ended) => ({ authenticate: () => (ended() ? undefined : acme.context) })],
    ["access", (ended) => ({ authorize: () => !ended() })],
  ])("does not call a command refused that ran before its caller's %s ended", async (_, optionsOf) => {
    const { client, boardId, faults, keys, loseAnswer } = await open(
      {},
      optionsOf(() => keys.length > 1),
    );
    faults.push(loseAnswer);
    const { error } = await client.commands.add_note({ boardId, text: "a" });
    expect(error).toMatchObject({ code: "outcome_unknown", idempotencyKey: keys[0] });
    expect(keys).toHaveLength(2);
  });

  it("keeps the client's option where a call's is undefined", async () => {
    const { client, faults } = await open({ retries: 0 });
    faults.push(fromProxy(429));
    expect((await client.commands.new_board({}, { retries: undefined })).error?.status).toBe(429);
  });

  it("takes Infinity for no timeout", async () => {
    const { client } = await open({ timeoutMs: Infinity, retries: 0 });
    expect((await client.commands.new_board()).error).toBeUndefined();
  });

  it("does not outwait its signal or its timeout for headers that never come", async () => {
    const { client, boardId, keys } = await open({ headers: () => new Promise(() => {}), retries: 0 });
    const controller = new AbortController();
    const calling = client.queries.notes({ boardId }, { signal: controller.signal });
    controller.abort("gone");
    await expect(calling).rejects.toBe("gone");
    expect([(await client.queries.notes({ boardId }, { timeoutMs: 1 })).error.code, keys]).toEqual([
      "request_timeout",
      [],
    ]);
  });

  it("sends a command that takes no key once more without, and never again", async () => {
    const { client, faults, keys, loseAnswer } = await open();
    expect((await client.commands.ring()).value).toBe("rung");
    faults.push((pass) => pass(), loseAnswer);
    expect((await client.commands.ring()).error).toMatchObject({ code: "outcome_unknown", idempotencyKey: undefined });
    expect(keys.map(Boolean)).toEqual([true, false, true, false]);
    expect((await client.commands.ring({}, { idempotencyKey: "mine" })).error.code).toBe("idempotency_unsupported");
  });

  it("names what went wrong with a query", async () => {
    const { client, boardId, faults, hang, loseAnswer } = await open({ retries: 0 });
    const codeAfter = async (fault, options?) => {
      faults.push(fault);
      return (await client.queries.notes({ boardId }, options)).error.code;
    };
    expect(await codeAfter(fromProxy(200))).toBe("unexpected_response");
    expect(await codeAfter(loseAnswer)).toBe("network_error");
    expect(await codeAfter(hang, { timeoutMs: 50 })).toBe("request_timeout");
  });

  it.each(["an attempt", "the wait after one"])("rejects with its signal's reason during %s", async (when) => {
    const { client, faults, hang, keys } = await open();
    const controller = new AbortController();
    faults.push(
      when === "an attempt" ? hang : () => new Response("", { status: 503, headers: { "retry-after": "60" } }),
    );
    const calling = client.commands.new_board({}, { signal: controller.signal });
    await expect.poll(() => keys.length).toBe(1);
    controller.abort("gone");
    await expect(calling).rejects.toBe("gone");
  });

  it("needs a whole URL outside a page", () => {
    expect(() => createClient({ baseUrl: "/api" })).toThrow("needs a baseUrl");
  });
});

describe("a watch", () => {
  it("outlasts failures, skips to the newest result, and ends with its signal", async () => {
    const { app, client, boardId, faults, loseAnswer } = await open();
    faults.push(fromProxy(503), loseAnswer);
    const controller = new AbortController();
    const [slow, quick] = [
      client.watch.notes({ boardId }, { signal: controller.signal }),
      client.watch.notes({ boardId }, { signal: controller.signal }),
    ];
    await Promise.all([slow.next(), quick.next()]);
    for (const text of ["a", "é😀\u2028", "c"])
      await app.run(AddNote, { boardId, text }, acme).then(() => quick.next());
    expect((await slow.next()).value.notes.slice(0, 2)).toEqual(["a", "é😀\u2028"]);
    const ending = quick.next();
    controller.abort();
    expect([await ending, await slow.next()]).toEqual(Array(2).fill({ done: true, value: undefined }));
  });

  it("goes on with a renewed token, and throws once there is none", async () => {
    let [valid, held] = ["first", "first"];
    const authenticate = ({ headers }) => (headers.get("authorization") === valid ? acme.context : undefined);
    const headers = async () => ({ authorization: held });
    const { app, client, boardId } = await open({ headers }, { authenticate });
    const results = client.watch.notes({ boardId });
    await results.next();
    [valid, held] = ["second", "second"];
    await app.run(AddNote, { boardId, text: "a" }, acme);
    expect((await results.next()).value).toEqual({ notes: ["a"] });
    valid = "third";
    await app.run(AddNote, { boardId, text: "b" }, acme);
    await expect(results.next()).rejects.toMatchObject({ code: "unauthenticated", status: 401 });
  });
});

const bundle = async (minify) => {
  const options = { entryPoints: ["packages/client/src/index.ts"], format: "esm", bundle: true, write: false };
  return (await build({ ...options, minify })).outputFiles[0].text;
};

it("is under 3 kB gzipped, even as the plain module that is published", async () => {
  expect(gzipSync(await bundle(false)).length).toBeLessThan(3000);
});

describe.runIf(available.chromium).each(SERVERS)("in Chromium, on %s", (kind) => {
  const store = useStore(kind, stored);

  it("a page with no bundler shows a write that another node took", async () => {
    const [writer, reader] = [boardApi((await store.open([Counts])).app), boardApi(store.join([Counts]).app)];
    onTestFinished(() => reader.close());
    const other = createClient({ baseUrl: `${(await serve(writer.fetch)).origin}/api` });
    const boardId = (await other.commands.new_board()).unwrap().id;
    const files = {
      "/client.js": ["text/javascript", await bundle(false)],
      "/": [
        "text/html",
        `<body><script type="module">
          import { createClient } from "/client.js";
          const client = createClient({ baseUrl: "/api" });
          await client.commands.add_note({ boardId: "${boardId}", text: "here" });
          for await (const { notes } of client.watch.notes({ boardId: "${boardId}" })) document.body.textContent = notes.join();
        </script>`,
      ],
    };
    const { origin } = await serve((request) => {
      const [type, text] = files[new URL(request.url).pathname] ?? [];
      return text ? new Response(text, { headers: { "content-type": type } }) : reader.fetch(request);
    });
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(origin);
    await expect.poll(() => page.innerText("body")).toBe("here");
    await other.commands.add_note({ boardId, text: "there" });
    await expect.poll(() => page.innerText("body")).toBe("here,there");
  });
});
