import { driverOf } from "@vicander/postgres/internal";
import { available, waitFor } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { newAccount, rowsOf } from "../../fixtures/bank.js";
import { bankOn, driverOn, failureOf, gate, proxyTo, serverDrivers, sharedDatabase } from "../../fixtures/drivers.js";
import type { Driver } from "../driver.js";

const unavailable = { code: "database_unavailable" };
const PID = "select pg_backend_pid() as pid";
const pidOf = async (driver: Driver) => (await driver.direct.query<{ pid: number }>(PID))[0]?.pid;

/** Opens every connection of the pool, and gives their backends. */
async function fill(driver: Driver) {
  const all = gate();
  const pids: unknown[] = [];
  const hold = () =>
    driver.begin({}, async (transaction) => {
      if (pids.push((await transaction.query<{ pid: number }>(PID))[0]?.pid) === driver.poolSize) all.open();
      await all.opened;
    });
  await Promise.all(Array.from({ length: driver.poolSize }, hold));
  return pids;
}

describe.runIf(available.postgres).each(serverDrivers)("on $name", (client) => {
  const database = sharedDatabase();
  const isFree = async (lock: number) =>
    (await rowsOf(database.db, sql`select pg_try_advisory_xact_lock(${lock}::int8) as free`))[0]?.free;

  describe("a silent network", () => {
    it("costs one deadline, after which the whole pool and the listener work", async () => {
      const proxy = await proxyTo(database.url);
      const driver = driverOn(client, proxy.url, { max: 4 });
      const heard = new Set<string>();
      onTestFinished(driver.listen("news", (payload) => heard.add(payload)));
      const notify = (text: string) => database.db.execute(sql`select pg_notify('news', ${text})`);
      // Sooner than the listener's own check would come.
      const hear = (text: string) => waitFor(text, () => notify(text).then(() => heard.has(text)), { timeoutMs: 7000 });
      const before = await fill(driver);
      await hear("before");
      proxy.blackHole();
      await expect(driver.direct.query(PID, [], { timeoutMs: 200 })).rejects.toMatchObject(unavailable);
      expect((await fill(driver)).filter((pid) => before.includes(pid))).toEqual([]);
      await hear("after");
    });

    it.each(["a statement", "COMMIT", "ROLLBACK", "the work"])(
      "fails by the deadline during %s, and frees the locks",
      async (during) => {
        const proxy = await proxyTo(database.url);
        const driver = driverOn(client, proxy.url, { max: 1 });
        await pidOf(driver);
        const run = driver.begin({ timeoutMs: 500 }, async (transaction) => {
          await transaction.query("select pg_advisory_xact_lock(1)::text");
          proxy.blackHole();
          if (during === "a statement") await transaction.query(PID);
          if (during === "ROLLBACK") throw new Error("Its own");
          if (during === "the work") await gate().opened;
        });
        await expect(run).rejects.toMatchObject(during === "ROLLBACK" ? { message: "Its own" } : unavailable);
        expect(await pidOf(driver)).toBeTypeOf("number");
        await expect.poll(() => isFree(1)).toBe(true);
      },
    );

    it("replaces the connection of a cancelled call whose cancel request is lost too", async () => {
      const proxy = await proxyTo(database.url);
      const driver = driverOn(client, proxy.url, { max: 1 });
      const controller = new AbortController();
      const run = failureOf(
        driver.begin({ signal: controller.signal }, (own) =>
          own.query("select pg_advisory_xact_lock(2), pg_sleep(50)"),
        ),
      );
      await expect.poll(() => isFree(2)).toBe(false);
      proxy.blackHole();
      const mend = proxy.swallowNew();
      controller.abort(new Error("Enough"));
      expect(await run).toMatchObject({ message: "Enough" });
      await waitFor("the cancel request", () => proxy.swallowed > 0);
      mend();
      expect(await pidOf(driver)).toBeTypeOf("number");
      await expect.poll(() => isFree(2)).toBe(true);
    });

    it("is told from a slow statement by asking the server", async () => {
      const proxy = await proxyTo(database.url);
      const driver = driverOn(client, proxy.url, { max: 1 });
      let slow: unknown[] = [];
      const run = driver.begin({ patienceMs: 100 }, async (transaction) => {
        slow = await transaction.query("select pg_advisory_xact_lock(3), pg_sleep(1)");
        proxy.blackHole();
        await transaction.query(PID);
      });
      await expect(run).rejects.toMatchObject(unavailable);
      expect(slow).toHaveLength(1);
      await expect.poll(() => isFree(3)).toBe(true);
    });
  });

  describe("a session that was left with", () => {
    it.each([
      ["a role", "set role pg_monitor", "42501"],
      ["a read-only default", "set default_transaction_read_only = on", "25006"],
    ])("%s fails one command, and is replaced", async (_, spoil, sqlState) => {
      const bank = bankOn(client, database.url, { max: 1 });
      await bank.save(newAccount());
      await bank.app.stop();
      await driverOf(bank.db).direct.script(spoil);
      await expect(bank.save(newAccount())).rejects.toMatchObject({ details: { sqlState } });
      expect(await bank.save(newAccount())).toMatchObject({ version: 1 });
    });

    it("no prepared statements fails at most one command, which names the fix", async () => {
      const bank = bankOn(client, database.url, { max: 1 });
      await bank.save(newAccount());
      await driverOf(bank.db).direct.script("deallocate all");
      await expect(bank.save(newAccount())).rejects.toThrow(/26000.*prepare: false/);
      expect(await bank.save(newAccount())).toMatchObject({ version: 1 });
    });

    it("an open transaction is not used, so that its writes are not committed", async () => {
      const bank = bankOn(client, database.url, { max: 1 });
      const { id } = await bank.save(newAccount());
      await driverOf(bank.db).direct.script(`begin; delete from accounts where id = '${id}'`);
      await bank.save(newAccount());
      expect(await rowsOf(database.db, sql`select id from accounts where id = ${id}`)).toEqual([{ id }]);
    });
  });

  it("keeps a write in a transaction that made itself read-only as the caller's mistake", async () => {
    const run = bankOn(client, database.url).write(async ({ accounts, tx }) => {
      await tx.execute(sql`set transaction read only`);
      await accounts.save(newAccount());
    });
    await expect(run).rejects.toMatchObject({ code: "database_error", details: { sqlState: "25006" } });
  });

  it("reports read-only connections in health, and replaces them", async () => {
    const bank = bankOn(client, database.url, { max: 1 });
    await bank.app.start({ deliver: false });
    await driverOf(bank.db).direct.script("set default_transaction_read_only = on");
    const findings = [{ code: "database_unavailable", reason: expect.stringContaining("read-only") }];
    expect(await bank.app.health()).toMatchObject({ status: "unhealthy", findings });
    await expect.poll(async () => (await bank.app.health()).status).not.toBe("unhealthy");
  });

  it("names 08P01 and 42P05 with their fixes, and calls neither an outage", async () => {
    const { direct } = driverOn(client, database.url);
    for (const sqlState of ["08P01", "42P05"]) {
      const error = await failureOf(direct.script(`do $$ begin raise sqlstate '${sqlState}'; end $$`));
      expect(error).toMatchObject({ code: "database_error", message: expect.stringContaining("prepare: false") });
    }
  });

  it("doubts an encoding other than UTF8", async () => {
    const name = `latin_${crypto.randomUUID().slice(0, 8)}`;
    await database.db.execute(sql.raw(`create database ${name} encoding 'LATIN1' locale 'C' template template0`));
    onTestFinished(async () => void (await database.db.execute(sql.raw(`drop database ${name} with (force)`))));
    const latin = Object.assign(new URL(database.url), { pathname: name }).href;
    expect(await driverOn(client, latin).doubts()).toEqual([expect.stringContaining("LATIN1")]);
    expect(await driverOn(client, database.url).doubts()).toEqual([]);
  });
});

