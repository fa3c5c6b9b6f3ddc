import { command, createApp } from "@vicander/application";
import { aggregate, field, repository, valueObject } from "@vicander/model";
import { type Database, postgresStore, table } from "@vicander/postgres";
import { eq, getTableColumns, sql } from "drizzle-orm";
import * as v from "valibot";
import { expect, it } from "vitest";
import { accounts, newAccount, openBank, totals } from "../fixtures/bank.js";

class Title extends valueObject("Title", { value: field.string() }) {}

const AWKWARD = `it's "a", {b} \\ $1`;
const INSTANT = "2026-12-25T17:00:00.000001Z";
const ID = "0198c0de-0000-7000-8000-000000000000";

class Sample extends aggregate("Sample", {
  text: field.string().default(AWKWARD),
  integer: field.integer().default(-Number.MAX_SAFE_INTEGER),
  bigint: field.bigint().default(2n ** 53n + 1n),
  float: field.float().default(0.1 + 0.2),
  decimal: field.decimal().default("9007199254740993.01"),
  money: field.money().default({ amount: "1.5", currency: "EUR" }),
  yes: field.boolean().default(true),
  no: field.boolean().default(false),
  date: field.date().default("2024-02-29"),
  time: field.time().default("17:30"),
  local: field.localDateTime().default("2026-03-08T02:30"),
  instant: field.instant().default(INSTANT),
  ancient: field.instant().default("1800-01-01T00:00:00Z"),
  binary: field.binary().default(Uint8Array.of(0, 39, 255)),
  jsonText: field.json().default("123"),
  jsonObject: field.json().default({ a: [AWKWARD] }),
  title: field.one(Title).default(Title.create({ value: "x" }).unwrap()),
  texts: field.array(field.string().nullable()).default([AWKWARD, "NULL", "", null]),
  uuids: field.array(field.uuid()).default([ID]),
  integers: field.array(field.integer()).default([1, -2]),
  bigints: field.array(field.bigint()).default([2n ** 63n - 1n]),
  floats: field.array(field.float()).default([1e21]),
  decimals: field.array(field.decimal().nullable()).default(["9007199254740993.01", null]),
  flags: field.array(field.boolean()).default([true, false]),
  dates: field.array(field.date()).default(["2024-02-29"]),
  times: field.array(field.time()).default(["17:30"]),
  locals: field.array(field.localDateTime()).default(["2026-03-08T02:30"]),
  instants: field.array(field.instant()).default([INSTANT]),
  binaries: field.array(field.binary()).default([Uint8Array.of(1)]),
  empty: field.array(field.date()).default([]),
  count: field.custom({ column: "smallint", decode: v.number(), encode: (count) => count }).default(7),
  price: field.custom({ column: "numeric(9, 2)", decode: v.number(), encode: (price) => price }).default(7.25),
  code: field.custom({ column: "numeric(30)", decode: v.string(), encode: (code) => code }).default("9007199254740993"),
  nothing: field.integer().nullable(),
}) {}

const Samples = repository(Sample);
export const samples = table("Odd samples", Samples, { schema: "lab" });

export function drizzleQueries(db: () => Database) {
  const run = (sample: Sample, action: "save" | "get") =>
    createApp({ store: postgresStore(db(), { tables: [samples] }) }).run(
      command("Run", {
        description: "Saves or loads",
        input: {},
        uses: { all: Samples },
        execute: (_, { all }) => (action === "save" ? all.save(sample) : all.get(sample.id)),
      }),
      {},
    );

  it("selects a value of every type as the aggregate holds it, in any time zone", async () => {
    const saved = await run(Sample.create({}).unwrap(), "save");
    const rows = await db().transaction(async (tx) => {
      await tx.execute(sql`set local timezone to 'Asia/Kathmandu'`);
      return tx.select().from(samples).where(eq(samples.id, saved.id));
    });
    expect(rows).toEqual([{ ...saved }]);
  });

  it("takes a value of every type in a condition", async () => {
    const saved = await run(Sample.create({}).unwrap(), "save");
    const columns = Object.entries(getTableColumns(samples)).filter(([name]) => name !== "nothing");
    const matches = columns.map(([name, column]) => [name, eq(column, Reflect.get(saved, name)).mapWith(Boolean)]);
    const rows = await db().select(Object.fromEntries(matches)).from(samples).where(eq(samples.id, saved.id));
    expect(rows).toEqual([Object.fromEntries(columns.map(([name]) => [name, true]))]);
  });

  it("gives each column its field's default", async () => {
    const sample = Sample.create({}).unwrap();
    await db().execute(sql`insert into ${samples} (id) values (${sample.id})`);
    const loaded = await run(sample, "get");
    expect({ ...loaded }).toEqual({ ...sample, version: 1, createdAt: loaded.createdAt, updatedAt: loaded.createdAt });
  });

  it("joins an aggregate's table to a projection's", async () => {
    const bank = openBank(db());
    const { id } = await bank.save(newAccount({ owner: "ann" }).deposit(5));
    await bank.app.drain();
    await bank.app.stop();
    const rows = await db()
      .select({ owner: accounts.owner, total: totals.total })
      .from(accounts)
      .innerJoin(totals, eq(totals.accountId, accounts.id))
      .where(eq(accounts.id, id));
    expect(rows).toEqual([{ owner: "ann", total: 5 }]);
  });

  it("names the table and field of a selected value that no longer fits", async () => {
    const { id } = await openBank(db()).save(newAccount());
    await db().execute(sql`update accounts set status = 'frozen' where id = ${id}`);
    await expect(db().delete(accounts).where(eq(accounts.id, id)).returning()).rejects.toMatchObject({
      code: "invalid_stored_row",
      details: { table: "accounts", field: "status" },
    });
  });
}
