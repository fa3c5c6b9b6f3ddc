import { randomUUID } from "node:crypto";
import { command } from "@vicander/application";
import { BusinessError, err } from "@vicander/model";
import { expect, it } from "vitest";
import { Accounts } from "../fixtures/domain.js";
import { newAccount, type Shop, uses } from "../fixtures/shop.js";

export function transactions(shop: () => Shop) {
  it("shows a command its own writes", async () => {
    const gone = await shop().save(newAccount());
    const added = newAccount({ branch: gone.branch });
    const seen = await shop().write(async ({ accounts }) => {
      await accounts.save(added);
      await accounts.delete(gone);
      return [await accounts.findBy("branch", gone.branch), await accounts.findMany([gone.id, added.id])];
    });
    expect(seen).toMatchObject([[{ id: added.id }], [{ id: added.id }]]);
  });

  it.each([
    ["throws", () => Promise.reject(new Error("no"))],
    ["returns a failed result", async () => err(new BusinessError("refused", "no"))],
  ])("undoes the inserts, updates, deletes and events of a command that %s", async (_, fail) => {
    const [updated, deleted, inserted] = [
      await shop().save(newAccount()),
      await shop().save(newAccount()),
      newAccount(),
    ];
    const delivered = shop().watch("retryable", updated);
    const run = shop().write(async ({ accounts }) => {
      await accounts.save(inserted);
      await accounts.save(updated.deposit(1).unwrap());
      await accounts.delete(deleted);
      return fail();
    });
    await expect(run).rejects.toThrow("no");
    await shop().app.drain();
    expect(await Promise.all([updated, deleted, inserted].map(shop().find))).toEqual([updated, deleted, undefined]);
    expect(delivered).toEqual([]);
  });

  it("undoes only a nested command whose failure is caught", async () => {
    const email = `${randomUUID()}@example.com`;
    const [outer, inner, later] = [newAccount({ email }), newAccount(), newAccount()];
    const Inner = command("Inner", {
      description: "Fails halfway",
      input: {},
      uses,
      async execute(_, { accounts }) {
        await accounts.save(inner);
        await accounts.save(newAccount({ email }));
      },
    });
    const Outer = command("Outer", {
      description: "Carries on",
      input: {},
      uses: { accounts: Accounts, inner: Inner },
      async execute(_, { accounts, inner }) {
        await accounts.save(outer);
        const code = await inner({}).catch((error) => error.code);
        await accounts.save(later);
        return code;
      },
    });
    expect(await shop().app.run(Outer, {})).toBe("already_exists");
    expect(await Promise.all([outer, inner, later].map(shop().find))).toMatchObject([
      { version: 1 },
      undefined,
      { version: 1 },
    ]);
  });

  it("fails a command that swallows a broken unique set, and stores nothing of it", async () => {
    const email = `${randomUUID()}@example.com`;
    const first = newAccount({ email });
    const run = shop().write(async ({ accounts }) => {
      await accounts.save(first);
      await accounts.save(newAccount({ email })).catch(() => {});
    });
    await expect(run).rejects.toMatchObject({ code: "transaction_aborted" });
    expect(await shop().find(first)).toBeUndefined();
  });

  it("lets a command catch a conflict, load again and save", async () => {
    const old = await shop().save(newAccount());
    await shop().save(old);
    const saved = await shop().write(({ accounts }) =>
      accounts.save(old).catch(() => accounts.get(old.id).then(accounts.save)),
    );
    expect(await shop().find(saved)).toMatchObject({ version: 3 });
  });

  it("rolls back a command that hangs as soon as its signal aborts, and frees its rows", async () => {
    const account = await shop().save(newAccount());
    const cancel = new AbortController();
    const hung = shop().write(
      async ({ accounts }) => {
        await accounts.save(account.deposit(1).unwrap());
        cancel.abort(new Error("cancelled"));
        await new Promise(() => {});
      },
      { signal: cancel.signal },
    );
    await expect(hung).rejects.toThrow("cancelled");
    expect(await shop().save(account.deposit(2).unwrap())).toMatchObject({ balance: 2, version: 2 });
  });

  it("shows a recorder only the events that commit", async () => {
    shop().published.clear();
    const Undone = command("Undone", {
      description: "Fails after a save",
      input: {},
      uses,
      execute: (_, { accounts }) =>
        accounts.save(newAccount().deposit(1).unwrap()).then(() => Promise.reject(new Error("no"))),
    });
    const Outer = command("Outer", {
      description: "Carries on",
      input: {},
      uses: { accounts: Accounts, undone: Undone },
      execute: (_, { accounts, undone }) => undone({}).catch(() => accounts.save(newAccount().deposit(2).unwrap())),
    });
    await expect(shop().app.run(Undone, {})).rejects.toThrow("no");
    await shop().app.run(Outer, {});
    expect(shop().published.events).toMatchObject([{ data: { amount: 2 }, aggregateVersion: 1 }]);
  });

  it("keeps each save of a command that has no transaction", async () => {
    const account = newAccount();
    const Import = command("Import", {
      description: "Fails after a save",
      input: {},
      uses,
      transaction: false,
      execute: (_, { accounts }) => accounts.save(account).then(() => Promise.reject(new Error("no"))),
    });
    await expect(shop().app.run(Import, {})).rejects.toThrow("no");
    expect(await shop().find(account)).toMatchObject({ version: 1 });
  });

  it("loses no update among racing commands that retry", async () => {
    const account = await shop().save(newAccount());
    const Deposit = command("Deposit", {
      description: "Adds one",
      input: {},
      uses,
      retryOnConflict: 5,
      execute: async (_, { accounts }) => accounts.save((await accounts.get(account.id)).deposit(1).unwrap()),
    });
    await Promise.all([1, 2, 3, 4, 5].map(() => shop().app.run(Deposit, {})));
    expect(await shop().find(account)).toMatchObject({ balance: 5, version: 6 });
  });

  it("refuses a repository that is used after its command", async () => {
    const account = newAccount();
    const { accounts } = await shop().write(async (bound) => bound);
    await expect(accounts.save(account)).rejects.toMatchObject({ code: "transaction_closed" });
    await expect(accounts.list()).rejects.toMatchObject({ code: "transaction_closed" });
    expect(await shop().find(account)).toBeUndefined();
  });
}
