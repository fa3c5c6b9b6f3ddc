import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { InfrastructureError } from "@vicander/outbox";
import { driverOf } from "@vicander/postgres/internal";
import { available, fromSource, waitFor } from "@vicander/tooling/test";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { counted, gate, recorder } from "../fixtures/counting.js";
import { connect, type Node, useServer, type World } from "../fixtures/world.js";

const STALLING = fileURLToPath(new URL("../fixtures/stalling-process.ts", import.meta.url));

function spawnStalling({ url, schema }: World & { url: string }, rest: object) {
  const args = [...fromSource, STALLING, JSON.stringify({ url, schema, ...rest })];
  const child = spawn(process.execPath, args, { stdio: "inherit" });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

async function stalled(world: World, waitEvent: string) {
  const backends = await world.query(`select from pg_stat_activity
    where datname = current_database() and state = 'active' and wait_event = '${waitEvent}' and query like '%as stalled'`);
  return backends.length > 0;
}

/** Leaves the first handler's event as a worker that died with it would. */
const leaseToNobody = (world: World, ms = 0) =>
  world.query(`update @.deliveries set state = 'running', token = gen_random_uuid(), due_at = now() + interval '${ms} ms'
    where handler_id = 1`);

/** No wake-up follows, so that only a poll can find the event. */
async function publishQuietly(world: World, subscriber: Node) {
  await subscriber.start({ deliver: false });
  await world.node({ notifications: false }).commit(counted("a", 1));
}

describe.runIf(available.postgres)("work that could be left waiting", () => {
  const open = useServer();

  it.each([1, 2])(
    "is taken from a worker that froze in the middle of a statement, on attempt %i",
    async (onAttempt) => {
      const world = await open();
      const contending = recorder("h", { after: (_, { tx }) => tx.execute("select pg_advisory_xact_lock(1)") });
      const node = world.node({ handlers: [contending], leaseMs: 300 });
      await node.commit(counted("a", 1, 2));
      spawnStalling(world, { how: "freeze", onAttempt });
      await waitFor("the freeze", () => stalled(world, "ClientRead"));
      await node.start();
      await expect.poll(() => world.effects()).toEqual({ a: [1, 2] });
    },
  );

  it("is taken from a dead worker whose statement is still running", async () => {
    const world = await open();
    const node = world.node({ handlers: [recorder("h")], leaseMs: 300 });
    await node.commit(counted("a", 1, 2));
    const child = spawnStalling(world, { how: "sleep", onAttempt: 1 });
    await waitFor("the statement", () => stalled(world, "PgSleep"));
    child.kill("SIGKILL");
    await node.start();
    await expect.poll(() => world.effects()).toEqual({ a: [1, 2] });
  });

  it("is taken from a dead worker by one that has taken another role", async () => {
    const world = await open();
    const db = connect(world.url, { connection: { role: "pg_write_all_data" } });
    await world.query(`grant usage on schema ${world.schema} to pg_write_all_data`);
    await world.query(`grant all on all tables in schema ${world.schema} to pg_write_all_data`);
    await world.node({ handlers: [recorder("h")] }).commit(counted("a", 1, 2));
    const child = spawnStalling(world, { how: "sleep", onAttempt: 1 });
    await waitFor("the statement", () => stalled(world, "PgSleep"));
    child.kill("SIGKILL");
    await world.node({ db, handlers: [recorder("h")], leaseMs: 300 }).start();
    await expect.poll(() => world.effects()).toEqual({ a: [1, 2] });
  });

  it("is released with no attempt spent when the answer to a lease is lost", async () => {
    const world = await open();
    const attempts: number[] = [];
    const after = (_: unknown, { attempt }: { attempt: number }) => attempts.push(attempt);
    const node = world.node({ handlers: [recorder("h", { transaction: false, after })], leaseMs: 300 });
    await publishQuietly(world, node);
    const { direct } = driverOf(node.db);
    const { query } = direct;
    const losing = vi.spyOn(direct, "query").mockImplementation(async (text, ...rest) => {
      const rows = await query(text, ...rest);
      if (!text.includes(".lease_")) return rows;
      losing.mockRestore();
      throw new InfrastructureError("database_unavailable", "The connection was lost.");
    });
    await node.start();
    await expect.poll(() => attempts).toEqual([1]);
  });

  it("is taken from a dead worker while an unrelated duty keeps failing", async () => {
    const world = await open();
    const retention = { olderThanMs: 0, intervalMs: 10 };
    const node = world.node({ handlers: [recorder("h", { transaction: false })], leaseMs: 1000, retention });
    await publishQuietly(world, node);
    await world.query("drop table @.pruned_events");
    await leaseToNobody(world, 600_000);
    await node.start();
    await waitFor("the duty to fail", () => node.logs.length > 0);
    await world.query("update @.deliveries set due_at = now()");
    await expect.poll(() => world.effects()).toEqual({ a: [1] });
  });

  it("reaches other handlers while an expired lease is locked by its frozen holder", async () => {
    const world = await open();
    const handlers = [recorder("h"), recorder("other")];
    const node = world.node({ handlers, leaseMs: 100 });
    await publishQuietly(world, node);
    await leaseToNobody(world);
    const frozen = gate();
    const holding = connect(world.url).transaction(async (tx) => {
      await tx.execute(`select from ${world.schema}.deliveries where handler_id = 1 for update`);
      await frozen.pass();
    });
    await frozen.reached;
    await node.start();
    await expect.poll(() => world.effects("other")).toEqual({ a: [1] });
    frozen.open();
    await holding;
    await expect.poll(() => world.effects()).toEqual({ a: [1] });
  });
});
