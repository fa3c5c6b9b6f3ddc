import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { event, handler } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { available, freePort, waitFor } from "@vicander/tooling/test";
import { drizzle } from "drizzle-orm/postgres-js";
import { describe, expect, onTestFinished, test } from "vitest";
import { createProject, inRepository, linkPackages, spawnVic, startVic, useDatabase } from "../fixtures/harness.js";
import { openShop } from "../fixtures/shop.js";
import { shopProject } from "../fixtures/shop-project.js";

const database = useDatabase();
const shopOptions = ({ cwd, config }: Awaited<ReturnType<typeof shopProject>>) => ({ cwd, config });
const sales = () => database.rows("select product, sold::int from sales order by product");

describe("worker", () => {
  test("delivers until it is stopped", async () => {
    const shop = await shopProject(database);
    const stop = new AbortController();
    const worker = startVic(["worker", "--stop-timeout", "5"], { ...shopOptions(shop), signal: stop.signal });
    await shop.order("tea");
    await expect.poll(() => shop.shipped).toEqual(["tea"]);
    stop.abort();
    expect(await worker.ended).toMatchObject({ code: 0, stderr: expect.stringContaining("Stopped.") });
    expect((await shop.json("outbox", "stats")).workers).toBe(0);
  });

  test("runs an outbox that has no app", async () => {
    const project = await createProject(database);
    const Pinged = event("pinged");
    const heard: string[] = [];
    const Listen = handler("listen", {
      on: [Pinged],
      mode: "retryable",
      handle: ({ aggregateId }) => void heard.push(aggregateId),
    });
    const open = () => ({ db: database.db, outbox: createOutbox({ db: database.db, handlers: [Listen] }) });
    project.config.open = open;
    await project.succeed("gen", "outbox-migration");
    await project.succeed("migrate");
    // The publisher does not know the handler: `vic migrate` registered it.
    await using publisher = createOutbox({ db: database.db });
    await database.db.transaction((tx) =>
      publisher.publish(tx, [Pinged.create({}, { aggregateType: "Bell", aggregateId: "1" })]),
    );
    await project.succeed("worker", "--once");
    expect(heard).toEqual(["1"]);
  });
});

describe("projection", () => {
  test("list shows the lag", async () => {
    const shop = await shopProject(database);
    await shop.order("tea", "tea");
    expect((await shop.succeed("projection", "list")).stdout).toMatch(/^PROJECTION.*\nSales +2 +\d+ m?s +0 +0\n$/);
    await shop.deliver();
    expect(await shop.json("projection", "list")).toMatchObject([{ name: "Sales", pending: 0 }]);
  });

  test("rebuild mends the table behind a progress bar, and leaves no drift", async () => {
    const shop = await shopProject(database);
    await shop.order("tea", "pot", "tea");
    await shop.deliver();
    await database.rows("update sales set sold = 99");
    const onTerminal = await startVic(["projection", "rebuild", "Sales"], shopOptions(shop), true).ended;
    expect(onTerminal.stdout).toContain("Rebuilt Sales: 2 rows from 3 events");
    expect(onTerminal.stderr).toMatch(/\r█{24} 100% 3\/3 /);
    expect(await sales()).toEqual([
      { product: "pot", sold: 1 },
      { product: "tea", sold: 2 },
    ]);
    await shop.succeed("drift");

    const inLog = await shop.succeed("projection", "rebuild", "Sales", "--json");
    expect(JSON.parse(inLog.stdout)).toMatchObject({ rows: 2, events: 3 });
    expect(inLog.stderr).toMatch(/^[^\r]*100%[^\r]*$/);
  });

  test("rebuild refuses pruned history until told to go on", async () => {
    const shop = await shopProject(database);
    await shop.order("tea");
    await shop.deliver();
    await shop.succeed("outbox", "prune", "--older-than", "0s");
    expect(await shop.vic("projection", "rebuild", "Sales")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--allow-pruned"),
    });
    expect(await sales()).toHaveLength(1);
    expect((await shop.succeed("projection", "rebuild", "Sales", "--allow-pruned")).stdout).toContain(
      "It lacks 1 pruned event.",
    );
  });

  test("a rebuild that is stopped, or misnamed, fails and leaves the table", async () => {
    const shop = await shopProject(database);
    await database.rows("insert into sales (product, sold) values ('tea', 5)");
    const stopped = await startVic(["projection", "rebuild", "Sales"], {
      ...shopOptions(shop),
      signal: AbortSignal.abort(),
    }).ended;
    expect(stopped).toMatchObject({ code: 1, stderr: expect.stringContaining("the live table is as it was") });
    expect(await shop.vic("projection", "rebuild", "sales")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Did you mean "Sales"?'),
    });
    expect(await sales()).toEqual([{ product: "tea", sold: 5 }]);
  });
});

