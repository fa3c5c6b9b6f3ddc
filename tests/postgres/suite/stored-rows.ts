import { randomBytes, randomUUID } from "node:crypto";
import type { Database } from "@vicander/postgres";
import { sql } from "drizzle-orm";
import { expect, it } from "vitest";
import { newAccount, openBank, rowsOf } from "../fixtures/bank.js";
import { failureOf } from "../fixtures/drivers.js";

export function storedRows(db: () => Database) {
  it.each([
    [{ a: 1 }, "object"],
    [[1, "2"], "array"],
    ["10.5", "string"],
    ["true", "string"],
    [10.5, "number"],
    [true, "boolean"],
    [null, null],
  ])("stores %j with the jsonb type %s", async (notes, type) => {
    const bank = openBank(db());
    const account = await bank.save(newAccount({ notes }));
    expect(await rowsOf(db(), sql`select jsonb_typeof(notes) as type from accounts where id = ${account.id}`)).toEqual([
      { type },
    ]);
    expect((await bank.find(account))?.notes).toEqual(notes);
  });

  it("fills the keys that an old row lacks, reads renamed ones and ignores removed ones", async () => {
    const bank = openBank(db());
    const account = await bank.save(newAccount());
    await db().execute(sql`update accounts set address = '{"town": "Oslo", "fax": 1}' where id = ${account.id}`);
    expect((await bank.find(account))?.address).toEqual({ city: "Oslo", floor: 0 });
  });

  it.each(["default", "0"])("loads and saves a row that other SQL inserted at version %s", async (version) => {
    const bank = openBank(db());
    const fresh = newAccount();
    await db().execute(sql`insert into accounts (id, version) values (${fresh.id}, ${sql.raw(version)})`);
    await expect(bank.save(fresh)).rejects.toMatchObject({ code: "stale_aggregate" });
    const saved = await bank.write(async ({ accounts }) => accounts.save((await accounts.get(fresh.id)).deposit()));
    expect(saved).toMatchObject({ owner: "someone", balance: 1, version: 2 });
  });

  it.each([
    ["status = 'marker'", "status"],
    [`address = '{"city": ["marker"]}'`, "address.city"],
    ["balance = 9007199254740993", "balance"],
    ["created_at = 'infinity'", "createdAt"],
    ["created_at = '0044-03-15 BC'", "createdAt"],
  ])("names the table, id and field of a row with %s", async (assignment, field) => {
    const bank = openBank(db());
    const account = await bank.save(newAccount());
    await db().execute(sql`update accounts set ${sql.raw(assignment)} where id = ${account.id}`);
    const error = await failureOf(bank.find(account));
    await db().execute(sql`delete from accounts where id = ${account.id}`);
    expect(error).toMatchObject({ code: "invalid_stored_row", details: { table: "accounts", id: account.id, field } });
    for (const part of ['"accounts"', account.id, field]) expect(error.message).toContain(part);
    expect(error.message).not.toContain("marker");
  });

  it.each([2000, 20_000])("refuses %i random bytes in an indexed field as invalid input", async (size) => {
    const error = await failureOf(openBank(db()).save(newAccount({ email: randomBytes(size).toString("hex") })));
    expect(error).toMatchObject({
      kind: "business",
      code: "validation_failed",
      message: expect.stringContaining("too long"),
    });
  });

  it("answers a unique index of the user's own with already_exists", async () => {
    const bank = openBank(db());
    const owner = `own-${randomUUID()}`;
    await db().execute(sql`create unique index one_per_owner on accounts (lower(owner)) where owner like 'own-%'`);
    await bank.save(newAccount({ owner }));
    await expect(bank.save(newAccount({ owner }))).rejects.toMatchObject({
      code: "already_exists",
      details: { constraint: "one_per_owner" },
    });
  });

  it("names the aggregate in a save that the database refuses", async () => {
    const account = newAccount();
    const run = openBank(db()).write(async ({ accounts, tx }) => {
      await tx.execute(sql`alter table accounts add check (false) not valid`);
      await accounts.save(account);
    });
    await expect(run).rejects.toMatchObject({
      kind: "infrastructure",
      code: "database_error",
      entity: "Account",
      entityId: account.id,
    });
  });

  it("says that a migration may be owed when a column is missing", async () => {
    const run = openBank(db()).write(async ({ accounts, tx }) => {
      await tx.execute(sql`alter table accounts drop column notes`);
      await accounts.list();
    });
    await expect(run).rejects.toThrow(/"notes" does not exist.*vic migrate/);
  });

  it("loads the same values whatever the connection's settings", async () => {
    const bank = openBank(db());
    const account = await bank.save(newAccount({ owner: "a\\b" }));
    const loaded = await bank.write(async ({ accounts, tx }) => {
      await tx.execute(
        sql`select set_config('datestyle', 'German', true), set_config('timezone', 'Asia/Kathmandu', true)`,
      );
      await accounts.save(await accounts.get(account.id));
      return accounts.get(account.id);
    });
    expect({ ...loaded }).toEqual({ ...account, version: 2 });
  });
}
