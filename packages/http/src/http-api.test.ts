import { BusinessError, command } from "@vicander/http";
import { describe, expect, test } from "vitest";
import { AllOrders, PlaceOrder, SECRET } from "../../../tests/serving/fixtures/shop.js";
import { openApi } from "./fixtures/http-client.js";

const PLACE = "/commands/place_order";
const codesOf = ({ body }) => body.violations.map(({ code, path }) => `${path.join(".")} ${code}`);

describe("routes", () => {
  test("a command returns its result, which a query reads back by GET and by POST", async () => {
    const { post, send } = openApi();
    const placed = await post(PLACE, { customer: "Ann", address: { city: "Oslo" } });
    expect(placed).toMatchObject({ status: 200, body: { speed: "slow", address: { city: "Oslo", floor: 0 } } });
    expect(placed.headers.get("cache-control")).toBe("no-store");
    expect((await send(`/queries/get_order?id=${placed.body.id}`)).body).toEqual(placed.body);
    expect((await post("/queries/get_order/", { id: placed.body.id })).body).toEqual(placed.body);
  });

  test("HEAD has the status of GET and no body", async () => {
    expect(await openApi().send("/queries/all_orders", { method: "HEAD" })).toMatchObject({ status: 200, text: "" });
  });

  test("only what is listed has a route, under the name it is given", async () => {
    const { post } = openApi({ commands: [{ use: PlaceOrder, name: "buy" }] });
    expect((await post("/commands/buy", { customer: "Ann" })).status).toBe(200);
    for (const path of [PLACE, "/commands/add_stock", "/queries/buy", "/commands/constructor", ""]) {
      expect(await post(path, {})).toMatchObject({ status: 404, body: { code: "unknown_route" } });
    }
  });

  test.each(["/commands/place-order", "/commands/PlaceOrder", "/queries/place_order", "/place_order", `/${PLACE}/`])(
    "the mistaken route %s gets a suggestion",
    async (path) => {
      const { detail } = (await openApi().post(path, {})).body;
      expect(detail).toBe(`There is no route /api${path}. Did you mean "/api${PLACE}"?`);
    },
  );

  test("GET never runs a command", async () => {
    const response = await openApi().send(`${PLACE}?customer=Ann`);
    expect([response.status, response.headers.get("allow")]).toEqual([405, "POST"]);
  });

  test("readOnly serves and describes no command", async () => {
    const { post, api } = openApi({ readOnly: true });
    expect((await post(PLACE, { customer: "Ann" })).status).toBe(404);
    expect(Object.keys(api.openApi().paths).join()).not.toContain("commands");
  });

  test.each(["api", "/api/", "//api"])("the base path %j is /api", async (basePath) => {
    expect((await openApi({ basePath }).send("/queries/all_orders")).status).toBe(200);
  });
});

describe("errors", () => {
  test("invalid input is a 422 problem with every violation, nested rules included", async () => {
    const response = await openApi().post(PLACE, { custmer: "Ann", address: { city: "" }, shelf: "1" });
    expect(response.headers.get("content-type")).toBe("application/problem+json");
    expect(response.body).toMatchObject({ status: 422, title: "Unprocessable Entity", code: "validation_failed" });
    expect(codesOf(response)).toEqual([
      "customer required",
      "shelf invalid_type",
      "address.city city_blank",
      "custmer unknown_field",
    ]);
  });

  test("a missing aggregate is 404, and is named", async () => {
    const id = crypto.randomUUID();
    const { body } = await openApi().post("/queries/get_order", { id });
    expect(body).toMatchObject({ status: 404, code: "not_found", entity: "SalesOrder", entityId: id });
  });

  test("a refusal whose details have no JSON form is still a refusal", async () => {
    const details = {};
    details.self = details;
    const execute = () => Promise.reject(new BusinessError("declined", "No", { details }));
    const { post } = openApi({ commands: [command("Pay", { description: "Pay", input: {}, execute })] });
    expect((await post("/commands/pay", {})).body).toMatchObject({ status: 422, violations: [{ code: "declined" }] });
  });

  test.each([
    [null, 500, "internal_error"],
    ["database_error", 500, "internal_error"],
    ["database_unavailable", 503, "unavailable"],
    ["stale_aggregate", 409, "stale_aggregate"],
    ["transaction_conflict", 409, "transaction_conflict"],
  ])("a failure with the code %s is %i, and its message stays in the log", async (code, status, shown) => {
    const { post, logs } = openApi();
    const response = await post("/commands/fail", { code });
    expect(response).toMatchObject({ status, body: { code: shown, violations: [] } });
    expect(response.text).not.toContain(SECRET);
    expect(response.headers.has("retry-after")).toBe(status === 503);
    expect(logs.some((line) => line.startsWith("error") && line.includes(SECRET))).toBe(status >= 500);
  });
});

