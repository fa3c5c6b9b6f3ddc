import { randomUUID } from "node:crypto";
import { inspect } from "node:util";
import { pendingEvents } from "@vicander/model";
import { expect, it } from "vitest";
import { newAccount, type Shop } from "../fixtures/shop.js";

const stale = (expectedVersion: number, actualVersion: number | null) => ({
  kind: "infrastructure",
  code: "stale_aggregate",
  entity: "Account",
  details: { expectedVersion, actualVersion },
});

export function saving(shop: () => Shop) {
  it("advances the version at each save, and leaves the saved copy alone", async () => {
    const created = newAccount();
    const first = await shop().save(created);
    const second = await shop().save(first.deposit(5).unwrap());
    expect([created.version, first.version, second.version]).toEqual([0, 1, 2]);
    expect(pendingEvents(second)).toEqual([]);
    expect(await shop().find(created)).toStrictEqual(second);
  });

  it("refuses a stale copy with both versions, and stores none of its events", async () => {
    const loaded = await shop().save(newAccount());
    const delivered = shop().watch("retryable", loaded);
    await shop().save(loaded.deposit(1).unwrap());
    await expect(shop().save(loaded.deposit(2).unwrap())).rejects.toMatchObject({
      ...stale(1, 2),
      entityId: loaded.id,
    });
    await shop().app.drain();
    expect(await shop().find(loaded)).toMatchObject({ balance: 1, version: 2 });
    expect(delivered.map(({ data }) => data)).toEqual([{ amount: 1 }]);
  });

  it("refuses a new aggregate whose id is taken", async () => {
    const { id } = await shop().save(newAccount());
    await expect(shop().save(newAccount({ id }))).rejects.toMatchObject(stale(0, 1));
  });

  it.each([0, 1])("lets one of several racing saves of version %i win", async (version) => {
    const account = version === 0 ? newAccount() : await shop().save(newAccount());
    const outcomes = await Promise.allSettled(
      [1, 2, 3, 4].map((amount) => shop().save(account.deposit(amount).unwrap())),
    );
    const winners = outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
    const errors = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : []));
    expect(winners).toEqual([await shop().find(account)]);
    expect(errors).toMatchObject(Array(3).fill(stale(version, version + 1)));
  });

  it("does not bring back a deleted row when an old copy is saved or deleted", async () => {
    const loaded = await shop().save(newAccount());
    await shop().write(({ accounts }) => accounts.delete(loaded));
    await expect(shop().save(loaded.deposit(1).unwrap())).rejects.toMatchObject(stale(1, null));
    await expect(shop().write(({ accounts }) => accounts.delete(loaded))).rejects.toMatchObject(stale(1, null));
    expect(await shop().find(loaded)).toBeUndefined();
  });

  it("refuses a copy of an aggregate that has been deleted and created again", async () => {
    const old = await shop().save(newAccount({ balance: 1 }));
    await shop().write(({ accounts }) => accounts.delete(old));
    await expect.poll(() => newAccount().createdAt).not.toBe(old.createdAt);
    const again = await shop().save(newAccount({ id: old.id, balance: 50 }));
    const refusal = { ...stale(1, 1), message: expect.stringContaining("deleted and created again") };
    await expect(shop().save(old.deposit(1).unwrap())).rejects.toMatchObject(refusal);
    await expect(shop().write(({ accounts }) => accounts.delete(old))).rejects.toMatchObject(refusal);
    expect(await shop().find(old)).toStrictEqual(again);
  });

  it("refuses to delete through a stale copy", async () => {
    const loaded = await shop().save(newAccount());
    await shop().save(loaded.deposit(1).unwrap());
    await expect(shop().write(({ accounts }) => accounts.delete(loaded))).rejects.toMatchObject(stale(1, 2));
    expect(await shop().find(loaded)).toMatchObject({ version: 2 });
  });

  it("refuses to delete what was never saved", async () => {
    await expect(shop().write(({ accounts }) => accounts.delete(newAccount()))).rejects.toMatchObject(stale(0, null));
  });

  it("gives racing first saves that also share a unique value a conflict", async () => {
    const account = newAccount({ email: `${randomUUID()}@example.com` });
    const outcomes = await Promise.allSettled([1, 2, 3].map(() => shop().save(account)));
    const codes = outcomes.map((outcome) => (outcome.status === "rejected" ? outcome.reason.code : "saved"));
    expect(codes.sort()).toEqual(["saved", "stale_aggregate", "stale_aggregate"]);
  });

  it("refuses a look-alike of an aggregate", async () => {
    const account = newAccount();
    await expect(shop().save({ ...account } as never)).rejects.toMatchObject({ code: "unsealed" });
    expect(await shop().find(account)).toBeUndefined();
  });

  it("answers a broken unique set with already_exists, which does not quote the value", async () => {
    const email = `${randomUUID()}@example.com`;
    await shop().save(newAccount({ email }));
    const other = await shop().save(newAccount());
    for (const duplicate of [newAccount({ email }), other.update({ email }).unwrap()]) {
      const error = await shop()
        .save(duplicate)
        .catch((thrown) => thrown);
      expect(error).toMatchObject({ kind: "business", code: "already_exists", details: { fields: ["email"] } });
      expect([error.entityId, error.messagesByField()]).toEqual([duplicate.id, { email: [error.message] }]);
      expect(inspect(error, { depth: null })).not.toContain(email);
    }
  });

  it("applies a unique set to its fields together, and never to nulls", async () => {
    const { branch } = await shop().save(newAccount({ number: "1" }));
    for (const input of [{ number: "1" }, { branch, number: "2" }, { branch }, { branch }])
      await shop().save(newAccount(input));
    await expect(shop().save(newAccount({ branch, number: "1" }))).rejects.toMatchObject({ code: "already_exists" });
  });

  it("frees a unique value when its row changes or is deleted", async () => {
    const email = `${randomUUID()}@example.com`;
    const first = await shop().save(newAccount({ email }));
    await shop().save(first.update({ email: null }).unwrap());
    const second = await shop().save(newAccount({ email }));
    await shop().write(({ accounts }) => accounts.delete(second));
    expect(await shop().save(newAccount({ email }))).toMatchObject({ email, version: 1 });
  });

  it("lets one of several racing claims on a unique value win", async () => {
    const email = `${randomUUID()}@example.com`;
    const outcomes = await Promise.allSettled([1, 2, 3].map(() => shop().save(newAccount({ email }))));
    const codes = outcomes.map((outcome) => (outcome.status === "rejected" ? outcome.reason.code : "saved"));
    expect(codes.sort()).toEqual(["already_exists", "already_exists", "saved"]);
  });
}
