import { command, createApp, httpApi, query } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { aggregate, field, repository } from "@vicander/model";
import { postgresStore, table } from "@vicander/postgres";
import { memoryStore } from "@vicander/testing";
import { testDatabase } from "@vicander/testing/postgres";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { info, read } from "../../packages/http/src/fixtures/http-client.js";
import { connect } from "../../packages/mcp/src/fixtures/mcp-clients.js";

class Memo extends aggregate("Memo", { board: field.string(), text: field.string() }) {}
const Memos = repository(Memo, { tenant: true, findBy: ["board"] });
const uses = { memos: Memos };

const Pin = command("Pin", {
  description: "Pins a memo to a board that has none",
  input: { board: field.string(), text: field.string() },
  uses,
  authorize: async ({ board }, { memos }) => (await memos.list({ filter: { board } })).length === 0,
  execute: (input, { memos }) => memos.save(Memo.create(input).unwrap()),
});
const Count = query("Count", { description: "Counts", input: {}, uses, execute: (_, { memos }) => memos.count() });

const authenticate = ({ headers }) => ({ actor: "ann", tenant: headers.get("tenant") ?? undefined });

const tables = [table("memos", Memos)];
const database = await testDatabase({ tables });
afterAll(() => database[Symbol.asyncDispose]());
const stores = { memory: () => memoryStore([Memos]), postgres: () => postgresStore(database.db, { tables }) };

describe.each(Object.keys(stores))("on %s", (kind) => {
  const app = createApp({ store: stores[kind]() });
  const listed = { commands: [Pin], queries: [Count] };

  function mcpAs(headers) {
    const server = mcpServer(app, { name: "test", version: "1", ...listed, resources: [Memos] });
    const handler = server.httpHandler({ authenticate });
    onTestFinished(() => handler.close());
    return connect(handler, { headers });
  }

  test("a caller whose tenant is undefined gets no_tenant, with a status that OpenAPI explains", async () => {
    const api = httpApi(app, { ...info, ...listed, authenticate });
    const count = async (headers) => read(await api.fetch(new Request("http://localhost/queries/count", { headers })));
    expect(await count({ tenant: "empty" })).toMatchObject({ status: 200, body: 0 });
    expect(await count({})).toMatchObject({ status: 403, body: { code: "no_tenant" } });
    expect(api.openApi().components.responses.Problem403.description).toContain("tenant");

    const nobody = await mcpAs({});
    expect(await nobody.call("pin", { board: "a", text: "b" })).toMatchObject({
      isError: true,
      json: { code: "no_tenant" },
    });
    for (const uri of ["memo://by/board/a", `memo://${crypto.randomUUID()}`])
      await expect(nobody.read(uri)).rejects.toMatchObject({ data: { code: "no_tenant" } });
  });

  test("authorize and MCP resources read in the caller's tenant", async () => {
    const [acme, bolt] = [await mcpAs({ tenant: "acme" }), await mcpAs({ tenant: "bolt" })];
    const { id } = (await acme.call("pin", { board: "main", text: "of acme" })).json;
    await bolt.call("pin", { board: "main", text: "of bolt" });
    expect((await acme.call("pin", { board: "main", text: "again" })).json.code).toBe("forbidden");
    expect(await acme.read(`memo://${id}`)).toMatchObject({ text: "of acme" });
    await expect(bolt.read(`memo://${id}`)).rejects.toMatchObject({ data: { code: "not_found" } });
    expect((await bolt.read("memo://by/board/main")).entries).toMatchObject([{ text: "of bolt" }]);
  });
});
