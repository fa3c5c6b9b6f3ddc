import { BusinessError, InfrastructureError, retryLater } from "@vicander/application";
import { waitForProjection } from "@vicander/projection";
import { expect, it } from "vitest";
import { Totals } from "../fixtures/domain.js";
import { amountOf, deposit, newAccount, type Shop } from "../fixtures/shop.js";

export function deliveryPolicy(shop: () => Shop) {
  it.each(["retryable", "external"] as const)(
    "spends no attempt on retryLater, and keeps the order (%s)",
    async (mode) => {
      const account = newAccount();
      const seen: string[] = [];
      shop().react(mode, account, (event, _, attempt) => {
        if (seen.push(`${amountOf(event)}/${attempt}`) <= 5) throw retryLater({ afterMs: -1 });
      });
      await shop().save(deposit(account, 1, 2));
      const seenAfterDrain = async () => (await shop().app.drain()) ?? seen;
      await expect.poll(seenAfterDrain).toEqual([...Array(6).fill("1/1"), "2/1"]);
    },
  );

  it("holds an aggregate for as long as retryLater says", async () => {
    const account = newAccount();
    const seen: number[] = [];
    shop().react("tolerant", account, (event) => {
      seen.push(amountOf(event));
      throw retryLater({ afterMs: 3_600_000 });
    });
    const before = await shop().status("contract.tolerant");
    await shop().save(deposit(account, 1, 2));
    await shop().app.drain();
    await shop().app.drain();
    expect(seen).toEqual([1]);
    expect((await shop().status("contract.tolerant")).heldAggregates).toBe(before.heldAggregates + 1);
  });

  it("retries the business errors in retryOn, and counts the others in health as rejections", async () => {
    const account = newAccount();
    const seen: string[] = [];
    shop().react("tolerant", account, (event, { accounts }, attempt) => {
      seen.push(`${amountOf(event)}/${attempt}`);
      if (amountOf(event) === 2) throw new BusinessError("refused", "No");
      return attempt === 1 && accounts.get(newAccount().id);
    });
    const before = await shop().status("contract.tolerant");
    await shop().save(deposit(account, 1, 2));
    await shop().app.drain();
    expect(seen).toEqual(["1/1", "1/2", "2/1"]);
    expect((await shop().status("contract.tolerant")).rejections).toBe(before.rejections + 1);
  });

  it("spends no attempt on as many conflicts as retryOnConflict says", async () => {
    const account = newAccount();
    const attempts: number[] = [];
    shop().react("tolerant", account, (_, __, attempt) => {
      if (attempts.push(attempt) <= 4) throw new InfrastructureError("stale_aggregate", "Stale");
    });
    await shop().save(deposit(account, 1));
    await shop().app.drain();
    expect(attempts).toEqual([1, 1, 1, 2, 2]);
  });

  it("takes the default wait in place of a negative one", async () => {
    const account = newAccount();
    const attempts: number[] = [];
    shop().react("careless", account, (_, __, attempt) => {
      if (attempts.push(attempt) === 1) throw new Error("no");
    });
    await shop().save(deposit(account, 1));
    await shop().app.drain();
    expect(shop().logs).toContain("backoffMs failed, so the default applies");
    await expect
      .poll(() =>
        shop()
          .app.drain()
          .then(() => attempts),
      )
      .toEqual([1, 2]);
  });

  it("counts what a drain did, and releases what is running at its deadline with no attempt spent", async () => {
    const { remaining: stuck } = await shop().app.drain({});
    const account = newAccount();
    const deadline = new AbortController();
    const attempts: number[] = [];
    shop().react("retryable", account, (_, __, attempt) => {
      if (attempts.push(attempt) === 1) throw new Error("no");
      if (attempts.length > 2) return undefined;
      deadline.abort();
      return new Promise(() => {});
    });
    await shop().save(deposit(account, 1));
    const cut = await shop().app.drain({ signal: deadline.signal });
    expect(cut.failed).toBe(1);
    expect(cut.remaining).toBeGreaterThan(stuck);
    await expect.poll(() => shop().app.drain({ timeoutMs: 30_000 })).toMatchObject({ failed: 0, remaining: stuck });
    expect(attempts).toEqual([1, 2, 2]);

    await shop().save(deposit(newAccount(), 1));
    const { remaining } = await shop().app.drain({ signal: AbortSignal.abort() });
    expect(await shop().app.drain({})).toEqual({ handled: remaining - stuck, failed: 0, remaining: stuck });
    expect(await shop().app.drain()).toBeUndefined();
  });

  it("waits for the events of the given aggregates alone", async () => {
    const mine = await shop().save(deposit(newAccount(), 1));
    await shop().app.drain();
    const other = await shop().save(deposit(newAccount(), 1));
    await waitForProjection(shop().app, Totals, { aggregateIds: [mine.id], timeoutMs: 30_000 });
    const waiting = waitForProjection(shop().app, Totals, { aggregateIds: [mine.id, other.id], timeoutMs: 50 });
    await expect(waiting).rejects.toMatchObject({ code: "projection_behind" });
    await shop().app.drain();
  });

  it.each([
    ["start", { deliver: "false" }, "deliver must be true or false"],
    ["drain", { timeoutMs: -1 }, "timeoutMs must be"],
    ["drain", { timeout: 5 }, 'no option "timeout"'],
  ] as const)("refuses %s(%j)", async (method, options, message) => {
    await expect(shop().app[method](options as never)).rejects.toThrow(message);
  });
}