describe("health", () => {
  test("succeeds when ok, and fails with the reason when degraded", async () => {
    const shop = await shopProject(database);
    expect((await shop.succeed("health")).stdout).toMatch(/^ok\n/);
    shop.warehouse.broken = ["tea"];
    await shop.order("tea");
    await shop.deliver();
    expect(await shop.vic("health")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^degraded\n.*1 dead letter/),
    });
    const { code, stdout } = await shop.vic("health", "--json");
    expect([code, JSON.parse(stdout)]).toMatchObject([1, { status: "degraded", findings: [{ code: "dead_letters" }] }]);
  });

  async function projectAt(port: number) {
    const project = await createProject();
    project.config.open = () => {
      const db = drizzle(`postgres://shop:hunter2@127.0.0.1:${port}/shop`);
      onTestFinished(() => db.$client.end({ timeout: 0 }));
      return { ...openShop(db, { broken: [], soldOut: [], ship() {} }), close: () => db.$client.end() };
    };
    return project;
  }

  test("with the database down it is unhealthy, and other commands say what to check", async () => {
    const project = await projectAt(await freePort());
    expect(await project.vic("health")).toMatchObject({ code: 1, stdout: expect.stringMatching(/^unhealthy\n/) });
    const { code, stderr } = await project.vic("outbox", "stats");
    expect([code, stderr]).toEqual([1, expect.stringContaining("the config's open()")]);
    expect(stderr).not.toContain("hunter2");
  });

  test("with a database that never answers it still ends", async () => {
    const silent = createServer((socket) => onTestFinished(() => void socket.destroy())).listen(0, "127.0.0.1");
    onTestFinished(() => void silent.close());
    await once(silent, "listening");
    const { code, stdout } = await (await projectAt((silent.address() as AddressInfo).port)).vic("health", "--json");
    expect([code, JSON.parse(stdout)]).toMatchObject([1, { findings: [{ code: "database_timeout" }] }]);
  });
});

test.each([
  [[], false, 1],
  [["--no-deliver"], false, 0],
  [["--read-only"], true, 0],
])("mcp %j serves with readOnly %s, beside %i workers", async (flags, readOnly, workers) => {
  const shop = await shopProject(database);
  const seen: object[] = [];
  shop.config.open = () => {
    const opened = openShop(database.db, shop.warehouse);
    const serveStdio = async (options: object) => {
      await waitFor("the worker", async () => (await opened.outbox.stats()).workers === workers);
      seen.push(options);
    };
    return { ...opened, mcp: { serveStdio } };
  };
  const { stderr } = await shop.succeed("mcp", ...flags);
  expect(seen).toMatchObject([{ readOnly }]);
  expect(stderr).toContain(workers ? "also delivers events" : "does not deliver events");
});

test("mcp serves as the tenant and actor it is given, and refuses a blank one", async () => {
  const shop = await shopProject(database);
  const seen: unknown[] = [];
  shop.config.open = () => ({ db: database.db, mcp: { serveStdio: async ({ context }) => void seen.push(context) } });
  await shop.succeed("mcp", "--read-only", "--tenant", "acme", "--actor", "assistant");
  await shop.succeed("mcp", "--read-only", "--tenant", "acme");
  await shop.succeed("mcp", "--read-only");
  expect(await shop.vic("mcp", "--tenant", "")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not blank"),
  });
  expect(seen).toStrictEqual([{ tenant: "acme", actor: "assistant" }, { tenant: "acme" }, undefined]);
});

test("mcp serves as the config's context, where its flags do not say", async () => {
  const shop = await shopProject(database);
  const seen: unknown[] = [];
  const mcp = { serveStdio: async ({ context }) => void seen.push(context) };
  shop.config.open = () => ({ db: database.db, mcp, context: { tenant: "default" } });
  await shop.succeed("mcp", "--read-only", "--actor", "assistant");
  await shop.succeed("mcp", "--read-only", "--tenant", "acme");
  expect(seen).toEqual([{ tenant: "default", actor: "assistant" }, { tenant: "acme" }]);
});

describe.runIf(available.postgres)("as a process", () => {
  async function spawnInShop(...args: string[]) {
    const shop = await shopProject(database);
    await linkPackages(shop.cwd);
    await writeFile(
      join(shop.cwd, "vicander.config.mjs"),
      `import { drizzle } from "drizzle-orm/postgres-js";
       import { openShop } from ${JSON.stringify(pathToFileURL(inRepository("packages/cli/src/fixtures/shop.ts")))};
       console.log("loading");
       setInterval(() => {}, 1000);
       const ship = (product) => console.log("shipped", product);
       export default {
         open: () => ({ ...openShop(drizzle(process.env.DATABASE_URL), { broken: [], soldOut: [], ship }), close: () => console.error("closed") }),
       };`,
    );
    return { shop, ...spawnVic(args, shop.cwd, { DATABASE_URL: database.url }) };
  }

  test("worker stops cleanly on SIGTERM", async () => {
    const { shop, child, output, ended } = await spawnInShop("worker");
    await shop.order("tea");
    await expect.poll(() => output.stdout).toContain("shipped tea");
    child.kill("SIGTERM");
    expect(await ended).toMatchObject({ code: 0, stderr: expect.stringContaining("Stopped.\nclosed") });
  });

  test("--json is all that standard output holds", async () => {
    const { stdout, stderr } = await (await spawnInShop("health", "--json")).ended;
    expect(JSON.parse(stdout).status).toBe("ok");
    expect(stderr).toContain("loading");
  });

  test("mcp keeps standard output for the protocol, delivers events, and exits when its input closes", async () => {
    const { child, output, ended } = await spawnInShop("mcp");
    const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    const clientInfo = { name: "test", version: "1" };
    send({ id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo } });
    send({ method: "notifications/initialized" });
    send({ id: 2, method: "tools/call", params: { name: "place_order", arguments: { product: "tea" } } });
    await expect.poll(() => output.stderr).toContain("shipped tea");
    child.stdin.end();
    const { code, stdout, stderr } = await ended;
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([{ id: 1 }, { id: 2, result: {} }]);
    expect([code, stderr]).toEqual([0, expect.stringContaining("closed")]);
  });
});
