import { type AppOptions, createApp, handler } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import { type Database, postgresStore } from "@vicander/postgres";
import { rebuildProjection } from "@vicander/projection";
import { testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { Accounts, account, Deposit, Deposited, Note, Noted, Open } from "./fixtures/bank.js";
import { doing, fail, recordingLogger } from "./fixtures/harness.js";
import { startMeters } from "./fixtures/meters.js";
import { connect, Totals, tables } from "./fixtures/on-postgres.js";
import { startTracing } from "./fixtures/tracing.js";

/** An empty database, and a way to open apps on it that share nothing else, as two processes would. */
async function cluster() {
  const database = await testDatabase({ tables });
  onTestFinished(() => database[Symbol.asyncDispose]());
  const node = (options: Omit<AppOptions<Database, "Account" | "Totals", never>, "store"> = {}) => {
    const db = connect(database.url);
    const app = createApp({
      store: postgresStore(db, { tables, outbox: createOutbox({ db }) }),
      logger: recordingLogger().logger,
      ...options,
    });
    onTestFinished(() => app.stop());
    return app;
  };
  return { node, db: connect(database.url) };
}

const relay = handler("relay", {
  on: [Deposited],
  mode: "retryable",
  uses: { note: Note },
  handle: (_, { note }) => note({}),
});
const Twice = doing({ accounts: Accounts }, ({ accounts }) =>
  accounts.save(account("ann").deposit(1).unwrap().deposit(2).unwrap()),
);

describe.runIf(available.postgres)("with the outbox", () => {
  it("continues a trace on another node", async () => {
    const { node } = await cluster();
    const [web, worker] = [node(), node({ handlers: [relay] })];
    await worker.start({ deliver: false });
    const { id } = await web.run(Open, { owner: "ann" });
    const { family } = startTracing();
    await web.run(Deposit, { id, amount: 1 });
    await worker.drain();
    expect(family()).toEqual([
      ["command Deposit", undefined],
      ["command Note", "process bank.deposited"],
      ["process bank.deposited", "command Deposit"],
    ]);
  });

  it("makes a batch the child of its one cause, or links it to its several", async () => {
    const app = (await cluster()).node({ handlers: [Totals] });
    const { spans, family } = startTracing();
    const { id } = await app.run(Twice, {});
    await app.drain();
    expect(family().at(-1)).toEqual(["process bank.deposited", "command Do"]);

    await app.run(Deposit, { id, amount: 1 });
    await app.run(Deposit, { id, amount: 1 });
    await app.drain();
    const [first, second, batch] = spans().slice(-3);
    expect(batch?.attributes["messaging.batch.message_count"]).toBe(2);
    expect(batch?.links.map((link) => link.context.spanId)).toEqual(
      [first, second].map((span) => span?.spanContext().spanId),
    );
  });

  it("traces and times a rebuild", async () => {
    const app = (await cluster()).node({ handlers: [Totals] });
    await app.run(Twice, {});
    const [{ family }, collect] = [startTracing(), startMeters()];
    await rebuildProjection(app, Totals);
    expect(family()).toContainEqual(["rebuild Totals", undefined]);
    expect((await collect())["vicander.rebuild.duration"]).toMatchObject([
      { attributes: { "messaging.consumer.group.name": "Totals", "vicander.outcome": "ok" }, value: { count: 1 } },
    ]);
  });

  it("reports every handler's backlog as gauges while it runs", async () => {
    const { node } = await cluster();
    const collect = startMeters();
    await node({ handlers: [Totals] }).run(Twice, {});
    const app = node({
      handlers: [handler("broken", { on: [Noted], mode: "retryable", maxRetries: 0, handle: fail })],
    });
    await app.start();
    await app.run(Note, {});
    const of = (name: string, value: unknown) =>
      expect.arrayContaining([
        expect.objectContaining({
          attributes: expect.objectContaining({ "messaging.consumer.group.name": name }),
          value,
        }),
      ]);
    const positive = expect.toSatisfy((seconds: number) => seconds > 0);
    await expect.poll(collect).toMatchObject({
      "vicander.backlog.size": of("Totals", 2),
      "vicander.backlog.age": of("Totals", positive),
      "vicander.projection.lag": of("Totals", positive),
      "vicander.backlog.dead_letters": of("broken", 1),
    });
    await app.stop();
    expect(await collect()).not.toHaveProperty(["vicander.backlog.size"]);
  });

  it("names work that no node can take", async () => {
    const { node } = await cluster();
    const retired = node({ handlers: [relay] });
    await retired.run(Twice, {});
    await retired.stop();
    expect(await node().health()).toMatchObject({
      status: "degraded",
      findings: [{ code: "orphaned_work", handler: "relay", reason: expect.stringContaining("bank.deposited") }],
    });
  });

  it("is unhealthy before its migration", async () => {
    const { node, db } = await cluster();
    await db.execute(sql`drop schema vicander cascade`);
    expect(await node({ handlers: [relay] }).health()).toMatchObject({
      status: "unhealthy",
      findings: [{ code: "outbox_unreadable" }],
    });
  });

  it("leaves no statement waiting when health times out behind a lock, and recovers", async () => {
    const { node, db } = await cluster();
    const [app, impatient] = [node({ handlers: [relay] }), node({ health: { timeoutMs: 300 } })];
    await app.start();
    await app.stop();
    const waiting = async () =>
      (
        await db.execute(
          sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
        )
      ).length;
    await db.transaction(async (tx) => {
      await tx.execute(sql`lock table vicander.deliveries`);
      expect(await impatient.health()).toMatchObject({ findings: [{ code: "database_timeout" }] });
      await expect.poll(waiting).toBe(0);
    });
    expect((await app.health()).status).toBe("ok");
  });

  it("lets a signal end the wait for its first registration", async () => {
    const { node, db } = await cluster();
    await db.transaction(async (tx) => {
      await tx.execute(sql`lock table vicander.subscriptions`);
      const controller = new AbortController();
      const run = node({ handlers: [relay] }).run(Note, {}, { signal: controller.signal });
      controller.abort("gone");
      await expect(run).rejects.toBe("gone");
    });
  });
});
