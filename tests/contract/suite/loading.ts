import { randomUUID } from "node:crypto";
import { command } from "@vicander/application";
import { expect, it } from "vitest";
import { Account, Seat, Ticket } from "../fixtures/domain.js";
import { newAccount, type Shop, uses, type Writing } from "../fixtures/shop.js";

export function loading(shop: () => Shop) {
  it("gives a sealed instance, whatever the letter case of its id", async () => {
    const { id } = await shop().save(newAccount());
    const loaded = await shop().read(({ accounts }) => accounts.get(id.toUpperCase()));
    expect([Account.is(loaded), Object.isFrozen(loaded), loaded.id]).toEqual([true, true, id]);
  });

  it.each(["00000000-0000-7000-8000-000000000000", "not-an-id", "", "a\0b", null])(
    "does not find the id %j",
    async (given) => {
      const id = given as string;
      expect(await shop().read(({ accounts }) => accounts.find(id))).toBeUndefined();
      await expect(shop().read(({ accounts }) => accounts.get(id))).rejects.toMatchObject({
        kind: "business",
        code: "not_found",
        entity: "Account",
      });
    },
  );

  it("loads many ids in the order given, each once, without the missing ones", async () => {
    const [a, b] = [await shop().save(newAccount()), await shop().save(newAccount())];
    const ids = [b.id, randomUUID(), "not-an-id", a.id, b.id];
    expect(await shop().read(({ accounts }) => accounts.findMany(ids))).toEqual([b, a]);
    expect(await shop().read(({ accounts }) => accounts.findMany([]))).toEqual([]);
  });

  it("finds by an indexed field", async () => {
    const a = await shop().save(newAccount());
    const b = await shop().save(newAccount({ branch: a.branch }));
    await shop().save(newAccount());
    const inKeyOrder = a.id < b.id ? [a, b] : [b, a];
    expect(await shop().read(({ accounts }) => accounts.findBy("branch", a.branch))).toEqual(inKeyOrder);
    expect(await shop().read(({ accounts }) => accounts.findBy("branch", "not-an-id"))).toEqual([]);
    expect(await shop().read(({ accounts }) => accounts.findBy("number", null))).toContainEqual(a);
  });

  it.each([undefined, { ne: "" }])("refuses to find by %o, which would match other rows", async (value) => {
    const found = shop().read(({ accounts }) => accounts.findBy("number", value as never));
    await expect(found).rejects.toMatchObject({ code: "invalid_filter" });
  });

  it("keeps apart composite identities whose parts hold separators", async () => {
    const halls = ["a:1", "a", "a%3A1", 'a\\:1,"{}', "😀", "NULL"];
    const created = halls.map((hall) => Seat.create({ hall, place: 1 }).unwrap());
    const saved = await shop().write(({ seats }) => Promise.all(created.map((seat) => seats.save(seat))));
    const ids = halls.map((hall) => Seat.identityOf({ hall, place: 1 }));
    expect(await shop().read(({ seats }) => seats.findMany(ids))).toEqual(saved);
  });

  it("loads by a numeric identity, and sorts it as a number", async () => {
    const serials = [-5, -40, -300];
    await shop().write(({ tickets }) =>
      Promise.all(serials.map((serial) => tickets.save(Ticket.create({ serial }).unwrap()))),
    );
    const found = await shop().read(({ tickets }) => tickets.findMany(["-40", "forty", "-5"]));
    const listed = await shop().read(({ tickets }) => tickets.list({ filter: { serial: { lt: 0 } } }));
    expect([found, listed].map((rows) => rows.map(({ serial }) => serial))).toEqual([
      [-40, -5],
      [-300, -40, -5],
    ]);
  });

  it("loads with a lock in a command, and refuses one anywhere else", async () => {
    const { id } = await shop().save(newAccount());
    const lock = { lock: true };
    expect(await shop().write(({ accounts }) => accounts.get(id, lock))).toMatchObject({ id });
    expect(await shop().write(({ accounts }) => Promise.all([id].map(accounts.get)))).toMatchObject([{ id }]);
    await expect(shop().write(({ accounts }) => accounts.get(newAccount().id, lock))).rejects.toMatchObject({
      code: "not_found",
    });
    await expect(shop().write(({ accounts }) => accounts.get(id, { lok: true } as never))).rejects.toThrow('"lock"');
    const inQuery = shop().read(({ accounts }) => (accounts as Writing["accounts"]).get(id, lock));
    await expect(inQuery).rejects.toMatchObject({ code: "read_only" });
    const options = { description: "Lock", input: {}, uses, transaction: false };
    const Lock = command("Lock", { ...options, execute: (_, { accounts }) => accounts.get(id, lock) });
    await expect(shop().app.run(Lock, {})).rejects.toMatchObject({ code: "no_transaction" });
  });
}
