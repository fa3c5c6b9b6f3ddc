import { BusinessError } from "@vicander/model";
import { expect, it } from "vitest";
import { amountOf, deposit, newAccount, type Shop } from "../fixtures/shop.js";

export function handlers(shop: () => Shop) {
  it("delivers an aggregate's events after the commit, once, in order and with their context", async () => {
    const account = newAccount();
    const delivered = shop().watch("retryable", account);
    const context = { actor: "ann", tenant: "acme", correlationId: "request-1" };
    const saved = await shop().write(({ accounts }) => accounts.save(deposit(account, 1, 2)), { context });
    await shop().write(({ accounts }) => accounts.delete(saved.close().unwrap()));
    expect(delivered).toEqual([]);
    await shop().app.drain();
    await shop().app.drain();
    expect(delivered).toMatchObject([
      { type: "bank.deposited", data: { amount: 1 }, aggregateType: "Account", aggregateVersion: 1, context },
      { type: "bank.deposited", data: { amount: 2 }, aggregateVersion: 1 },
      { type: "bank.closed", aggregateVersion: 2 },
    ]);
  });

  it("rolls the command back when a sync handler fails", async () => {
    const account = deposit(newAccount(), 1);
    shop().react("sync", account, () => Promise.reject(new Error("no")));
    await expect(shop().save(account)).rejects.toThrow("no");
    expect(await shop().find(account)).toBeUndefined();
  });

  it("undoes only the handler's writes when a best-effort handler fails", async () => {
    const [account, kept, undone] = [deposit(newAccount(), 1), newAccount(), newAccount()];
    shop().react("sync", account, (_, { accounts }) => accounts.save(kept));
    shop().react("bestEffort", account, (_, { accounts }) =>
      accounts.save(undone).then(() => Promise.reject(new Error("no"))),
    );
    await shop().save(account);
    expect(await Promise.all([account, kept, undone].map(shop().find))).toMatchObject([
      { version: 1 },
      { version: 1 },
      undefined,
    ]);
  });

  it("retries a failed delivery before the aggregate's later events, and commits its effect once", async () => {
    const [account, mirror] = [newAccount(), await shop().save(newAccount())];
    const attempts: number[][] = [];
    shop().react("retryable", account, async (event, { accounts }, attempt) => {
      attempts.push([amountOf(event), attempt]);
      await accounts.save(deposit(await accounts.get(mirror.id), amountOf(event)));
      if (amountOf(event) === 1 && attempt === 1) throw new Error("no");
    });
    await shop().save(deposit(account, 1, 10));
    await expect
      .poll(() =>
        shop()
          .app.drain()
          .then(() => shop().find(mirror)),
      )
      .toMatchObject({ balance: 11, version: 3 });
    expect(attempts).toEqual([
      [1, 1],
      [1, 2],
      [10, 1],
    ]);
  });

  it("takes a business error as an answer: undone, not retried, and holding nothing back", async () => {
    const [account, undone] = [newAccount(), newAccount()];
    const seen: number[] = [];
    shop().react("retryable", account, async (event, { accounts }) => {
      seen.push(amountOf(event));
      if (amountOf(event) !== 1) return;
      await accounts.save(undone);
      throw new BusinessError("refused", "no");
    });
    await shop().save(deposit(account, 1, 2));
    await shop().app.drain();
    expect([seen, await shop().find(undone)]).toEqual([[1, 2], undefined]);
  });

  it("retries a handler whose save lost to another writer", async () => {
    const [account, outdated] = [newAccount(), await shop().save(newAccount())];
    await shop().save(deposit(outdated, 1));
    const attempts: number[] = [];
    shop().react("retryable", account, async (_, { accounts }, attempt) => {
      attempts.push(attempt);
      await accounts.save(deposit(attempt === 1 ? outdated : await accounts.get(outdated.id), 10));
    });
    await shop().save(deposit(account, 1));
    await expect
      .poll(() =>
        shop()
          .app.drain()
          .then(() => shop().find(outdated)),
      )
      .toMatchObject({ balance: 11 });
    expect(attempts).toEqual([1, 2]);
  });

  it("holds back only one aggregate, for one handler, behind a dead letter", async () => {
    const [poisoned, healthy] = [newAccount(), newAccount()];
    const seen: number[] = [];
    shop().react("retryable", poisoned, (event) => {
      seen.push(amountOf(event));
      throw new Error("no");
    });
    const delivered = shop().watch("retryable", healthy);
    await shop().save(deposit(poisoned, 1, 2));
    await shop().save(deposit(healthy, 3));
    await expect
      .poll(() =>
        shop()
          .app.drain()
          .then(() => seen.length),
      )
      .toBe(3);
    await shop().app.drain();
    expect([seen, delivered.map(amountOf)]).toEqual([[1, 1, 1], [3]]);
    expect(await shop().read(({ totals }) => totals.get(poisoned.id))).toMatchObject({ total: 3 });
  });

  it("drains the events that handlers cause, each naming its cause", async () => {
    const [first, second] = [newAccount(), newAccount()];
    const causes = shop().watch("sync", first);
    const delivered = shop().watch("retryable", second);
    shop().react("retryable", first, (_, { accounts }) => accounts.save(deposit(second, 2)));
    await shop().save(deposit(first, 1));
    await shop().app.drain();
    expect(delivered).toMatchObject([{ data: { amount: 2 }, context: { causationId: causes[0]?.id } }]);
  });

  it("folds events into a projection that lists like a repository", async () => {
    const all = [deposit(newAccount(), 4, 5), deposit(newAccount(), 10), deposit(newAccount(), 1).close().unwrap()];
    for (const account of all) await shop().save(account);
    await shop().app.drain();
    const criteria = {
      filter: { accountId: { in: all.map(({ id }) => id) } },
      order: [["total", "desc"]],
      limit: 1,
    } as const;
    const first = await shop().read(({ totals }) => totals.slice(criteria));
    const second = await shop().read(({ totals }) => totals.slice({ ...criteria, after: first.nextCursor }));
    expect([first.entries, second]).toEqual([
      [{ accountId: all[1]?.id, total: 10, deposits: 1 }],
      { entries: [{ accountId: all[0]?.id, total: 9, deposits: 2 }], nextCursor: null },
    ]);
  });
}
