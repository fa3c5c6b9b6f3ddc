import { InfrastructureError } from "@vicander/mcp";
import { describe, expect, test } from "vitest";
import { AllOrders, byToken, Orders, PlaceOrder, SECRET } from "../../../tests/serving/fixtures/shop.js";
import { read } from "../../http/src/fixtures/http-client.js";
import { clients, connect, openMcp } from "./fixtures/mcp-clients.js";

const as = (actor, kind) => ({ kind, headers: { authorization: `Bearer ${actor}` } });
const throwing = () => Promise.reject(new Error(SECRET));

test.each([
  ["the server", { readOnly: true }, { readOnly: false }],
  ["the handler", {}, { readOnly: true }],
])("readOnly on %s neither lists nor runs a command", async (_, server, http) => {
  const { call, toolNames } = await connect(openMcp(server, http).handler);
  expect(await toolNames()).toEqual(["get_order", "all_orders", "who_am_i", "echo"]);
  await expect(call("place_order", { customer: "Ann" })).rejects.toThrow("read-only");
  expect((await call("all_orders")).json).toEqual({ result: [] });
});

test.each([
  ["says no", () => false],
  ["throws", throwing],
])("nothing is run or read if authorize %s", async (_, authorize) => {
  const { handler, app } = openMcp({ authorize });
  const { id } = await app.run(PlaceOrder, { customer: "Ann" });
  const { call, read } = await connect(handler);
  const refused = await call("place_order", { customer: "Bob" });
  expect(refused).toMatchObject({ isError: true, json: { code: "forbidden" } });
  expect(JSON.stringify(refused)).not.toContain(SECRET);
  for (const uri of [`sales-order://${id}`, "sales-order://by/customer/Ann"]) {
    await expect(read(uri)).rejects.toMatchObject({ data: { code: "forbidden" } });
  }
  expect(await app.run(AllOrders, {})).toHaveLength(1);
});

test("authorize sees values in one spelling, however they were sent", async () => {
  const asked = [];
  const { handler, app } = openMcp({ authorize: (request) => asked.push(request) > 0 }, { authenticate: byToken });
  const { id } = await app.run(PlaceOrder, { customer: "Ann" });
  const { call, read } = await connect(handler, as("ann"));
  await call("echo", { count: "3" });
  await read(`sales-order://${id.toUpperCase()}`);
  await read("sales-order://by/customer/%41nn");
  expect(asked).toMatchObject([
    { kind: "query", name: "echo", input: { count: 3 }, context: { actor: "ann" } },
    { kind: "resource", name: "sales-order", use: Orders, input: { id }, context: { actor: "ann" } },
    { kind: "resource", input: { customer: "Ann" } },
  ]);
});

test.each(Object.keys(clients))("two %s clients each have their own context and list", async (kind) => {
  const visible = ({ name, context }) => context.actor === "ann" || name === "who_am_i";
  const { handler } = openMcp({ visible }, { authenticate: byToken });
  const [ann, bob] = await Promise.all([connect(handler, as("ann", kind)), connect(handler, as("bob", kind))]);
  const answers = await Promise.all([ann, bob, ann].map(({ call }) => call("who_am_i")));
  expect(answers.map(({ json }) => json.actor)).toEqual(["ann", "bob", "ann"]);
  expect(await ann.toolNames()).toContain("place_order");
  expect(await bob.toolNames()).toEqual(["who_am_i"]);
  expect((await bob.client.listResourceTemplates()).resourceTemplates).toEqual([]);
  await expect(bob.call("all_orders")).rejects.toThrow('There is no tool "all_orders". Expected one of: who_am_i.');
  await expect(ann.call("allOrders")).rejects.toThrow('Did you mean "all_orders"?');
  await expect(ann.read("sales_order://1")).rejects.toThrow("Use one of: sales-order://{id}");
  await expect(bob.read("sales-order://by/customer/Ann")).rejects.toThrow("fits no resource template. There are none.");
});

test("everything is hidden if visible throws", async () => {
  expect(await (await connect(openMcp({ visible: throwing }).handler)).toolNames()).toEqual([]);
});

test("an outage in visible is a failure, and not an empty list", async () => {
  const visible = () => Promise.reject(new InfrastructureError("database_unavailable", SECRET));
  const { toolNames, call, read } = await connect(openMcp({ visible }).handler);
  for (const ask of [toolNames, () => call("all_orders"), () => read("sales-order://by/customer/Ann")]) {
    const failure = { code: -32603, message: expect.not.stringContaining(SECRET), data: { code: "unavailable" } };
    await expect(ask()).rejects.toMatchObject(failure);
  }
});

describe("requests over HTTP", () => {
  const ping = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
  const usual = { "content-type": "application/json", accept: "application/json, text/event-stream" };

  test.each([
    ["no credentials", { authorization: "" }, ping, 401, "unauthenticated"],
    ["a foreign Host", { host: "other.example" }, ping, 403, "host_not_allowed"],
    ["a foreign Origin", { origin: "https://other.example" }, ping, 403, "cross_site_request"],
    ["broken JSON", {}, "{", 400, "malformed_request"],
    ["no body", {}, "", 400, "malformed_request"],
    ["too large a body", {}, ping + " ".repeat(200), 413, "body_too_large"],
  ])("one with %s gets a JSON-RPC error", async (_, more, body, status, code) => {
    const { handler } = openMcp({}, { authenticate: byToken, maxBodyBytes: 200 });
    const headers = { ...usual, ...as("ann").headers, ...more };
    const response = await handler.fetch(new Request("http://localhost/mcp", { method: "POST", headers, body }));
    expect(await read(response)).toMatchObject({ status, body: { jsonrpc: "2.0", error: { data: { code } } } });
  });

  test("a listed host and origin are served", async () => {
    const { handler } = openMcp({}, { allowedHosts: ["shop.example"], allowedOrigins: ["https://app.example"] });
    const { toolNames } = await connect(handler, { headers: { host: "shop.example", origin: "https://app.example" } });
    expect(await toolNames()).toContain("echo");
  });

  test("a mistake in authenticate is logged, and lets nobody in", async () => {
    const { handler, logs } = openMcp({}, { authenticate: () => "ann" });
    await expect(connect(handler, { kind: "1.x" })).rejects.toThrow("The operation failed");
    expect(logs.join()).toContain("authenticate must return");
  });
});