describe("bodies", () => {
  const json = '{"text":"Zoë"}';

  test.each([
    ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${json}\r\n`), "application/json"],
    ["UTF-16, as PowerShell saves it", Buffer.from(`\ufeff${json}`, "utf16le"), "application/json"],
    ["a declared charset", Buffer.from(json, "latin1"), "Application/JSON; charset=ISO-8859-1"],
  ])("%s is read", async (_, body, type) => {
    expect((await openApi().post("/queries/echo", body, { "content-type": type })).body.text).toBe("Zoë");
  });

  test("an empty body is no input", async () => {
    expect(await openApi().send("/queries/all_orders", { method: "POST" })).toMatchObject({ status: 200, body: [] });
  });

  test.each([
    ["broken JSON", `{"card": ${SECRET}}`, {}, 400],
    ["an array", "[]", {}, 400],
    ["null", "null", {}, 400],
    ["undeclared Latin-1", Buffer.from(json, "latin1"), {}, 400],
    ["a form", "text=a", { "content-type": "application/x-www-form-urlencoded" }, 415],
    ["compression", json, { "content-encoding": "gzip" }, 415],
    ["more than a mebibyte", `"${"a".repeat(2 ** 20)}"`, {}, 413],
    ["deep nesting", `{"text":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, {}, 422],
    ["a prototype key", '{"__proto__":{"text":"a"}}', {}, 422],
    ["NUL", '{"text":"a\\u0000"}', {}, 422],
  ])("%s is refused", async (_, body, headers, status) => {
    const response = await openApi().post("/queries/echo", body, headers);
    expect(response.status).toBe(status);
    expect(response.text).not.toContain(SECRET);
  });

  test("a body that never ends is refused at the limit", async () => {
    const body = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(2 ** 16)) });
    const response = await openApi({ maxBodyBytes: 100 }).send(PLACE, { method: "POST", body, duplex: "half" });
    expect(response.body).toMatchObject({ status: 413, detail: "The body must be at most 100 bytes." });
  });

  test.each(["text", "Text"])("input in the query string of a POST, as %s, is not dropped in silence", async (name) => {
    expect((await openApi().post(`/queries/echo?${name}=a`, {})).body.detail).toContain("takes text in its JSON body");
  });

  test.each([{ "content-length": "12" }, { "transfer-encoding": "chunked" }])(
    "the body of a GET, announced by %j, is not dropped in silence",
    async (headers) => {
      const { body } = await openApi().send("/queries/echo", { headers });
      expect(body).toMatchObject({ status: 400, detail: expect.stringContaining("by POST") });
    },
  );
});

describe("query strings", () => {
  test.each([
    ["count=3&flag=true&text=12", { count: 3, flag: true, text: "12" }],
    ["count=05&text=05", { count: 5, text: "05" }],
    ["count=&flag=&text=", { count: null, flag: null, text: "" }],
    ["tags=a,b&tags=c+d", { tags: ["a,b", "c d"] }],
    ["tags=a", { tags: ["a"] }],
    ["tags=", { tags: [] }],
    ['address={"city":"Oslo"}', { address: { city: "Oslo", floor: 0 } }],
  ])("%s is read by the fields' types", async (search, input) => {
    expect((await openApi().send(`/queries/echo?${search}`)).body).toMatchObject(input);
  });

  test.each([
    ["count=1&count=2", 400],
    ["address=Oslo", 400],
    ["text=Zo%EB", 400],
    ["count=three", 422],
    ["count=0x10", 422],
    ["count=.5", 422],
    ["cuont=3", 422],
    ["constructor=1&__proto__=1", 422],
  ])("%s is refused", async (search, status) => {
    expect((await openApi().send(`/queries/echo?${search}`)).status).toBe(status);
  });
});

describe("Idempotency-Key", () => {
  const order = { customer: "Ann", lines: [{ sku: "a", quantity: 1 }] };

  test("a repeat gets the first result, though the input's entities get generated ids", async () => {
    const { post, app } = openApi();
    const first = await post(PLACE, order, { "idempotency-key": "k" });
    expect((await post(PLACE, order, { "idempotency-key": '"k"' })).body).toEqual(first.body);
    expect(await app.run(AllOrders, {})).toHaveLength(1);
  });

  test("a key used with other input, or a blank one, is refused", async () => {
    const { post } = openApi();
    await post(PLACE, order, { "idempotency-key": "k" });
    const reused = await post(PLACE, { customer: "Bob" }, { "idempotency-key": "k" });
    expect(reused.body).toMatchObject({ status: 422, code: "idempotency_key_reused" });
    expect((await post(PLACE, order, { "idempotency-key": "" })).body.code).toBe("invalid_idempotency_key");
  });
});
