import { BusinessError, command, createApp, field, httpApi, query } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { postgresStore } from "@vicander/postgres";
import { memoryStore } from "@vicander/testing";
import { testDatabase } from "@vicander/testing/postgres";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { info, read } from "../../packages/http/src/fixtures/http-client.js";
import { connect } from "../../packages/mcp/src/fixtures/mcp-clients.js";

const Approve = command("Approve", {
  description: "For admins",
  input: {},
  authorize: (_, __, { context }) => context.claims?.role === "admin",
  execute: () => ({ id: crypto.randomUUID() }),
});
const Refuse = query("Refuse", {
  description: "Throws the code that it is given",
  input: { code: field.string() },
  execute: ({ code }) => Promise.reject(new BusinessError(code, "No")),
});

const authenticate = ({ headers }) => ({ actor: "ann", claims: { role: headers.get("role"), token: "claim-marker" } });

const database = await testDatabase({ tables: [] });
afterAll(() => database[Symbol.asyncDispose]());
const stores = { memory: () => memoryStore([]), postgres: () => postgresStore(database.db, { tables: [] }) };

describe.each(Object.keys(stores))("on %s", (kind) => {
  function serve() {
    const [logs, roles] = [[], []];
    const log = (...line) => logs.push(line);
    const app = createApp({ store: stores[kind](), logger: { debug: log, info: log, warn: log, error: log } });
    const authorize = ({ context }) => roles.push(context.claims.role) > 0;
    const listed = { commands: [Approve], queries: [Refuse], authorize };
    const api = httpApi(app, { ...info, ...listed, authenticate });
    const mcp = mcpServer(app, { name: "test", version: "1", ...listed }).httpHandler({ authenticate });
    onTestFinished(() => mcp.close());
    const send = async (path, init) => read(await api.fetch(new Request(`http://localhost${path}`, init)));
    return { send, mcp, logs, roles };
  }

  test("HTTP asks the use case, with the claims, and again before a replay", async () => {
    const { send, logs, roles } = serve();
    const approve = (role) =>
      send("/commands/approve", { method: "POST", headers: { role, "idempotency-key": "http" } });
    const [first, demoted, again] = [await approve("admin"), await approve("member"), await approve("admin")];
    expect([first.status, demoted.status, demoted.body.code, again.body]).toEqual([200, 403, "forbidden", first.body]);
    expect(roles).toEqual(["admin", "member", "admin"]);
    expect(logs).not.toEqual([]);
    expect(JSON.stringify([logs, demoted.text])).not.toContain("claim-marker");
  });

  test("so does MCP", async () => {
    const { mcp, logs, roles } = serve();
    const approve = async (role) =>
      (await connect(mcp, { headers: { role } })).call("approve", { idempotencyKey: "mcp" });
    const [first, demoted, again] = [await approve("admin"), await approve("member"), await approve("admin")];
    expect(first.json).toEqual({ id: expect.any(String) });
    expect([demoted.isError, demoted.json.code, again.json]).toEqual([true, "forbidden", first.json]);
    expect(roles).toEqual(["admin", "member", "admin"]);
    expect(JSON.stringify([logs, demoted])).not.toContain("claim-marker");
  });

  test.each([
    ["unauthenticated", 401, "Bearer"],
    ["forbidden", 403, null],
    ["no_tenant", 403, null],
    ["sold_out", 422, null],
  ])("a use case's %s is %i", async (code, status, challenge) => {
    const { body, headers, ...response } = await serve().send(`/queries/refuse?code=${code}`);
    expect([response.status, body.code, headers.get("www-authenticate")]).toEqual([status, code, challenge]);
  });
});
