import { InfrastructureError } from "@vicander/http";
import { describe, expect, test } from "vitest";
import { AllOrders, byToken, PlaceOrder, SECRET } from "../../../tests/serving/fixtures/shop.js";
import { openApi } from "./fixtures/http-client.js";

const PLACE = "/commands/place_order";
const WHO = "/queries/who_am_i";
const ann = { authorization: "Bearer ann" };
const throwing = (error) => () => Promise.reject(error);
const outage = new InfrastructureError("database_unavailable", "down");

describe("authenticate", () => {
  test("its result is the use case's context", async () => {
    const { body } = await openApi({ authenticate: byToken }).send(WHO, { headers: ann });
    expect(body).toEqual({ actor: "ann", tenant: "acme" });
  });

  test.each([WHO, "/openapi.json", "/nowhere"])("without credentials %s is 401", async (path) => {
    const { status, headers } = await openApi({ authenticate: byToken }).send(path);
    expect([status, headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
  });

  test.each([
    ["throws", throwing(new Error(SECRET)), 401],
    ["returns false", () => false, 401],
    ["finds no actor", () => ({ actor: undefined }), 401],
    ["finds a null actor", () => ({ actor: null, tenant: "acme" }), 401],
    ["finds a blank actor", () => ({ actor: "" }), 401],
    ["returns true", () => true, 500],
    ["returns an error object", () => ({ error: "expired" }), 500],
    ["returns a response", () => new Response(null, { status: 402 }), 402],
    ["meets an outage", throwing(outage), 503],
  ])("nothing runs if it %s", async (_, authenticate, status) => {
    const { post, app, logs } = openApi({ authenticate });
    expect((await post(PLACE, { customer: "Ann" })).status).toBe(status);
    expect(await app.run(AllOrders, {})).toEqual([]);
    expect(logs.join()).not.toContain(SECRET);
  });

  test("it may read a clone of the body, and the log says so if it reads the body itself", async () => {
    const reading = (choose) => openApi({ authenticate: async (request) => ({ actor: await choose(request).text() }) });
    expect((await reading((request) => request.clone()).post(WHO, {})).body).toEqual({ actor: "{}" });
    const { post, logs } = reading((request) => request);
    expect((await post(WHO, {})).status).toBe(500);
    expect(logs.join()).toContain("request.clone()");
  });

  test("callers do not share idempotency keys", async () => {
    const { post } = openApi({ authenticate: byToken });
    const as = (authorization) => post(PLACE, { customer: "Ann" }, { authorization, "idempotency-key": "k" });
    expect((await as("Bearer ann")).body.id).not.toBe((await as("Bearer bob")).body.id);
  });
});

describe("authorize", () => {
  test("it sees the caller, and the very input that the use case gets", async () => {
    const asked = [];
    const { post } = openApi({ authenticate: byToken, authorize: (request) => asked.push(request) > 0 });
    const { body } = await post(PLACE, { customer: "Ann", lines: [{ sku: "a", quantity: 1 }] }, ann);
    expect(asked).toMatchObject([{ kind: "command", name: "place_order", use: PlaceOrder, context: { actor: "ann" } }]);
    expect(asked[0].input.lines[0].id).toBe(body.lines[0].id);
  });

  test("it may run a query to decide", async () => {
    const { post, app } = openApi({ authorize: async () => (await app.run(AllOrders, {})).length === 0 });
    expect((await post(PLACE, { customer: "Ann" })).status).toBe(200);
    expect((await post(PLACE, { customer: "Ann" })).status).toBe(403);
  });

  test("it is asked again before a stored result is repeated", async () => {
    const answers = [true, false];
    const { post } = openApi({ authorize: () => answers.shift() });
    const again = async () => (await post(PLACE, { customer: "Ann" }, { "idempotency-key": "k" })).status;
    expect([await again(), await again()]).toEqual([200, 403]);
  });

  test.each([
    ["says no", () => false, 403],
    ["says something else than true", () => "no", 403],
    ["throws", throwing(new Error(SECRET)), 403],
    ["meets an outage", throwing(outage), 503],
  ])("nothing runs if it %s", async (_, authorize, status) => {
    const { post, app } = openApi({ authorize });
    const response = await post(PLACE, { customer: "Ann" });
    expect(response.status).toBe(status);
    expect(response.text).not.toContain(SECRET);
    expect(await app.run(AllOrders, {})).toEqual([]);
  });
});

describe("browsers", () => {
  test.each([
    [{}, 200],
    [{ origin: "http://localhost" }, 200],
    [{ origin: "https://shop.example", "sec-fetch-site": "same-origin" }, 200],
    [{ origin: "https://app.example", "sec-fetch-site": "cross-site" }, 200],
    [{ origin: "https://other.example" }, 403],
    [{ origin: "http://localhost:8080" }, 403],
    [{ origin: "null" }, 403],
    [{ "sec-fetch-site": "same-site" }, 403],
  ])("a write with %j is %i", async (headers, status) => {
    const { post } = openApi({ allowedOrigins: ["https://App.example/"] });
    expect((await post(PLACE, { customer: "Ann" }, headers)).status).toBe(status);
  });

  test("only a listed origin gets a preflight and may read responses", async () => {
    const { send } = openApi({ authenticate: byToken, allowedOrigins: ["https://app.example"] });
    const headers = { origin: "https://app.example", "access-control-request-headers": "authorization" };
    const preflight = await send(PLACE, { method: "OPTIONS", headers });
    expect([preflight.status, preflight.headers.get("access-control-allow-headers")]).toEqual([204, "authorization"]);
    const allowed = async (origin) =>
      (await send(WHO, { headers: { origin } })).headers.get("access-control-allow-origin");
    expect(await allowed("https://app.example")).toBe("https://app.example");
    expect(await allowed("https://other.example")).toBeNull();
    const foreign = { ...headers, origin: "https://other.example" };
    expect((await send(PLACE, { method: "OPTIONS", headers: foreign })).status).toBe(403);
  });

  test("a listed origin may read authenticate's own response, whose headers cannot be changed", async () => {
    const origin = "https://app.example";
    const { send } = openApi({ authenticate: () => Response.redirect(`${origin}/sign-in`), allowedOrigins: [origin] });
    const { status, headers } = await send(WHO, { headers: { origin } });
    expect(status).toBe(302);
    expect(Object.fromEntries(headers)).toMatchObject({
      location: `${origin}/sign-in`,
      "access-control-allow-origin": origin,
      "access-control-allow-credentials": "true",
    });
  });

  test.each([
    ["127.0.0.1:4000", {}, 200],
    ["[::1]:4000", {}, 200],
    ["shop.example", {}, 403],
    ["127.0.0.1.shop.example", {}, 403],
    ["shop.example@localhost", {}, 403],
    ["SHOP.example:8443", { allowedHosts: ["shop.example"] }, 200],
    ["shop.example", { authenticate: byToken }, 200],
    ["other.example", { authenticate: byToken, allowedHosts: ["shop.example"] }, 403],
  ])("the Host %s with %j is %i", async (host, options, status) => {
    expect((await openApi(options).send(WHO, { headers: { ...ann, host } })).status).toBe(status);
  });
});
