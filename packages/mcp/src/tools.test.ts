import { once } from "node:events";
import { command, field } from "@vicander/mcp";
import { describe, expect, test } from "vitest";
import { EveryType, everyValue } from "../../../tests/serving/fixtures/every-type.js";
import { AllOrders, listed, PlaceOrder, SECRET } from "../../../tests/serving/fixtures/shop.js";
import { faultsOf } from "../../../tests/serving/fixtures/validator.js";
import { clients, connect, openMcp } from "./fixtures/mcp-clients.js";

describe.each(Object.keys(clients))("the %s client", (kind) => {
  async function start(options) {
    const server = openMcp({ queries: [...listed.queries, EveryType], ...options });
    const session = await connect(server.handler, { kind });
    // Having listed the tools, a client checks results against their schemas.
    const { tools } = await session.client.listTools();
    return { ...server, ...session, tools: Object.fromEntries(tools.map((tool) => [tool.name, tool])) };
  }

  test("lists what is exposed, under its name, with hints and instructions", async () => {
    const { tools, client } = await start({
      commands: [{ use: PlaceOrder, name: "buy" }],
      instructions: "Buy things.",
    });
    expect(Object.keys(tools)).toEqual(["buy", "get_order", "all_orders", "who_am_i", "echo", "every_type"]);
    expect(tools.buy).toMatchObject({ description: "Place an order", annotations: { readOnlyHint: false } });
    expect(tools.echo.annotations.readOnlyHint).toBe(true);
    expect(tools.all_orders.outputSchema).toBeUndefined();
    expect(client.getInstructions()).toBe("Buy things.");
  });

  test("sees types, enums, defaults, constraints and descriptions", async () => {
    const { tools } = await start();
    expect(tools.every_type.inputSchema.properties).toMatchObject({
      string: { type: "string", minLength: 1, maxLength: 20, description: "Short text" },
      enum: { enum: ["a", "b"], default: "a" },
      integer: { type: "integer", minimum: 0, maximum: 10 },
      uuid: { format: "uuid" },
      json: { default: { $defs: { a: 1 } } },
      one: { type: "object", required: ["city"] },
    });
    expect(tools.place_order.inputSchema.required).toEqual(["customer"]);
  });

  test("sees only valid 2020-12 schemas with a plain object at the root", async () => {
    const { tools } = await start();
    for (const schema of Object.values(tools).flatMap((tool) => [tool.inputSchema, tool.outputSchema ?? []].flat())) {
      expect(schema.type).toBe("object");
      expect(Object.keys(schema).filter((key) => /^(\$schema|\$ref|...Of)$/.test(key))).toEqual([]);
      expect(faultsOf(schema, "not an object")).toMatchObject([{ keyword: "type" }]);
    }
  });

  test("sends and gets every type, a union and a recursive filter among them, as the schemas say", async () => {
    const { call, tools } = await start();
    const { inputSchema, outputSchema } = tools.every_type;
    const { structuredContent, json } = await call("every_type", everyValue);
    expect(structuredContent).toMatchObject(everyValue);
    expect(json).toEqual(structuredContent);
    expect(faultsOf(inputSchema, everyValue)).toEqual([]);
    expect(faultsOf(inputSchema, { ...everyValue, filter: { or: [{ or: [1] }] } })).not.toEqual([]);
    expect(faultsOf(outputSchema, structuredContent)).toEqual([]);
  });

  test("may quote what is not a string, and real strings are left alone", async () => {
    const { call } = await start();
    const quoted = { text: '{"a": 1}', count: "3", flag: "false", tags: '["1"]', address: '{"city":"7","floor":"2"}' };
    const read = { text: '{"a": 1}', count: 3, flag: false, tags: ["1"], address: { city: "7", floor: 2 } };
    expect((await call("echo", quoted)).json).toEqual(read);
    expect((await call("echo", { text: "null" })).json.text).toBe("null");
    const filter = JSON.stringify(everyValue.filter);
    expect((await call("every_type", { ...everyValue, filter })).json).toMatchObject(everyValue);
  });

  test("gets an array inside an object, and never a sensitive field", async () => {
    const { call, tools } = await start();
    const placed = await call("place_order", { customer: "Ann", card: SECRET });
    const all = await call("all_orders");
    expect(all.structuredContent).toEqual({ result: [placed.structuredContent] });
    expect(JSON.stringify([placed, all, tools.place_order.outputSchema])).not.toMatch(/card|hunter2/);
  });

  test("sees the business codes when a tool with an output schema refuses", async () => {
    const { call } = await start();
    const refused = await call("place_order", { customer: "Ann", address: { city: "" } });
    expect(refused).toMatchObject({
      isError: true,
      json: { code: "validation_failed", violations: [{ code: "city_blank", path: ["address", "city"] }] },
    });
    expect(refused.structuredContent).toBeUndefined();
    const id = crypto.randomUUID();
    expect((await call("get_order", { id })).json).toMatchObject({
      code: "not_found",
      entity: "SalesOrder",
      entityId: id,
    });
  });

  test("learns nothing of a failure, which is logged", async () => {
    const { call, logs } = await start();
    const { isError, json } = await call("fail", {});
    expect([isError, json]).toEqual([
      true,
      { code: "internal_error", message: "The operation failed.", violations: [] },
    ]);
    expect(logs.find((line) => line.startsWith("error"))).toContain(SECRET);
  });

  test("gets a protocol error for a tool that does not exist", async () => {
    await expect((await start()).call("constructor", {})).rejects.toMatchObject({ code: -32602 });
  });
});

