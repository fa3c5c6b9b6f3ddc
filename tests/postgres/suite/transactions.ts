import { command, createApp } from "@vicander/application";
import { provide } from "@vicander/model";
import { type Database, postgresStore } from "@vicander/postgres";
import { driverOf } from "@vicander/postgres/internal";
import { sql } from "drizzle-orm";
import { expect, it } from "vitest";
import { accounts, newAccount, openBank, quiet, reading, rowsOf, Sql, tables, writing } from "../fixtures/bank.js";
import { failureOf, gate } from "../fixtures/drivers.js";

export function transactions(db: () => Database) {
  it.each(["returns", "saves again"])("fails a command that swallows a failed statement and %s", async (next) => {
    const bank = openBank(db());
    const account = newAccount().deposit();
    const run = bank.write(async ({ accounts, tx }) => {
      await accounts.save(account);
      await failureOf(tx.execute(sql`select 1 / 0`));
      if (next === "saves again") await accounts.save(newAccount());
    });
    await expect(run).rejects.toMatchObject({ code: "transaction_aborted" });
    expect([await bank.find(account), await bank.eventCount(account)]).toEqual([undefined, 0]);
  });

  it("commits nothing after a swallowed failure of the very first statement", async () => {
    const bank = openBank(db());
    const [taken, account] = [await bank.save(newAccount({ email: "first@example.com" })), newAccount()];
    const other = await bank.save(newAccount());
    const run = bank.write(async ({ accounts }) => {
      await failureOf(accounts.save(other.update({ email: taken.email }).unwrap()));
      await failureOf(accounts.save(account));
    });
    await expect(run).rejects.toMatchObject({ code: "transaction_aborted" });
    expect(await bank.find(account)).toBeUndefined();
  });

  it("carries on after a statement that failed in a nested transaction", async () => {
    const bank = openBank(db());
    const account = newAccount();
    const error = await bank.write(async ({ accounts, tx }) => {
      await accounts.save(account);
      const failed = await failureOf(tx.transaction((inner) => inner.execute(sql`select 1 / 0`)));
      return failed.details;
    });
    expect([error, await bank.find(account)]).toMatchObject([{ sqlState: "22012" }, { version: 1 }]);
  });

  it.each(["commit", "rollback"])("refuses a save and a statement that fire after the %s", async (ending) => {
    const bank = openBank(db());
    const [account, ended] = [newAccount(), gate()];
    let late: Promise<unknown>[] = [];
    await failureOf(
      bank.write(async ({ accounts: repository, tx }) => {
        await repository.save(newAccount());
        const writes = [() => repository.save(account), async () => tx.insert(accounts).values({ ...account })];
        late = writes.map((write) => failureOf(ended.opened.then<unknown>(write)));
        if (ending === "rollback") throw new Error("no");
      }),
    );
    ended.open();
    expect(await Promise.all(late)).toMatchObject([{ code: "transaction_closed" }, { code: "transaction_closed" }]);
    expect(await bank.find(account)).toBeUndefined();
  });

  it("joins the transaction, or fails at once, for whatever a command calls", async () => {
    const bank = openBank(db());
    const account = newAccount();
    const seen = await bank.write(async ({ accounts, totals }) => {
      await accounts.save(account);
      return {
        own: (await accounts.get(account.id)).version,
        projected: await totals.find(account.id),
        run: (await failureOf(bank.find(account))).code,
        health: (await failureOf(bank.app.health()))?.code,
      };
    });
    expect(seen).toEqual({ own: 1, projected: undefined, run: "nested_run", health: "nested_run" });
  });

  it("refuses the outer database inside a transaction, where there is no second connection", async ({ skip }) => {
    skip(driverOf(db()).poolSize > 1);
    const bank = openBank(db());
    // The first finds an app that has yet to register its handlers, and the last finds one that has.
    const mistakes = [
      () => db().transaction(() => bank.save(newAccount())),
      () => bank.write(async () => db().execute(sql`select 1`)),
      () => bank.write(() => db().transaction(async () => {})),
      () => db().transaction(() => bank.save(newAccount())),
    ];
    for (const mistake of mistakes) await expect(mistake()).rejects.toMatchObject({ code: "nested_run" });
    expect(await bank.save(newAccount())).toMatchObject({ version: 1 });
  });

  it("gives the adapter of a command without a transaction a database that opens its own", async () => {
    const bank = openBank(db());
    const [kept, undone] = [newAccount(), newAccount()];
    const Import = command("Import", {
      description: "Manages its own transactions",
      input: {},
      uses: { db: Sql },
      transaction: false,
      async execute(_, { db }) {
        await db.insert(accounts).values({ ...kept });
        await failureOf(
          db.transaction((tx) =>
            tx
              .insert(accounts)
              .values({ ...undone })
              .then(() => tx.rollback()),
          ),
        );
        return db.transaction((tx) => rowsOf(tx, sql`show transaction_isolation`), { isolationLevel: "serializable" });
      },
    });
    expect(await bank.app.run(Import, {})).toEqual([{ transaction_isolation: "serializable" }]);
    expect(await Promise.all([kept, undone].map(bank.find))).toMatchObject([{ id: kept.id }, undefined]);
  });

  it("has the database refuse a query's write through an adapter", async () => {
    const bank = openBank(db());
    const Sneak = reading(async ({ tx }) => tx.insert(accounts).values({ ...newAccount() }));
    await expect(bank.app.run(Sneak, {})).rejects.toMatchObject({ details: { sqlState: "25006" } });
  });

  it("reports a constraint that fails at commit, and stores nothing", async () => {
    const bank = openBank(db());
    const account = newAccount();
    await db().execute(sql`create table deferred (n int unique deferrable initially deferred)`);
    const run = bank.write(async ({ accounts, tx }) => {
      await accounts.save(account);
      await tx.execute(sql`insert into deferred values (1), (1)`);
    });
    await expect(run).rejects.toMatchObject({ code: "database_error", details: { constraint: "deferred_n_key" } });
    expect(await bank.find(account)).toBeUndefined();
  });

  it("saves without an outbox, and says how to get the table that idempotency keys need", async () => {
    const store = postgresStore(db(), { tables, schema: "elsewhere" });
    const app = createApp({ store, adapters: [provide(Sql, (tx: Database) => tx)], logger: quiet });
    const Open = writing(({ accounts }) => accounts.save(newAccount().deposit()));
    expect(await openBank(db()).eventCount(await app.run(Open, {}))).toBe(0);
    await expect(app.run(Open, {}, { idempotencyKey: "k" })).rejects.toThrow(
      /"elsewhere".idempotency_keys.*vic gen outbox-migration/,
    );
  });

  it("prunes more idempotency keys than fit one batch", async () => {
    await db().execute(sql`insert into vicander.idempotency_keys (scope_hash, command, input_hash, result, created_at)
      select n::text, 'Old', '', '', now() - interval '2 days' from generate_series(1, 10001) n`);
    expect(await openBank(db()).app.pruneIdempotencyKeys({ olderThanMs: 86_400_000 })).toBe(10_001);
  });
}
