import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { available, fromSource, startPostgres, waitFor } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { counted, failing, gate, recorder, STYLES, upTo } from "../fixtures/counting.js";
import { type Node, useServer, type World, worldAt } from "../fixtures/world.js";

const WORKER = fileURLToPath(new URL("../fixtures/worker-process.ts", import.meta.url));

function spawnWorker({ url, schema }: { url: string; schema: string }, rest: object) {
  const child = spawn(process.execPath, [...fromSource, WORKER, JSON.stringify({ url, schema, ...rest })], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const lines: string[] = [];
  child.stdout.on("data", (chunk) => lines.push(...String(chunk).split("\n")));
  return { child, lines, exited: once(child, "close") };
}

/** Leaves 60 events of one aggregate, and a claim of the first 20 rolled back, as a crash would. */
async function abandonClaim(world: World) {
  const held = gate();
  const node = world.node({ handlers: [recorder("h", { batch: 20, after: held.pass })] });
  await node.commit(counted("a", ...upTo(60)));
  await node.start();
  await held.reached;
  await node.stop({ timeoutMs: 0 });
  const locks = `select from pg_locks where locktype = 'advisory' and classid = '@.deliveries'::regclass`;
  await waitFor("its rollback", async () => (await world.query(locks)).length === 0);
}

function batchSizesOf(node: Node) {
  const sizes: number[] = [];
  node.on("delivery", ({ events }) => sizes.push(events.length));
  return sizes;
}

describe.runIf(available.postgres)("crashes and stops", () => {
  const open = useServer();

  it.each(STYLES)(
    "makes a dead letter of an event that kills its process, and of none around it, with %s",
    async (_, style) => {
      const world = await open();
      const node = world.node({ handlers: [recorder("h", style)] });
      await node.commit(counted("fatal", 12, 13, 14), ...upTo(30).map((n) => counted(`s${n}`, 1, 2)));
      let crashes = 0;
      for (; crashes < 10; crashes++) {
        const { child, lines, exited } = spawnWorker(world, { options: { ...style, maxRetries: 0 } });
        const over = async () => lines.includes("dead") && (await node.status())?.pending === 1;
        await waitFor("a crash or the end", async () => child.signalCode !== null || (await over()));
        child.stdin.end();
        if ((await exited)[0] === 0) break;
      }
      expect(crashes).toBeLessThanOrEqual(5);
      const dead = { event: { aggregateId: "fatal" }, attempts: 3, lastError: expect.stringContaining("worker_lost") };
      expect((await node.deadLetters()).entries).toMatchObject([dead]);
      const { fatal, ...others } = await world.effects();
      const once = (ns: number[] = []) => ("transaction" in style ? [...new Set(ns)] : ns);
      expect(Object.values(others).map(once)).toEqual(upTo(30).map(() => [1, 2]));
      expect(once(fatal)).toEqual("transaction" in style ? [12, 13] : [12]);
    },
    180_000,
  );

  it("leases every event of a claim that never ended, however long the backlog behind it, then batches again", async () => {
    const world = await open();
    await abandonClaim(world);
    const next = world.node({ handlers: [recorder("h", { batch: 20 })] });
    const sizes = batchSizesOf(next);
    await next.drain();
    expect(sizes).toEqual([...Array(20).fill(1), 20, 20]);
    expect(await world.effects()).toEqual({ a: upTo(60) });
  });

  it("is as careful with a claim that a long-running worker finds abandoned", async () => {
    const world = await open();
    const veteran = world.node({ handlers: [recorder("h", { batch: 20 })] });
    await veteran.commit(counted("a", 0));
    await veteran.drain();
    await abandonClaim(world);
    const sizes = batchSizesOf(veteran);
    await veteran.drain();
    expect(sizes).toEqual([...Array(20).fill(1), 20, 20]);
  });

  it.each([
    ["a transaction", "then succeed", { timeoutMs: 1000 }],
    ["no transaction", "then fail", { transaction: false }],
  ])(
    "takes over from a worker frozen with %s, which can change nothing when it wakes to %s",
    async (_, freeze, options) => {
      const world = await open();
      const node = world.node({ handlers: [recorder("h", options)], leaseMs: 300 });
      await node.commit(counted("a", 13, 14));
      const { child, lines, exited } = spawnWorker(world, { options: { ...options, maxRetries: 0 }, freeze });
      await waitFor("the freeze", () => lines.includes("13"));
      await node.start();
      await expect.poll(() => node.status()).toMatchObject({ pending: 0 });
      child.kill("SIGCONT");
      child.stdin.end();
      expect(await exited).toEqual([0, null]);
      expect(await world.effects()).toEqual({ a: "transaction" in options ? [13, 13, 14] : [13, 14] });
      expect(await node.status()).toMatchObject({ pending: 0, deadLetters: 0 });
    },
  );

  it.each(["succeeds", "fails"])(
    "rolls back a retry that %s after its lease has passed to another node",
    async (ending) => {
      const world = await open();
      const held = gate();
      const outliving = recorder("h", {
        maxRetries: 1,
        async after(_, { attempt }) {
          if (attempt > 1) await held.pass();
          if (attempt === 1 || ending === "fails") throw new Error("no");
        },
      });
      const first = world.node({ handlers: [outliving], leaseMs: 600_000 });
      await first.commit(counted("a", 1));
      const draining = first.drain();
      await held.reached;
      await world.query("update @.deliveries set due_at = now() - interval '1 s'");
      const second = world.node({ handlers: [recorder("h")], leaseMs: 100 });
      await second.drain();
      held.open();
      await draining;
      expect(await world.effects()).toEqual({ a: [1] });
      expect(await second.status()).toMatchObject({ pending: 0, deadLetters: 0 });
    },
  );

  it("renews the lease of a delivery that is slow but alive", async () => {
    const world = await open();
    const held = gate();
    const node = world.node({ handlers: [recorder("h", { transaction: false, after: held.pass })], leaseMs: 900 });
    await node.commit(counted("a", 1));
    await node.start();
    await held.reached;
    const [first] = await world.query("select due_at::text, token::text from @.deliveries");
    const outlived = `select token::text from @.deliveries where now() > '${first?.due_at}' and due_at > now()`;
    await expect.poll(() => world.query(outlived)).toEqual([{ token: first?.token }]);
    held.open();
  });

  it("commits the first of 100 claimed events at a stop, and releases the rest with no attempt spent", async () => {
    const world = await open();
    const held = gate();
    const node = world.node({ handlers: [recorder("h", { batch: 100, after: held.pass })] });
    await node.commit(counted("a", ...upTo(100)));
    await node.start();
    await held.reached;
    const stopping = node.stop();
    held.open();
    await stopping;
    expect(await world.effects()).toEqual({ a: [1] });
    const next = world.node({ handlers: [recorder("h", { batch: 100, after: failing((_, attempt) => attempt > 1) })] });
    await next.drain();
    expect(await world.effects()).toEqual({ a: upTo(100) });
  });

  it.each(STYLES)("aborts a hung delivery at the stop's deadline, with no attempt spent, with %s", async (_, style) => {
    const world = await open();
    const held = gate();
    const seen: { attempt: number; signal: AbortSignal }[] = [];
    const after = (_: unknown, delivery: (typeof seen)[0]) => seen.push(delivery) === 1 && held.pass();
    const node = world.node({ handlers: [recorder("h", { ...style, after, maxRetries: 0 })] });
    await node.commit(counted("a", 1));
    await node.start();
    await held.reached;
    await node.stop({ timeoutMs: 20 });
    await expect.poll(() => node.stats()).toMatchObject({ workers: 0, handlers: [{ pending: 1 }] });
    await node.start();
    await expect.poll(() => node.status()).toMatchObject({ pending: 0, deadLetters: 0 });
    expect(seen).toMatchObject([{ attempt: 1, signal: { reason: { code: "delivery_cancelled" } } }, { attempt: 1 }]);
  });

  it("stays stopped when a stop overtakes its start", async () => {
    const node = (await open()).node({ handlers: [recorder("h")] });
    await Promise.all([node.start(), node.stop()]);
    await node.commit(counted("a", 1));
    expect(await node.stats()).toMatchObject({ workers: 0, handlers: [{ pending: 1 }] });
  });

  it("forgives a lost connection, but not an event that loses it every time", async () => {
    const world = await open();
    let killed = false;
    const cutting = recorder("h", {
      maxRetries: 0,
      async after({ aggregateId }, { tx }) {
        if (aggregateId === "once" && killed) return;
        killed ||= aggregateId === "once";
        await tx.execute(sql`select pg_terminate_backend(pg_backend_pid())`);
      },
    });
    const node = world.node({ handlers: [cutting] });
    await node.commit(counted("once", 1), counted("always", 1));
    await node.start();
    await expect.poll(() => node.status()).toMatchObject({ pending: 0, deadLetters: 1 });
    expect(await world.effects()).toEqual({ once: [1] });
  });
});

describe.runIf(available.initdb)("a database that goes away", () => {
  it("is waited for at start and after a restart in mid-delivery, and costs no attempt", async () => {
    const server = await startPostgres();
    onTestFinished(() => server[Symbol.asyncDispose]());
    const world = await worldAt(server.url);
    const gates = STYLES.map(gate);
    const handlers = STYLES.map(([name, style], index) =>
      recorder(name, { ...style, maxRetries: 0, after: ({ data }) => data.n === 5 && gates[index]?.pass() }),
    );
    await world.node({ handlers }).commit(counted("a", ...upTo(10)));
    await server.stop();

    const node = world.node({ handlers });
    await node.start();
    await expect(node.drain()).rejects.toMatchObject({ code: "database_unavailable" });
    await server.start();
    await Promise.all(gates.map(({ reached }) => reached));
    await server.stop("crash");
    for (const { open } of gates) open();
    await server.start();

    const done = { pending: 0, deadLetters: 0 };
    await expect.poll(() => node.stats()).toMatchObject({ handlers: [done, done, done] });
    for (const [name] of STYLES) expect(await world.effects(name)).toEqual({ a: upTo(10) });
    await expect
      .poll(() => node.logs.map(({ message }) => message))
      .toEqual(expect.arrayContaining(["outbox unavailable", "outbox recovered"]));
  });
});

it("leases an event whose claim died with an embedded database", async () => {
  const folder = await mkdtemp(join(tmpdir(), "vicander-fatal-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const program = fileURLToPath(new URL("../fixtures/embedded-process.ts", import.meta.url));
  const run = () =>
    promisify(execFile)(process.execPath, [...fromSource, program, folder]).catch(({ stdout, signal }) => ({
      stdout,
      signal,
    }));
  const killed = { stdout: "pending", signal: "SIGKILL" };
  expect([await run(), await run(), await run()]).toMatchObject([killed, killed, { stdout: "running" }]);
}, 180_000);
