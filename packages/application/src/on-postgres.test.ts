import { type AddressInfo, createServer, type Socket } from "node:net";
import { createApp, HealthQuery, handler, port, provide, query } from "@vicander/application";
import { type Database, postgresStore } from "@vicander/postgres";
import { type TestDatabase, testDatabase } from "@vicander/testing/postgres";
import { available, freePort } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { Accounts, account, Note, Noted, Open, Owners } from "./fixtures/bank.js";
import { doing, fail, gate, recordingLogger } from "./fixtures/harness.js";
import { connect, tables } from "./fixtures/on-postgres.js";

const Sql = port("Sql").of<Database>();
const uses = { db: Sql, accounts: Accounts, open: Open, owners: Owners, note: Note };

function appOn(db: Database, options = {}) {
  const adapters = [provide(Sql, (tx: Database) => tx)];
  return createApp({ store: postgresStore(db, { tables }), adapters, logger: recordingLogger().logger, ...options });
}

describe.runIf(available.postgres)("on a PostgreSQL server", () => {
  let database: TestDatabase;
  beforeAll(async () => {
    database = await testDatabase({ tables });
  });
  beforeEach(async () => void (await database.db.execute(sql`truncate accounts, vicander.idempotency_keys`)));
  afterAll(() => database[Symbol.asyncDispose]());

  it("has the database refuse a query's write through a port", async () => {
    const Sneak = query("Sneak", {
      description: "Test",
      input: {},
      uses: { db: Sql },
      execute: (_, { db }) => db.execute(sql`delete from accounts`),
    });
    await expect(appOn(database.db).run(Sneak, {})).rejects.toMatchObject({ details: { sqlState: "25006" } });
  });

  it("shows a query one snapshot", async () => {
    const other = appOn(database.db);
    const Twice = query("Twice", {
      description: "Test",
      input: {},
      uses: { owners: Owners },
      execute: async (_, { owners }) => [
        await owners({}),
        (await other.run(Open, { owner: "ann" })).owner,
        await owners({}),
      ],
    });
    expect(await appOn(connect(database.url)).run(Twice, {})).toEqual([[], "ann", []]);
  });

  it("runs 20 commands that nest others on a pool of two", async () => {
    const app = appOn(connect(database.url, 2));
    const Outer = doing(uses, ({ open, owners }) => Promise.all([open({ owner: "ann" }), owners({})]));
    await Promise.all(Array.from({ length: 20 }, () => app.run(Outer, {})));
    expect(await app.run(Owners, {})).toHaveLength(20);
  });

  it("commits past a bestEffort handler whose statement failed, even if it hid that", async () => {
    const divide = (name: string, hide: boolean) =>
      handler(name, {
        on: [Noted],
        mode: "bestEffort",
        uses,
        handle: (_, { db }) => db.execute(sql`select 1/0`).catch(hide ? () => {} : fail),
      });
    const app = appOn(database.db, { handlers: [divide("open", false), divide("hidden", true)] });
    await app.run(
      doing(uses, ({ note, open }) => note({}).then(() => open({ owner: "ann" }))),
      {},
    );
    expect(await app.run(Owners, {})).toEqual(["ann"]);
  });

  it("never reports success for a port's write that another's savepoint undid", async () => {
    const app = appOn(database.db);
    await app.run(Open, { owner: "ann" });
    const [entered, written] = [gate(), gate()];
    const Failing = doing({}, () => {
      entered.open();
      return written.opened.then(fail);
    });
    const Outer = doing({ db: Sql, failing: Failing }, ({ db, failing }) =>
      Promise.all([
        failing({}).catch(() => {}),
        entered.opened.then(() => db.execute(sql`update accounts set owner = 'bob'`)).finally(written.open),
      ]),
    );
    await expect(app.run(Outer, {})).rejects.toMatchObject({ code: "transaction_aborted" });
    expect(await app.run(Owners, {})).toEqual(["ann"]);
  });

  it("retries the loser of a deadlock", async () => {
    const app = appOn(connect(database.url));
    const holding = new Set<number>();
    let retries = 0;
    app.on("retry", () => retries++);
    const locking = (first: number, second: number) =>
      doing(
        uses,
        async ({ db }) => {
          await db.execute(sql`select pg_advisory_xact_lock(${first}::int, 0)`);
          holding.add(first);
          await expect.poll(() => holding.size).toBe(2);
          await db.execute(sql`select pg_advisory_xact_lock(${second}::int, 0)`);
        },
        { retryOnConflict: 3 },
      );
    await Promise.all([app.run(locking(1, 2), {}), app.run(locking(2, 1), {})]);
    expect(retries).toBeGreaterThan(0);
  });

  it("keeps neither an idempotency key nor its input", async () => {
    await appOn(database.db).run(Open, { owner: "ann" }, { idempotencyKey: "first-key" });
    await appOn(database.db).run(Open, { owner: "ann" }, { idempotencyKey: "second-key" });
    const rows = await connect(database.url).execute(sql`select * from vicander.idempotency_keys`);
    expect(new Set(rows.map((row) => row.input_hash)).size).toBe(2);
    expect(JSON.stringify(rows)).not.toContain("-key");
  });

  it("refuses a retryable handler with no outbox, by name", () => {
    const handlers = [handler("mail", { on: [Noted], mode: "retryable", handle() {} })];
    expect(() => appOn(database.db, { handlers })).toThrow(
      'The handler "mail" is retryable, and the store has no outbox',
    );
  });

  describe("app.within", () => {
    it("commits and rolls back with the caller, idempotency key included", async () => {
      const app = appOn(database.db);
      const open = (tx: Database, owner: string) => app.within(tx).run(Open, { owner }, { idempotencyKey: "k" });
      await expect(database.db.transaction((tx) => open(tx, "ann").then(fail))).rejects.toThrow("broken");
      await database.db.transaction(async (tx) => {
        await open(tx, "bob");
        expect([await app.within(tx).run(Owners, {}), await app.run(Owners, {})]).toEqual([["bob"], []]);
      });
      expect(await app.run(Owners, {})).toEqual(["bob"]);
    });

    it("undoes only the command that fails, even among several at once, and does not retry it", async () => {
      const app = appOn(database.db);
      let runs = 0;
      const Stale = doing(
        uses,
        async ({ accounts }) => {
          runs++;
          const fresh = account("bob");
          await accounts.save(fresh);
          await accounts.save(fresh);
        },
        { retryOnConflict: 3 },
      );
      const outcomes = await database.db.transaction((tx) =>
        Promise.allSettled([app.within(tx).run(Stale, {}), app.within(tx).run(Open, { owner: "ann" })]),
      );
      expect(outcomes).toMatchObject([{ reason: { code: "stale_aggregate" } }, { status: "fulfilled" }]);
      expect([runs, await app.run(Owners, {})]).toEqual([1, ["ann"]]);
    });

    it("refuses what is not an open transaction", async () => {
      const app = appOn(database.db);
      const ended = await database.db.transaction(async (tx) => ({ tx }));
      for (const handle of [database.db, ended.tx]) {
        await expect(app.within(handle).run(Open, { owner: "ann" })).rejects.toMatchObject({ code: "no_transaction" });
      }
      expect(await app.run(Owners, {})).toEqual([]);
    });
  });
});

describe("health", () => {
  it("is unhealthy when nothing listens, and does not say where", async () => {
    const health = await appOn(connect(`postgres://someone@127.0.0.1:${await freePort()}/db`)).health();
    expect(health).toMatchObject({ status: "unhealthy", findings: [{ code: "database_unavailable" }] });
    expect(JSON.stringify(health)).not.toMatch(/127|someone/);
  });

  it("answers at its deadline when the database says nothing", async () => {
    const sockets: Socket[] = [];
    const mute = createServer((socket) => sockets.push(socket));
    await new Promise<void>((resolve) => mute.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => {
      mute.close();
      for (const socket of sockets) socket.destroy();
    });
    const app = appOn(connect(`postgres://someone@127.0.0.1:${(mute.address() as AddressInfo).port}/db`), {
      health: { timeoutMs: 50 },
    });
    expect(await app.run(HealthQuery, {})).toEqual({
      status: "unhealthy",
      findings: [{ code: "database_timeout", handler: null, reason: "The database did not answer within 50 ms." }],
      handlers: [],
    });
  });
});
