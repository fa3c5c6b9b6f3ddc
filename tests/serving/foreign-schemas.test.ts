import { command, createApp, httpApi, query } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { event, field, valueObject } from "@vicander/model";
import { projection } from "@vicander/projection";
import { memoryStore } from "@vicander/testing";
import { type } from "arktype";
import * as v from "valibot";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { info, read } from "../../packages/http/src/fixtures/http-client.js";
import { connect } from "../../packages/mcp/src/fixtures/mcp-clients.js";
import { faultsOf } from "./fixtures/validator.js";

const zodTree = z.object({ name: z.string(), children: z.array(z.lazy(() => zodTree)) });
const valibotTree = v.object({ name: v.string(), children: v.array(v.lazy(() => valibotTree)) });

const libraries = {
  zod: {
    address: z.object({ city: z.string().min(2), floors: z.array(z.number()) }),
    length: z.string().transform((text) => text.length),
    count: z.number().optional(),
    tree: zodTree,
    dated: z.object({ label: z.string(), at: z.date().optional() }),
  },
  arktype: {
    address: type({ city: "string >= 2", floors: "number[]" }),
    length: type("string").pipe((text) => text.length),
    count: type("number | undefined"),
    tree: type.module({ tree: { name: "string", children: "tree[]" } }).tree,
    dated: type({ label: "string", "at?": "Date" }),
  },
  valibot: {
    address: v.object({ city: v.pipe(v.string(), v.minLength(2)), floors: v.array(v.number()) }),
    length: v.pipe(
      v.string(),
      v.transform((text) => text.length),
    ),
    count: v.optional(v.number()),
    tree: valibotTree,
    dated: v.object({ label: v.string(), at: v.optional(v.date()) }),
  },
};

/** A command and a query that answer with their input, behind every way in. */
function serve(input) {
  let runs = 0;
  const options = { description: "Echoes", input, execute: (given) => ({ ...given, run: ++runs }) };
  const [Send, Find] = [command("Send", options), query("Find", options)];
  const app = createApp({ store: memoryStore([]) });
  const listed = { commands: [Send], queries: [Find] };
  const api = httpApi(app, { ...info, ...listed, authenticate: "none" });
  const fetch = async (path, init = {}) => read(await api.fetch(new Request(`http://localhost${path}`, init)));
  return {
    api,
    run: (given, options = {}) => app.run(Send, given, options),
    get: (parameters) => fetch(`/queries/find?${new URLSearchParams(parameters)}`),
    post: (body) =>
      fetch("/commands/send", {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      }),
    mcp() {
      const handler = mcpServer(app, { name: "test", version: "1", ...listed }).httpHandler({ authenticate: "none" });
      onTestFinished(() => handler.close());
      return connect(handler);
    },
  };
}

function bodySchemaOf(api) {
  const { paths, components } = api.openApi();
  const { schema } = paths["/commands/send"].post.requestBody.content["application/json"];
  return JSON.parse(JSON.stringify({ ...schema, $defs: components.schemas }).replaceAll("components/schemas", "$defs"));
}

const address = { city: "Cork", floors: [1] };
const violationsOf = (call) => call.catch((error) => error.violations);

describe.each(Object.keys(libraries))("a schema of %s", (library) => {
  const schemas = libraries[library];
  const input = {
    address: field.schema(schemas.address),
    length: field.schema(schemas.length),
    count: field.schema(schemas.count),
  };

  test("gives execute its output, by every way in", async () => {
    const { run, post, get, mcp } = serve(input);
    const expected = { address, length: 3, count: 7 };
    const quoted = { address: JSON.stringify(address), length: "123", count: "7" };
    expect(await run({ address, length: "123", count: 7 })).toMatchObject(expected);
    expect((await post({ address, length: "123", count: 7 })).body).toMatchObject(expected);
    expect((await get(quoted)).body).toMatchObject(expected);
    expect((await (await mcp()).call("send", quoted)).json).toMatchObject(expected);
  });

  test("reports each issue at its path, beside those of other fields", async () => {
    const { post } = serve({ ...input, note: field.string() });
    const { status, body } = await post({ address: { city: "C", floors: [1, "2"] } });
    expect(status).toBe(422);
    expect(body.violations.map(({ code, path }) => [code, ...path])).toEqual([
      ["invalid_value", "address", "city"],
      ["invalid_value", "address", "floors", 1],
      ["required", "length"],
      ["required", "note"],
    ]);
  });

  test("shows what it takes in OpenAPI and MCP", async () => {
    const { api, mcp } = serve(input);
    const [tool] = (await (await mcp()).client.listTools()).tools;
    for (const schema of [bodySchemaOf(api), tool.inputSchema]) {
      expect(schema.required).toEqual(["address", "length"]);
      expect(faultsOf(schema, { address, length: "abc", count: 1 })).toEqual([]);
      expect(faultsOf(schema, { address, length: 3 })).toMatchObject([{ instancePath: "/length" }]);
      const short = { address: { ...address, city: "" }, length: "" };
      expect(faultsOf(schema, short)).toMatchObject([{ instancePath: "/address/city", keyword: "minLength" }]);
    }
  });

  test("keeps its description when one part has no JSON Schema", () => {
    const schema = bodySchemaOf(serve({ dated: field.schema(schemas.dated) }).api);
    expect(faultsOf(schema, { dated: { label: 1 } })).toMatchObject([{ instancePath: "/dated/label" }]);
  });

  test("may be recursive, and input that is too deep is refused", async () => {
    const { api, post, get } = serve({ tree: field.schema(schemas.tree) });
    const nested = (depth, name) => ({ name: depth ? "a" : name, children: depth ? [nested(depth - 1, name)] : [] });
    expect(faultsOf(bodySchemaOf(api), { tree: nested(3, "leaf") })).toEqual([]);
    expect(faultsOf(bodySchemaOf(api), { tree: nested(3, 0) })).toMatchObject([{ keyword: "type" }]);
    expect((await get({ tree: JSON.stringify(nested(3, "leaf")) })).body.tree).toEqual(nested(3, "leaf"));
    expect((await post({ tree: nested(60, "leaf") })).body.violations[0].message).toContain("100 levels");
  });

  test("keeps a sensitive value out of its messages", async () => {
    const { run } = serve({ address: input.address.sensitive() });
    const violations = await violationsOf(run({ address: { city: "Cork", floors: "hunter2" } }));
    expect(violations).toMatchObject([{ path: ["address"], message: "is not valid (invalid_value)" }]);
  });
});

