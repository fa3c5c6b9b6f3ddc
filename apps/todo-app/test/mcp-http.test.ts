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

test("the address may end in a slash", async () => {
  await using session = await overHttp("1.x", server.address, "/mcp/");
  expect(session.tools).not.toEqual([]);
});

test("the conformance scenarios that apply to any server pass", async () => {
  // One run of the whole suite costs a fifth of five single ones. It exits with 1, as the rest need its own demo tools.
  const args = [CONFORMANCE, "server", "--url", `${server.address}/mcp`];
  const { stdout } = await promisify(execFile)(process.execPath, args).catch((failure) => failure);
  for (const scenario of ["server-initialize", "ping", "tools-list", "resources-list", "dns-rebinding-protection"]) {
    expect(stdout).toMatch(new RegExp(` ${scenario}: [1-9]\\d* passed, 0 failed`));
  }
});
