import { waitForProjection } from "@vicander/projection";
import { expect, it, onTestFinished } from "vitest";
import { Deposited, Totals } from "../fixtures/domain.js";
import { amountOf, deposit, newAccount, type Shop } from "../fixtures/shop.js";

export function deliveryOptions(shop: () => Shop) {
  it("leaves a retry that is not due, with the events behind it, and shows them in health", async () => {
    const account = newAccount();
    const seen: number[] = [];
    shop().react("patient", account, (event) => {
      seen.push(amountOf(event));
      throw new Error("no");
    });
    await shop().save(deposit(account, 1, 2));
    await shop().app.drain();
    await shop().app.drain();
    expect(seen).toEqual([1]);
    expect(await shop().status("contract.patient")).toMatchObject({
      kind: "handler",
      pending: 2,
      oldestPendingAgeMs: expect.any(Number),
      heldAggregates: 1,
      deadLetters: 0,
    });
  });

  it("counts an aggregate as held only once an event waits behind the one that fails", async () => {
    const account = newAccount();
    const held = async () => (await shop().status("contract.patient")).heldAggregates;
    const before = await held();
    shop().react("patient", account, () => Promise.reject(new Error("no")));
    const saved = await shop().save(deposit(account, 1));
    await shop().app.drain();
    expect(await held()).toBe(before);
    await shop().save(deposit(saved, 2));
    expect(await held()).toBe(before + 1);
  });

  it("lets later events pass a dead letter when the handler is not ordered", async () => {
    const account = newAccount();
    const [seen, letters]: [number[], unknown[]] = [[], []];
    onTestFinished(shop().app.on("deadLetter", (letter) => letters.push(letter)));
    shop().react("unordered", account, (event) => {
      seen.push(amountOf(event));
      if (amountOf(event) === 1) throw new Error("no");
    });
    await shop().save(deposit(account, 1, 2));
    await shop().app.drain();
    expect(seen.sort()).toEqual([1, 2]);
    expect(letters).toMatchObject([
      { handler: "contract.unordered", event: { aggregateId: account.id }, attempts: 1, lastError: "Error: no" },
    ]);
    expect(await shop().status("contract.unordered")).toMatchObject({ pending: 0, heldAggregates: 0, deadLetters: 1 });
  });

  it("keeps the writes of a failed attempt that has no transaction, and delivers the event again", async () => {
    const [account, mirror] = [newAccount(), await shop().save(newAccount())];
    shop().react("external", account, async (_, { accounts }, attempt) => {
      await accounts.save(deposit(await accounts.get(mirror.id), 1));
      if (attempt === 1) throw new Error("no");
    });
    await shop().save(deposit(account, 1));
    await shop().app.drain();
    expect(await shop().find(mirror)).toMatchObject({ balance: 2 });
  });

  it("delivers an event that has no aggregate row", async () => {
    const source = newAccount();
    const delivered = shop().watch("retryable", source);
    const event = Deposited.create({ amount: 7 }, { aggregateType: "Import", aggregateId: source.id });
    await shop().write(({ events }) => events.publish(event));
    await shop().app.drain();
    expect(delivered).toMatchObject([{ id: event.id, data: { amount: 7 }, aggregateVersion: null }]);
  });

  it("delivers by itself between start and stop, and only then", async () => {
    const account = await shop().save(deposit(newAccount(), 1));
    await expect(waitForProjection(shop().app, Totals, { timeoutMs: 50 })).rejects.toMatchObject({
      code: "projection_behind",
    });
    await shop().app.start();
    const saved = await shop().save(deposit(account, 2));
    await waitForProjection(shop().app, Totals, { timeoutMs: 30_000 }).finally(() => shop().app.stop());
    await shop().save(deposit(saved, 4));
    expect(await shop().read(({ totals }) => totals.get(account.id))).toMatchObject({ total: 3 });
    expect(await shop().status("Totals")).toMatchObject({ kind: "projection", pending: 1 });
    await shop().app.drain();
    expect(await shop().read(({ totals }) => totals.get(account.id))).toMatchObject({ total: 7 });
  });
}