describe("an idempotency key", () => {
  const key = { idempotencyKey: "once" };

  test("replays though the schema generates a value, and keys come in another order", async () => {
    const order = z.object({ id: z.string().default(() => crypto.randomUUID()), a: z.number(), b: z.date() });
    const { run } = serve({ orders: field.array(field.schema(order)) });
    const first = await run({ orders: [{ a: 1, b: new Date(0) }] }, key);
    expect(await run({ orders: [{ b: new Date(0), a: 1, id: undefined }] }, key)).toEqual(first);
  });

  test.each([
    ["1", 1],
    [1n, 1],
    [null, "null"],
    [new Date(0), new Date(1)],
    [new Set([1]), new Set([2])],
    [new Map([["a", 1]]), new Map([["a", 2]])],
    [Uint8Array.of(1), Uint8Array.of(2)],
  ])("tells %o from %o, though the schema makes the same of both", async (first, second) => {
    const { run } = serve({ value: field.schema(z.unknown().transform(() => 0)) });
    await run({ value: first }, key);
    await expect(run({ value: second }, key)).rejects.toMatchObject({ code: "idempotency_key_reused" });
  });

  const circle = [];
  circle.push(circle);
  const opaque = { "a function": () => 1, "an instance": new WeakMap(), "a circle": circle };
  test.each(Object.keys(opaque))("is refused for %s, which cannot be compared", async (name) => {
    const value = opaque[name];
    const { run } = serve({ value: field.schema(z.unknown().transform(() => 0)) });
    await expect(run({ value }, key)).rejects.toMatchObject({ code: "idempotency_unsupported" });
    expect(await run({ value })).toEqual({ value: 0, run: 1 });
  });
});

test("defaults, null and checks work as on any field", async () => {
  const { length } = libraries.zod;
  const { run, api } = serve({
    ours: field.schema(length).default("four").check(v.maxValue(5)),
    theirs: field.schema(z.number().default(2)),
    nullable: field.schema(length).nullable(),
    theirNull: field.schema(z.string().nullable()),
  });
  expect(await run({ theirNull: null })).toMatchObject({ ours: 4, theirs: 2, nullable: null, theirNull: null });
  expect(await violationsOf(run({ ours: "too long" }))).toMatchObject([{ path: ["ours"] }, { path: ["theirNull"] }]);
  expect(bodySchemaOf(api)).toMatchObject({ required: ["theirNull"], properties: { ours: { default: "four" } } });
});

test("a schema that gives no JSON Schema is shown as taking anything, and one that throws refuses the input", async () => {
  const url = { "~standard": { version: 1, vendor: "own", validate: (text) => ({ value: new URL(text).host }) } };
  const { api, post } = serve({ host: field.schema(url) });
  expect(bodySchemaOf(api).properties).toEqual({ host: {} });
  expect((await post({ host: "https://example.com/a" })).body.host).toBe("example.com");
  expect(await post({ host: "nonsense" })).toMatchObject({ status: 422, body: { violations: [{ path: ["host"] }] } });
});

test("an asynchronous schema is refused, by name", async () => {
  expect(() => field.schema(v.pipeAsync(v.string()))).toThrow("no asynchronous schema");
  const { run } = serve({ name: field.schema(z.string().refine(async () => true)) });
  await expect(run({ name: "a" })).rejects.toMatchObject({
    code: "async_schema",
    message: expect.stringContaining(`"name"`),
  });
});

const deep = { box: field.object({ items: field.array(field.schema(z.string())) }) };
test.each([
  ["a model", () => valueObject("Box", deep)],
  ["an event", () => event("boxed", deep)],
  ["a projection", () => projection("Boxes", { id: field.string(), ...deep }, { key: "id" })],
  ["an output", () => query("Boxes", { description: "Boxes", input: {}, output: deep, execute: () => {} })],
])("%s cannot have one, at any depth", (_, declare) => {
  expect(declare).toThrow('"box.items" is a field.schema(), which only a use case\'s input can have');
});

test("what is no foreign schema is refused", () => {
  expect(() => field.schema({ type: "string" })).toThrow("takes a Standard Schema");
  expect(() => field.schema(class extends valueObject("Name", {}) {})).toThrow("Use field.one(Model)");
});
