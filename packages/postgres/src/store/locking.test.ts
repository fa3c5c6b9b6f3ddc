import { randomUUID } from "node:crypto";
import { available, waitFor } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { type Account, type Bank, newAccount, reading, rowsOf, writing } from "../fixtures/bank.js";
import { bankOn, failureOf, gate, serverDrivers, sharedDatabase } from "../fixtures/drivers.js";

const stale = (expectedVersion: number, actualVersion: number | null) => ({
  code: "stale_aggregate",
  details: { expectedVersion, actualVersion },
});

describe.runIf(available.postgres).each(serverDrivers)("locking on $name", (driver) => {
  const database = sharedDatabase();

  /** Has `second` wait on the server for the uncommitted `first`, and gives the failure of `second`. */
  async function race(bank: Bank, first: Parameters<Bank["write"]>[0], second: Account, { commit = true } = {}) {
    const [wrote, finish] = [gate(), gate()];
    const leader = failureOf(
      bank.write(async (uses) => {
        await first(uses);
        wrote.open();
        await finish.opened;
        if (!commit) throw new Error("Rolled back");
      }),
    );
    await wrote.opened;
    const follower = failureOf(bank.save(second));
    const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    await waitFor("the second save to wait", async () => (await rowsOf(database.db, waiting)).length);
    finish.open();
    await leader;
    return follower;
  }

  it("gives the save that waited a conflict with the winner's version, and stores none of its events", async () => {
    const bank = bankOn(driver, database.url);
    const loaded = await bank.save(newAccount());
    const error = await race(bank, ({ accounts }) => accounts.save(loaded.deposit(1)), loaded.deposit(2).deposit(3));
    expect(error).toMatchObject(stale(1, 2));
    expect([await bank.find(loaded), await bank.eventCount(loaded)]).toMatchObject([{ balance: 1 }, 1]);
  });

  it("lets the save that waited win if the first rolls back", async () => {
    const bank = bankOn(driver, database.url);
    const account = newAccount({ email: randomUUID() });
    const error = await race(bank, ({ accounts }) => accounts.save(account), account.deposit(2), { commit: false });
    expect([error, await bank.find(account)]).toMatchObject([undefined, { balance: 2 }]);
  });

  it("does not bring back a row that was deleted while its save waited", async () => {
    const bank = bankOn(driver, database.url);
    const loaded = await bank.save(newAccount());
    expect(await race(bank, ({ accounts }) => accounts.delete(loaded), loaded.deposit())).toMatchObject(stale(1, null));
    expect([await bank.find(loaded), await bank.eventCount(loaded)]).toEqual([undefined, 0]);
  });

  it("tells a unique value that was taken meanwhile from a version conflict", async () => {
    const bank = bankOn(driver, database.url);
    const email = randomUUID();
    const loser = newAccount({ email }).deposit();
    const error = await race(bank, ({ accounts }) => accounts.save(newAccount({ email })), loser);
    expect(error).toMatchObject({ code: "already_exists", violations: [{ path: ["email"] }] });
    expect(await bank.eventCount(loser)).toBe(0);
  });

  it("answers racing first saves of one aggregate with stale_aggregate, though they share a unique value", async () => {
    const bank = bankOn(driver, database.url);
    for (let round = 0; round < 25; round++) {
      const account = newAccount({ email: randomUUID() }).deposit();
      const errors = await Promise.all([1, 2, 3, 4].map(() => failureOf(bank.save(account))));
      expect(errors.filter(Boolean)).toMatchObject([stale(0, 1), stale(0, 1), stale(0, 1)]);
      expect(await bank.eventCount(account)).toBe(1);
    }
  });

  it("loses no deposit among 20 workers on one aggregate", async () => {
    const bank = bankOn(driver, database.url);
    const account = await bank.save(newAccount());
    const Deposit = writing(async ({ accounts }) => accounts.save((await accounts.get(account.id)).deposit()), {
      retryOnConflict: 20,
    });
    await Promise.all(Array.from({ length: 20 }, () => bank.app.run(Deposit, {})));
    expect([await bank.find(account), await bank.eventCount(account)]).toMatchObject([
      { balance: 20, version: 21 },
      20,
    ]);
  });

  it.each([
    [0, ["transaction_conflict"], 1],
    [3, [], 2],
  ])("with %i retries, settles a deadlock with the failures %j", async (retryOnConflict, codes, balance) => {
    const bank = bankOn(driver, database.url);
    const pair = [await bank.save(newAccount()), await bank.save(newAccount())] as const;
    const locked = [gate(), gate()];
    const transfer = (order: readonly Account[], index: number) =>
      writing(
        async ({ accounts }) => {
          for (const { id } of order) {
            await accounts.save((await accounts.get(id)).deposit());
            locked[index]?.open();
            await Promise.all(locked.map(({ opened }) => opened));
          }
        },
        { retryOnConflict },
      );
    const errors = await Promise.all(
      [pair, pair.toReversed()].map((order, index) => failureOf(bank.app.run(transfer(order, index), {}))),
    );
    expect(errors.filter(Boolean)).toMatchObject(codes.map((code) => ({ kind: "infrastructure", code })));
    expect(await Promise.all(pair.map(bank.find))).toMatchObject([{ balance }, { balance }]);
  });

  it("runs commands at read committed whatever the server's default, and queries on one snapshot", async () => {
    const url = new URL(database.url);
    const setDefault = (level: string) =>
      database.db.execute(
        sql.raw(`alter database ${url.pathname.slice(1)} set default_transaction_isolation to '${level}'`),
      );
    await setDefault("serializable");
    const bank = bankOn(driver, database.url);
    const levels = await bank.write(({ tx }) => rowsOf(tx, sql`show transaction_isolation`));
    await setDefault("read committed");
    expect(levels).toEqual([{ transaction_isolation: "read committed" }]);

    const account = await bank.save(newAccount());
    const Twice = reading(async ({ accounts }) => {
      const before = await accounts.get(account.id);
      await database.db.execute(sql`update accounts set balance = 9 where id = ${account.id}`);
      return [before.balance, (await accounts.get(account.id)).balance];
    });
    expect(await bank.app.run(Twice, {})).toEqual([0, 0]);
  });
});