test("cancelling a call over HTTP aborts its use case", async () => {
  const caller = new AbortController();
  const signals = [];
  const Wait = command("Wait", {
    description: "Waits until aborted",
    input: {},
    async execute(_input, _uses, { signal }) {
      signals.push(signal);
      caller.abort();
      if (!signal.aborted) await once(signal, "abort");
    },
  });
  const { client } = await connect(openMcp({ commands: [Wait] }).handler);
  await expect(client.callTool({ name: "wait" }, { signal: caller.signal })).rejects.toThrow();
  await expect.poll(() => signals[0].aborted).toBe(true);
});

describe("idempotencyKey", () => {
  const lines = [{ sku: "a", quantity: 1 }];

  test.each([
    ["an array", lines],
    ["a string", JSON.stringify(lines)],
  ])("a command sent again runs once, with new entities sent as %s", async (_, lines) => {
    const { handler, app } = openMcp();
    const { call } = await connect(handler);
    const send = async () => (await call("place_order", { customer: "Ann", lines, idempotencyKey: "k" })).json;
    expect(await send()).toEqual(await send());
    expect(await app.run(AllOrders, {})).toHaveLength(1);
  });

  test.each([null, ""])("%j is no key", async (idempotencyKey) => {
    const { call } = await connect(openMcp().handler);
    const send = async () => (await call("place_order", { customer: "Ann", idempotencyKey })).json.id;
    expect(await send()).not.toBe(await send());
  });

  test("a command without a transaction, which would refuse a key, does not offer one", async () => {
    const Ring = command("Ring", { description: "Ring", input: {}, transaction: false, execute() {} });
    const { client } = await connect(openMcp({ commands: [Ring], queries: [] }).handler);
    expect((await client.listTools()).tools[0].inputSchema.properties).toEqual({});
  });

  test("a command's own field of that name stays its own", async () => {
    const Pay = command("Pay", {
      description: "Pay",
      input: { idempotencyKey: field.integer() },
      execute: (given) => given,
    });
    const { call } = await connect(openMcp({ commands: [Pay] }).handler);
    expect((await call("pay", { idempotencyKey: 7 })).json).toEqual({ idempotencyKey: 7 });
  });
});
