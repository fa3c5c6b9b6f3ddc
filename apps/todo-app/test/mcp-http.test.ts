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

test("a list is a resource only for those who are on it, in its workspace", async () => {
  const signUp = (name: string) => server.command("onboard_user", { name, email: `${name}@example.com` });
  const [ann, bob] = [await signUp("ann"), await signUp("bob")];
  await server.command("create_list", { ownerId: ann.user.id, name: "Secret" });
  await using asBob = await overHttp("2.x", server.address, "/mcp", { "x-user": bob.user.id });
  await using abroad = await overHttp("2.x", server.address, "/mcp", { "x-workspace": "acme" });
  const [one, all] = [`todo-list://${ann.list.id}`, `todo-list://by/ownerId/${ann.user.id}`];

  await expect(abroad.read(one)).rejects.toMatchObject({ data: { code: "not_found" } });
  await expect(asBob.read(one)).rejects.toMatchObject({ data: { code: "forbidden" } });
  expect((await asBob.read(all)).entries).toEqual([]);
  await asBob.call(
    "accept_invitation",
    await server.command("invite", { listId: ann.list.id, email: "bob@example.com" }),
  );
  expect([await asBob.read(one), ...(await asBob.read(all)).entries]).toMatchObject(Array(2).fill({ id: ann.list.id }));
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
