import { command, createApp, query } from "@vicander/application";
import { httpApi } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { BusinessError, field } from "@vicander/model";
import { memoryStore } from "@vicander/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { connect } from "../../packages/mcp/src/fixtures/mcp-clients.js";

const input = {
  note: field.string().nullable().optional(),
  limit: field.integer().default(5),
  day: field.date().optional(),
  at: field.instant().optional(),
  data: field.binary().optional(),
  how: field.union("kind", { card: { tries: field.integer().default(1) }, cash: {} }).optional(),
};
const Echo = query("Echo", { description: "Its input", input, output: input, execute: (given) => given });
const Patch = command("Patch", { description: "Its input", input, output: input, execute: (given) => given });
const Buy = command("Buy", {
  description: "Buy",
  input: { code: field.string() },
  errors: ["out_of_stock"],
  execute({ code }) {
    throw new BusinessError(code, "No");
  },
});

function open() {
  const warnings = [];
  const logger = { debug() {}, info() {}, error() {}, warn: (...line) => warnings.push(line) };
  const app = createApp({ store: memoryStore([]), logger });
  const listed = { queries: [Echo], commands: [Patch, Buy] };
  const api = httpApi(app, { title: "t", version: "1", authenticate: "none", ...listed });
  const get = async (search) => (await api.fetch(new Request(`http://localhost/queries/echo?${search}`))).json();
  const handler = mcpServer(app, { name: "t", version: "1", ...listed }).httpHandler({ authenticate: "none" });
  onTestFinished(() => handler.close());
  return { app, api, get, warnings, mcp: () => connect(handler) };
}

describe("an optional input", () => {
  it("tells left out from null", async () => {
    const { app } = open();
    expect([await app.run(Patch, {}), await app.run(Patch, { note: null })]).toStrictEqual([
      { limit: 5 },
      { limit: 5, note: null },
    ]);
    expect((await app.attempt(Patch, { day: null })).error.violations).toMatchObject([{ path: ["day"] }]);
  });

  it("is other input than null to an idempotency key", async () => {
    const { app } = open();
    await app.run(Patch, {}, { idempotencyKey: "k" });
    expect(await app.run(Patch, { note: undefined }, { idempotencyKey: "k" })).toStrictEqual({ limit: 5 });
    expect((await app.attempt(Patch, { note: null }, { idempotencyKey: "k" })).error.code).toBe(
      "idempotency_key_reused",
    );
  });
});

it.each([null, "", "null", "None", "undefined"])(
  "an MCP client's %j counts as left out, unless it is a value",
  async (nothing) => {
    const { call } = await open().mcp();
    const given = { limit: nothing, day: nothing, note: nothing, how: { kind: "card", tries: nothing } };
    expect((await call("echo", given)).json).toEqual({ limit: 5, note: nothing, how: { kind: "card", tries: 1 } });
  },
);

it("a plus sign that a URL turned into a space is put back where no space can be", async () => {
  expect(await open().get('data=ab+c&at=2030-01-01T01:00:00+01:00&note=a+b&how={"kind":"cash"}')).toEqual({
    data: "ab+c",
    at: "2030-01-01T00:00:00.000000Z",
    note: "a b",
    how: { kind: "cash" },
    limit: 5,
  });
});

it("declared errors reach OpenAPI and MCP, and one that is not declared is passed on and logged", async () => {
  const { app, api, mcp, warnings } = open();
  const rejection = api.openApi().paths["/commands/buy"].post.responses[422].content["application/problem+json"];
  expect(rejection.schema.allOf[1].properties.code.enum).toEqual(expect.arrayContaining(["out_of_stock", "required"]));
  const { tools } = await (await mcp()).client.listTools();
  expect(tools.find(({ name }) => name === "buy").description).toContain("out_of_stock");
  await app.attempt(Buy, { code: "out_of_stock" });
  expect((await app.attempt(Buy, { code: "closed" })).error.code).toBe("closed");
  expect(warnings).toEqual([[{ command: "Buy", codes: ["closed"] }, "undeclared error"]]);
});
