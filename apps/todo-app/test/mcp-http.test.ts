import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { CLIENTS, overHttp } from "./mcp-clients.js";
import { useTheWholeApp } from "./mcp-journey.js";
import { DATABASES, emptyDatabase, startServer } from "./server.js";

const CONFORMANCE = createRequire(import.meta.url).resolve("@modelcontextprotocol/conformance/dist/index.js");

let database: Awaited<ReturnType<typeof emptyDatabase>>;
let server: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  database = await emptyDatabase(DATABASES[0]);
  server = await startServer(database.env);
});

afterAll(async () => {
  await server?.[Symbol.asyncDispose]();
  await database?.[Symbol.asyncDispose]();
});

test.each(CLIENTS)("the %s client uses the whole app over HTTP", async (kind) => {
  await using session = await overHttp(kind, server.address);
  await useTheWholeApp(session);
});

test.each(["server-initialize", "ping", "tools-list", "resources-list", "dns-rebinding-protection"])(
  "the conformance scenario %s passes",
  async (scenario) => {
    const args = [CONFORMANCE, "server", "--url", `${server.address}/mcp`, "--scenario", scenario];
    const { stdout } = await promisify(execFile)(process.execPath, args);
    expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  },
);
