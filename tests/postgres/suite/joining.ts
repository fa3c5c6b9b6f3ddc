import type { Database } from "@vicander/postgres";
import { driverOf } from "@vicander/postgres/internal";
import { sql } from "drizzle-orm";
import { drizzle as onNodePostgres } from "drizzle-orm/node-postgres";
import { drizzle as onPostgresJs } from "drizzle-orm/postgres-js";
import pg from "pg";
import postgres from "postgres";
import { expect, it } from "vitest";
import { type Account, newAccount, openBank, writing } from "../fixtures/bank.js";
import { failureOf } from "../fixtures/drivers.js";

const saving = (...all: Account[]) =>
  writing(async ({ accounts }) => {
    for (const account of all) await accounts.save(account);
  });

export function joining(db: () => Database) {
  it.each([true, false])("commits with the user's transaction (%s), or not at all", async (commit) => {
    const bank = openBank(db());
    const account = newAccount().deposit();
    await failureOf(
      db().transaction(async (tx) => {
        await bank.app.within(tx).run(saving(account), {});
        if (!commit) tx.rollback();
      }),
    );
    expect([(await bank.find(account))?.version, await bank.eventCount(account)]).toEqual(
      commit ? [1, 1] : [undefined, 0],
    );
  });

  it("undoes only the command that fails, also among several run at once", async () => {
    const bank = openBank(db());
    const email = "joined@example.com";
    const [first, undone, last] = [newAccount({ email }), newAccount(), newAccount()];
    const errors = await db().transaction((tx) => {
      const commands = [saving(first), saving(undone, newAccount({ email })), saving(last)];
      return Promise.all(commands.map((each) => failureOf(bank.app.within(tx).run(each, {}))));
    });
    expect(errors).toMatchObject([undefined, { code: "already_exists" }, undefined]);
    expect(await Promise.all([first, undone, last].map(bank.find))).toMatchObject([
      { version: 1 },
      undefined,
      { version: 1 },
    ]);
  });

  it("fails a joined command that swallows a failed statement, and leaves the user's transaction usable", async () => {
    const bank = openBank(db());
    const [undone, kept] = [newAccount(), newAccount()];
    const Swallow = writing(async ({ accounts, tx }) => {
      await accounts.save(undone);
      await failureOf(tx.execute(sql`select 1 / 0`));
    });
    await db().transaction(async (tx) => {
      await expect(bank.app.within(tx).run(Swallow, {})).rejects.toMatchObject({ code: "transaction_aborted" });
      await bank.app.within(tx).run(saving(kept), {});
    });
    expect(await Promise.all([undone, kept].map(bank.find))).toMatchObject([undefined, { version: 1 }]);
  });

  it("refuses a store that is made on a transaction, which would outlive it", async () => {
    await expect(db().transaction(async (tx) => openBank(tx))).rejects.toThrow("and got a transaction");
  });

  it("refuses a transaction of another driver", async () => {
    // It never connects.
    const other = driverOf(db()).kind === "node-postgres" ? onPostgresJs(postgres()) : onNodePostgres(new pg.Pool());
    const { app } = openBank(other);
    await expect(db().transaction((tx) => app.within(tx).run(saving(newAccount()), {}))).rejects.toMatchObject({
      code: "no_transaction",
      message: expect.stringContaining("is not one of this"),
    });
  });

  it("refuses the database itself, and a transaction that has ended", async () => {
    const bank = openBank(db());
    const account = newAccount();
    const ended = await db().transaction(async (tx) => tx);
    for (const handle of [db(), ended]) {
      await expect(bank.app.within(handle).run(saving(account), {})).rejects.toMatchObject({ code: "no_transaction" });
    }
    expect(await bank.find(account)).toBeUndefined();
  });
}
