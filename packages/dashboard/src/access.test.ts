import { createDashboard } from "@vicander/dashboard";
import { createOutbox, InfrastructureError } from "@vicander/outbox";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { openShop, visitor } from "./fixtures/shop.js";

const DISCARD_ALL = "?view=confirm&action=discard&of=dead-letters&all=yes";
let shop: Awaited<ReturnType<typeof openShop>>;
let deadId: string;
const deadLetters = async () => (await shop.outbox.deadLetters()).entries.length;

beforeAll(async () => {
  shop = await openShop();
  [deadId] = await shop.fail("broken", "piano");
});
afterAll(() => shop[Symbol.asyncDispose]());

describe("mounting", () => {
  test.each([
    [undefined, /needs authorize/],
    [{}, /needs authorize/],
    [{ authorize: true }, /needs authorize/],
    [{ authorize: () => true, readonly: true }, /no option "readonly".*readOnly/],
    [{ authorize: () => true, readOnly: "false" }, /readOnly must be true or false/],
    [{ authorize: () => true, logger: {} }, /logger has no/],
  ])("refuses the options %j", (options, message) => {
    expect(() => createDashboard(shop.outbox, options)).toThrow(message);
  });

  test("refuses what is no outbox", () => {
    expect(() => createDashboard({}, { authorize: () => true })).toThrow(/createOutbox/);
  });

  test.each(["/", "/admin", "/admin/", "/a/b/c"])("at %s, every link stays on that path", async (path) => {
    const { status, html } = await shop.get(`${path}?view=dead-letters`);
    const links = [...html.matchAll(/ (?:href|src|action)="(.)/g)].map(([, first]) => first);
    expect(status).toBe(200);
    // The "d" is the icon's data: URL.
    expect(new Set(links)).toEqual(new Set(["?", "#", "d"]));
  });

  test("allows only its own style and script, and no framing or caching", async () => {
    const { headers } = await shop.get("");
    expect(headers.get("content-security-policy")).toMatch(
      /^default-src 'none'; style-src 'sha256-[^ ]+'; script-src 'sha256-[^ ]+';.*frame-ancestors 'none'/,
    );
    expect(headers.get("cache-control")).toBe("no-store");
  });

  test("answers HEAD with no body, and other methods with 405", async () => {
    expect(await shop.get("", { method: "HEAD" })).toMatchObject({ status: 200, html: "" });
    const refused = await shop.get(DISCARD_ALL, { method: "DELETE" });
    expect([refused.status, refused.headers.get("allow")]).toEqual([405, "GET, HEAD, POST"]);
  });
});

describe("authorize", () => {
  test.each([false, undefined, null, "yes", 1, { user: "ann" }])("refuses when it gives %j", async (decision) => {
    const stranger = visitor(shop.outbox, { authorize: async () => decision, title: "Secret shop" });
    const page = await stranger.get("");
    expect(page.status).toBe(403);
    expect(page.html).not.toMatch(/shop/);
    expect((await stranger.post(DISCARD_ALL)).status).toBe(403);
    expect(await deadLetters()).toBe(1);
  });

  test("refuses when it throws, and keeps the message out of the log", async () => {
    const stranger = visitor(shop.outbox, { authorize: () => Promise.reject(new TypeError("bad token abc")) });
    expect((await stranger.get("")).status).toBe(403);
    expect(stranger.logged).toEqual([expect.objectContaining({ level: "warn", fields: { thrown: "TypeError" } })]);
  });

  test("an outage in it is no verdict", async () => {
    const authorize = () => Promise.reject(new InfrastructureError("database_unavailable", "at db.internal"));
    const page = await visitor(shop.outbox, { authorize }).get("");
    expect(page.status).toBe(503);
    expect(page.text).toContain("The database is not answering");
    expect(page.html).not.toContain("db.internal");
  });

  test("may answer with its own challenge", async () => {
    const challenge = () => new Response(null, { status: 401, headers: { "www-authenticate": "Basic" } });
    const guest = visitor(shop.outbox, { authorize: (request) => request.headers.has("authorization") || challenge() });
    expect((await guest.get("")).headers.get("www-authenticate")).toBe("Basic");
    expect((await guest.get("", { headers: { authorization: "Basic x" } })).status).toBe(200);
  });
});

describe("the log", () => {
  const REPLAY_NONE = "?action=replay&of=rejections&all=yes";

  test("has each action by default, with who took it, on one line", async () => {
    const written = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => written.mockRestore());
    const actor = (request: Request) => `${request.headers.get("x-user")}\nadmin`;
    await visitor(shop.outbox, { logger: undefined, actor }).post(REPLAY_NONE, { "x-user": "ann" });
    expect(written.mock.calls).toEqual([[expect.stringContaining('dashboard replay {"actor":"ann\\nadmin"')]]);
  });

  test("is not bypassed by an actor that throws", async () => {
    const operator = visitor(shop.outbox, { actor: () => Promise.reject(new Error("bad token")) });
    expect((await operator.post(DISCARD_ALL)).status).toBe(403);
    expect(await deadLetters()).toBe(1);
  });
});

test("an action that meets an outage can be tried again, with the same confirmation", async () => {
  let down = true;
  const replay = (selection) =>
    down ? Promise.reject(new InfrastructureError("database_unavailable", "down")) : shop.outbox.replay(selection);
  const { get, post } = visitor({ ...shop.outbox, replay });
  const link = (await get("?view=confirm&action=replay&of=rejections&all=yes&tenant=acme")).linkOf('method="post"');
  const failed = await post(link);
  expect(failed.text).toMatch(/The database is not answering.*may have been carried out/);
  expect((await get(failed.linkOf(">Try again<"))).html).toMatch(/value="acme".*Nothing is left to replay/s);
  down = false;
  expect((await post(link)).status).toBe(303);
});

test.each([{ readOnly: true }, { authorize: () => "read" as const }])("read-only: %o", async (options) => {
  const reader = visitor(shop.outbox, options);
  for (const link of ["?view=dead-letters", `?view=event&id=${deadId}`]) {
    const { text, html } = await reader.get(link);
    expect(text).toMatch(/Read-only.*503 for piano/);
    expect(html).not.toMatch(/view=confirm|name="pick"/);
  }
  expect((await reader.get(DISCARD_ALL)).text).toContain("403 forbidden");
  expect((await reader.post(DISCARD_ALL)).text).toContain("403 forbidden");
  expect(await deadLetters()).toBe(1);
});

test.each([
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
  { origin: "https://other.example" },
  { origin: "null" },
])("refuses a write with %j", async (headers) => {
  expect((await shop.post(DISCARD_ALL, headers)).text).toContain("403 cross_site_request");
  expect(await deadLetters()).toBe(1);
});

test("answers only to loopback and to allowedHosts", async () => {
  const init = { headers: { host: "ops.example.com:8443" } };
  expect((await shop.get("", init)).text).toMatch(/allowedHosts.*403 host_not_allowed/);
  expect((await visitor(shop.outbox, { allowedHosts: ["ops.example.com"] }).get("", init)).status).toBe(200);
});

test("says how to create missing tables", async () => {
  const page = await visitor(createOutbox({ db: shop.db, schema: "elsewhere" })).get("");
  expect(page.status).toBe(503);
  expect(page.text).toContain("vic migrate");
});

test("logs an unexpected error, and does not show it", async () => {
  const err = new Error("password=hunter2");
  const operator = visitor({ ...shop.outbox, stats: () => Promise.reject(err) });
  const page = await operator.get("");
  expect(page.status).toBe(500);
  expect(page.html).not.toContain("hunter2");
  expect(operator.logged).toEqual([{ level: "error", message: "dashboard request failed", fields: { err } }]);
});
