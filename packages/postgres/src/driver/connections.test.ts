import { inspect } from "node:util";
import { command } from "@vicander/application";
import type { Database } from "@vicander/postgres";
import { driverOf } from "@vicander/postgres/internal";
import { available, freePort, startPgBouncer, waitFor } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { type Account, newAccount, reading, rowsOf, uses, writing } from "../fixtures/bank.js";
import { bankOn, failureOf, gate, serverDrivers, sharedDatabase } from "../fixtures/drivers.js";
import { relayTo } from "../fixtures/relay.js";

const unavailable = { kind: "infrastructure", code: "database_unavailable" };
const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);
const pidOf = async (tx: Database) => (await rowsOf<{ pid: number }>(tx, sql`select pg_backend_pid() as pid`))[0]?.pid;

describe.runIf(available.postgres).each(serverDrivers)("connections on $name", (driver) => {
  const database = sharedDatabase();
  const sleepers = () =>
    rowsOf<{ pid: number }>(
      database.db,
      sql`select pid from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'`,
    );
  const sleeper = () => waitFor("a sleeping statement", async () => (await sleepers())[0]?.pid);
  const terminate = (pid: unknown) => database.db.execute(sql`select pg_terminate_backend(${pid}::int, 10000)`);

  it("fails a command whose backend is terminated in mid-statement, and runs the next", async () => {
    const bank = bankOn(driver, database.url, { max: 1 });
    const account = newAccount();
    const failure = failureOf(
      bank.write(async ({ accounts, tx }) => {
        await accounts.save(account);
        await tx.execute(sql`select pg_sleep(50)`);
      }),
    );
    await terminate(await sleeper());
    expect(await failure).toMatchObject(unavailable);
    expect(await bank.save(account)).toMatchObject({ version: 1 });
  });

  it("never lets a command that lost its connection write on the one that replaced it", async () => {
    const bank = bankOn(driver, database.url, { max: 1 });
    const [early, late, other] = [newAccount(), newAccount(), newAccount()];
    const [aWaits, bWrote, aEnded] = [gate<unknown>(), gate(), gate()];
    const a = failureOf(
      bank.write(async ({ accounts, tx }) => {
        await accounts.save(early);
        aWaits.open(await pidOf(tx));
        await bWrote.opened;
        await accounts.save(late);
      }),
    );
    await terminate(await aWaits.opened);
    const b = failureOf(
      bank.write(async ({ accounts }) => {
        await accounts.save(other);
        bWrote.open();
        await aEnded.opened;
        throw new Error("B fails");
      }),
    );
    expect(await a).toMatchObject(unavailable);
    aEnded.open();
    expect(await b).toMatchObject({ message: "B fails" });
    expect(await Promise.all([early, late, other].map(bank.find))).toEqual([undefined, undefined, undefined]);
  });

  it("does not report success for a command that swallows the loss of its connection", async () => {
    const bank = bankOn(driver, database.url, { max: 1 });
    const [early, late] = [newAccount(), newAccount()];
    const run = bank.write(async ({ accounts, tx }) => {
      await accounts.save(early);
      await terminate(await pidOf(tx));
      await failureOf(accounts.save(late));
      await failureOf(accounts.save(late));
    });
    await expect(run).rejects.toMatchObject(unavailable);
    expect(await Promise.all([early, late].map(bank.find))).toEqual([undefined, undefined]);
  });

  it("replaces an idle connection that was lost", async () => {
    const bank = bankOn(driver, database.url, { max: 1 });
    const before = await bank.write(({ tx }) => pidOf(tx));
    await terminate(before);
    const after = await waitFor("a new connection", () => bank.write(({ tx }) => pidOf(tx)).catch(() => undefined));
    expect(after).not.toBe(before);
  });

  it("listens again after losing the connection that it listened on", async () => {
    const { db } = bankOn(driver, database.url);
    const heard = new Set<string>();
    onTestFinished(driverOf(db).listen("news", (payload) => heard.add(payload)));
    const hear = (payload: string) =>
      waitFor(payload, () =>
        database.db.execute(sql`select pg_notify('news', ${payload})`).then(() => heard.has(payload)),
      );
    await hear("before");
    const listeners = await rowsOf(
      database.db,
      sql`select pid from pg_stat_activity where datname = current_database() and query ilike 'listen%news%'`,
    );
    expect(listeners).toHaveLength(1);
    await terminate(listeners[0]?.pid);
    await hear("after");
  });

  it("says so when it cannot tell whether a commit arrived, and a key makes the repeat safe", async () => {
    const relay = await relayTo(database.url);
    const bank = bankOn(driver, relay.url, { max: 1 });
    const account = await bank.save(newAccount());
    // An adapter's write does not learn its transaction's number, so the server cannot be asked.
    const deposit = () =>
      bank.write(
        async ({ accounts, tx }) => {
          await tx.execute(sql`update accounts set balance = balance + 1 where id = ${account.id}`);
          return (await accounts.get(account.id)).balance;
        },
        { idempotencyKey: account.id },
      );
    relay.cutAfter = /\bcommit\0/;
    await expect(deposit()).rejects.toMatchObject({ ...unavailable, details: { commitUnknown: true } });
    relay.cutAfter = undefined;
    expect(await deposit()).toBe(1);
    expect(await bank.find(account)).toMatchObject({ balance: 1 });
  });

  it("names a database that is down or missing, without its password", async () => {
    const missing = Object.assign(new URL(database.url), { pathname: "no_such_database" }).href;
    for (const url of [`postgres://ann:hunter2@127.0.0.1:${await freePort()}/bank`, missing]) {
      const error = await failureOf(bankOn(driver, url).find(newAccount()));
      expect(error).toMatchObject({ ...unavailable, message: expect.stringMatching(/ECONNREFUSED|no_such_database/) });
      expect(inspect(error, { depth: null })).not.toContain("hunter2");
    }
  });

  it("stops the statement of a cancelled command, and frees its locks and its connection", async () => {
    const bank = bankOn(driver, database.url, { max: 1 });
    const [account, controller] = [newAccount(), new AbortController()];
    const failure = failureOf(
      bank.write(({ accounts, tx }) => accounts.save(account).then(() => tx.execute(sql`select pg_sleep(100)`)), {
        signal: controller.signal,
      }),
    );
    await sleeper();
    controller.abort(new Error("Enough"));
    expect(await failure).toMatchObject({ message: "Enough" });
    expect(await bank.save(account)).toMatchObject({ version: 1 });
    expect(await sleepers()).toEqual([]);
  });

  it("lets a command that waits for a connection be cancelled, without losing the connection", async () => {
    const bank = bankOn(driver, database.url, { max: 1 });
    const [holding, done] = [gate(), gate()];
    const first = bank.write(() => Promise.resolve(holding.open()).then(() => done.opened));
    await holding.opened;
    const account = newAccount();
    const second = bank.write(({ accounts }) => accounts.save(account), { signal: AbortSignal.timeout(20) });
    await expect(second).rejects.toMatchObject({ name: "TimeoutError" });
    done.open();
    await first;
    expect(await bank.save(account)).toMatchObject({ version: 1 });
  });

  it("finishes 20 commands with a nested command, a query and an event on a pool of 2", async () => {
    const bank = bankOn(driver, database.url, { max: 2 });
    await bank.app.start();
    const run = (account: Account) =>
      bank.app.run(
        command("Outer", {
          description: "Nests",
          input: {},
          uses: {
            ...uses,
            save: writing(({ accounts, tx }) => accounts.save(account.deposit()).then(() => pidOf(tx))),
            look: reading(({ accounts, tx }) => accounts.get(account.id).then(() => pidOf(tx))),
          },
          execute: async (_, { save, look, tx }) => new Set([await save({}), await look({}), await pidOf(tx)]).size,
        }),
        {},
      );
    expect(await Promise.all(times(20, () => run(newAccount())))).toEqual(times(20, () => 1));
  });

  it.runIf(available.pgbouncer)("stores every one of 200 concurrent commands behind PgBouncer", async () => {
    await using bouncer = await startPgBouncer(database.url);
    const bank = bankOn(driver, bouncer.url, { max: 20, prepare: false });
    const owner = crypto.randomUUID();
    await Promise.all(times(200, () => bank.save(newAccount({ owner }).deposit())));
    const stored = await rowsOf(
      database.db,
      sql`select a.id from accounts a join vicander.domain_events e on e.aggregate_id = a.id::text where owner = ${owner}`,
    );
    expect([stored.length, new Set(stored.map(({ id }) => id)).size]).toEqual([200, 200]);
    await bank.app.stop();
  });

  it("loads, operates and saves with an event in at most 4 round trips, on prepared statements", async () => {
    const relay = await relayTo(database.url);
    const bank = bankOn(driver, relay.url, { max: 1 });
    const { id } = await bank.save(newAccount());
    const deposit = () => bank.write(async ({ accounts }) => accounts.save((await accounts.get(id)).deposit()));
    await deposit();
    relay.trips.length = 0;
    await deposit();
    // The wake-up of other processes travels with COMMIT or between commands, and none waits for it.
    const trips = relay.trips.filter((trip) => trip.includes("commit\0") || !/pg_notify|\nvicander\n/.test(trip));
    expect(trips).toHaveLength(driver.name === "postgres.js" ? 3 : 4);
    expect(trips.join()).not.toContain('"accounts"');
  });
});