describe.runIf(available.postgres)("with the default limits", () => {
  const database = sharedDatabase();

  // Each of these takes ten seconds, so they run at once.
  it("a silent command and a misused outer db fail, while a lock wait goes on", async () => {
    const check = async (client: (typeof serverDrivers)[number], lock: number) => {
      const proxy = await proxyTo(database.url);
      const [silent, misused] = [bankOn(client, proxy.url), bankOn(client, database.url, { max: 2 })];
      const [held, done, bothIn] = [gate(), gate(), gate()];
      const take = sql`select pg_advisory_xact_lock(${lock}::int8)`;
      const patient = bankOn(client, database.url);
      const holder = patient.write(({ tx }) => tx.execute(take).then(() => held.open() ?? done.opened));
      await held.opened;
      const waiter = patient.write(({ tx }) => tx.execute(take).then(() => "waited"));
      await silent.save(newAccount());
      proxy.blackHole();
      let inside = 0;
      const misuse = () =>
        misused.write(async () => {
          if (++inside === 2) bothIn.open();
          await bothIn.opened;
          await misused.db.execute(sql`select 1`);
        });
      const [lost, ...stuck] = await Promise.all([silent.save(newAccount()), misuse(), misuse()].map(failureOf));
      expect(lost).toMatchObject(unavailable);
      expect(stuck).toContainEqual(
        expect.objectContaining({ code: "nested_run", message: expect.stringContaining("outer `db`") }),
      );
      expect(await silent.save(newAccount())).toMatchObject({ version: 1 });
      expect(await misused.write(() => rowsOf(misused.db, sql`select 1 as one`))).toEqual([{ one: 1 }]);
      done.open();
      expect(await holder.then(() => waiter)).toBe("waited");
    };
    await Promise.all(serverDrivers.map(check));
  });
});
