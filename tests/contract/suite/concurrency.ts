import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import type { Account } from "../fixtures/domain.js";
import { newAccount, type Shop, type Writing } from "../fixtures/shop.js";

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

export function concurrency(shop: () => Shop) {
  /** Starts a command, and holds its transaction open after `first`, until `finish` says what it does next. */
  async function paused(first: (uses: Writing) => Promise<unknown>) {
    const [reached, resumed] = [gate(), gate()];
    let rest = async (_: Writing): Promise<unknown> => undefined;
    const run = shop().write(async (uses) => {
      await first(uses).finally(reached.open);
      await resumed.opened;
      return rest(uses);
    });
    await reached.opened;
    return {
      finish(next = rest) {
        rest = next;
        resumed.open();
        return run;
      },
    };
  }
  const deposit = (account: Account, amount: number) => (uses: Writing) =>
    uses.accounts.save(account.deposit(amount).unwrap());
  const fail = () => Promise.reject(new Error("no"));

  it("hides a transaction's rows and events until it commits, and holds up no other", async () => {
    const [slow, quick] = [newAccount(), newAccount()];
    const [ofSlow, ofQuick] = [shop().watch("retryable", slow), shop().watch("retryable", quick)];
    const open = await paused(deposit(slow, 1));
    await shop().write(deposit(quick, 1));
    await shop().app.drain();
    expect([await shop().find(slow), ofSlow.length, ofQuick.length]).toEqual([undefined, 0, 1]);
    await open.finish();
    await shop().app.drain();
    expect([(await shop().find(slow))?.version, ofSlow.length]).toEqual([1, 1]);
  });

  it("lets 20 writers of one aggregate all succeed if they lock it", async () => {
    const { id } = await shop().save(newAccount());
    const add = async ({ accounts }: Writing) =>
      accounts.save((await accounts.get(id, { lock: true })).deposit(1).unwrap());
    const saved = await Promise.all(Array.from({ length: 20 }, () => shop().write(add)));
    expect(saved.map(({ balance }) => balance).sort((a, b) => a - b)).toEqual(
      Array.from({ length: 20 }, (_, n) => n + 1),
    );
  });

  it("gives a locker that waited what the holder left, even nothing", async () => {
    const account = await shop().save(newAccount());
    const holder = await paused(({ accounts }) => accounts.get(account.id, { lock: true }));
    const waiting = shop().write(({ accounts }) => accounts.find(account.id, { lock: true }));
    expect(await shop().find(account)).toBeDefined();
    await holder.finish(({ accounts }) => accounts.delete(account));
    expect(await waiting).toBeUndefined();
  });

  it("shows a command what others commit while it runs, and refuses its older copy", async () => {
    const account = await shop().save(newAccount());
    const open = await paused(({ accounts }) => accounts.get(account.id));
    await shop().write(deposit(account, 5));
    const seen = await open.finish(async (uses) => [
      (await uses.accounts.get(account.id)).balance,
      await deposit(account, 1)(uses).catch(({ code }) => code),
    ]);
    expect(seen).toEqual([5, "stale_aggregate"]);
  });

  it("shows a query one snapshot", async () => {
    const changed = await shop().save(newAccount());
    const { branch } = changed;
    const deleted = await shop().save(newAccount({ branch }));
    const [started, written] = [gate(), gate()];
    const reading = shop().read(async ({ accounts }) => {
      const before = await accounts.findBy("branch", branch).finally(started.open);
      await written.opened;
      return [before, await accounts.findBy("branch", branch), await accounts.findMany([changed.id, deleted.id])];
    });
    await started.opened;
    await shop().save(await shop().write(deposit(changed, 1)));
    await shop().write(({ accounts }) =>
      Promise.all([accounts.delete(deleted), accounts.save(newAccount({ branch }))]),
    );
    written.open();
    expect(await reading).toEqual(Array(3).fill([changed, deleted]));
  });

  it("gives a row, and a unique value, to a second writer when the first rolls back", async () => {
    const email = `${randomUUID()}@example.com`;
    const account = await shop().save(newAccount());
    const open = await paused(({ accounts }) => accounts.save(account.update({ email }).unwrap()));
    const waiting = Promise.all([shop().write(deposit(account, 2)), shop().save(newAccount({ email }))]);
    await expect(open.finish(fail)).rejects.toThrow("no");
    expect(await waiting).toMatchObject([{ balance: 2, email: null }, { email }]);
  });

  it("fails one of two commands that deadlock, and commits the other", async () => {
    const [a, b] = [await shop().save(newAccount()), await shop().save(newAccount())];
    const [first, second] = [await paused(deposit(a, 1)), await paused(deposit(b, 2))];
    const outcomes = await Promise.allSettled([first.finish(deposit(b, 1)), second.finish(deposit(a, 2))]);
    const codes = outcomes.map((outcome) => (outcome.status === "rejected" ? outcome.reason.code : "saved"));
    expect(codes.toSorted()).toEqual(["saved", "transaction_conflict"]);
    const balance = codes.indexOf("saved") + 1;
    expect(await Promise.all([a, b].map(shop().find))).toMatchObject([{ balance }, { balance }]);
  });
}
