import { acrossTenants, command } from "@vicander/application";
import { drift } from "@vicander/postgres";
import { available, startPgBouncer } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { billing, Caller, invoice } from "./fixtures/billing.js";
import { connect, databaseOf, ordinaryRole, storeOn } from "./fixtures/places.js";

const model = billing(true, { rowSecurity: true });
const { tables, commandOf } = model;

const raw = async (db, text) => {
  const result = await db.execute(sql.raw(text));
  return [...(result.rows ?? result)];
};
const visible = async (db) => (await raw(db, "select code from invoices order by 1")).map(({ code }) => code).join();
const peek = ({ caller }) => visible(caller.tx);

async function open({ driver, role, pooler }) {
  if (driver === "PGlite") {
    const { db } = await databaseOf(tables, null);
    await db.$client.exec(`create role app; grant all on schema vicander to app;
      grant all on all tables in schema public, vicander to app; set role app`);
    return db;
  }
  const [owner, other] = [await ordinaryRole(), await ordinaryRole()];
  const database = await databaseOf(tables, owner.at());
  await raw(database.db, `grant all on schema vicander to ${other.name}`);
  await raw(database.db, `grant all on all tables in schema public, vicander to ${other.name}`);
  const url = role === "the owner" ? database.url : other.at(database.url);
  if (!pooler) return connect(driver, url);
  // With one server connection, every client gets what the last one left behind.
  const bouncer = await startPgBouncer(url, { poolSize: 1 });
  onTestFinished(() => bouncer[Symbol.asyncDispose]());
  return connect(driver, bouncer.url, { pooler });
}

const PLACES = [
  { driver: "PGlite", role: "another role", pooler: false, runs: true },
  { driver: "postgres.js", role: "the owner", pooler: false, runs: available.postgres },
  { driver: "node-postgres", role: "another role", pooler: false, runs: available.postgres },
  { driver: "node-postgres", role: "the owner", pooler: true, runs: available.pgbouncer },
  { driver: "postgres.js", role: "another role", pooler: true, runs: available.pgbouncer },
].filter(({ runs }) => runs);

test.each(PLACES)("a user's own SQL is confined on $driver, as $role, pooler: $pooler", async (place) => {
  const db = await open(place);
  const { app, as, warnings } = model.open(storeOn(db, tables));
  await using _ = app;
  await app.start({ deliver: false });
  expect(warnings).toEqual([]);
  for (const tenant of ["a", "b"]) await as(tenant, ({ invoices }) => invoices.save(invoice("1", tenant).pay(1)));

  for (const transaction of [true, false]) {
    const seen = await Promise.all(["a", "b", undefined, "c"].map((tenant) => as(tenant, peek, { transaction })));
    expect(seen).toEqual(["a", "b", "", ""]);
    expect(await as("b", ({ invoices }) => invoices.list(), { transaction })).toMatchObject([{ code: "b" }]);
    expect(await as("a", ({ caller }) => caller.tx.transaction(visible), { transaction })).toBe("a");
    expect(await visible(db)).toBe("");
  }

  const run = (tenant, text) => as(tenant, ({ caller }) => raw(caller.tx, text));
  expect(await run("a", "update invoices set paid = 9 returning tenant")).toEqual([{ tenant: "a" }]);
  expect(await run("c", "delete from invoices returning tenant")).toEqual([]);
  for (const [tenant, text] of [
    ["a", "insert into invoices (tenant, number, code) values ('b', '2', 'x')"],
    ["a", "update invoices set tenant = 'c'"],
    [undefined, "insert into invoices (tenant, number, code) values ('', '2', 'x')"],
  ])
    await expect(run(tenant, text)).rejects.toMatchObject({ details: { sqlState: "42501" } });

  // One transaction serves several tenants, and is left as it came.
  await db.transaction(async (tx) => {
    const within = (tenant, work = peek, on = tx) => app.within(on).run(commandOf(work), {}, { context: { tenant } });
    expect([await within("a"), await within("b"), await within(undefined), await visible(tx)]).toEqual([
      "a",
      "b",
      "",
      "",
    ]);
    await raw(tx, "select set_config('vicander.tenant', 'b', true)");
    expect([await within("a"), await within(undefined), await visible(tx)]).toEqual(["a", "", "b"]);
  });

  // Rolling back to a savepoint takes the setting back, here from "a" to every tenant.
  const RolledBack = command("RolledBack", {
    description: "Read across tenants, and then roll a savepoint back",
    input: {},
    uses: { all: acrossTenants(model.Invoices), caller: Caller },
    async execute(_, { all, caller: { tx } }) {
      const seen = [];
      await tx
        .transaction(async (inner) => Promise.reject(seen.push(await all.count(), await visible(inner))))
        .catch(() => {});
      seen.push(await visible(tx), await all.count());
      await tx.transaction(async (inner) => Promise.reject(seen.push(await visible(inner)))).catch(() => {});
      return [...seen, await visible(tx)];
    },
  });
  expect(await app.run(RolledBack, {}, { context: { tenant: "a" } })).toEqual([2, "a", "a", 2, "a", "a"]);

  for (const transaction of [true, false]) {
    const Report = command("Report", {
      description: "Report",
      input: {},
      transaction,
      uses: { all: acrossTenants(model.Invoices), caller: Caller },
      execute: (_, bound) => Promise.all([bound.all.count(), peek(bound), bound.all.count(), peek(bound)]),
    });
    expect(await app.run(Report, {}, { context: { tenant: "a" } })).toEqual([2, "a", 2, "a"]);
  }

  await app.drain();
  for (const tenant of ["a", "b"])
    expect(await run(tenant, 'select tenant, "by" from receipts')).toEqual([{ tenant, by: "own" }]);
});

test.runIf(available.postgres)("start-up warns of a role or a table that the policy does not bind", async () => {
  const { db, url } = await databaseOf(tables, (await ordinaryRole()).at());
  const doubtsOn = async (database) => {
    const { app, warnings } = model.open(storeOn(database, tables));
    await app.start({ deliver: false }).finally(() => app.stop());
    return warnings.map(({ doubt }) => doubt);
  };
  expect(await drift(db, { tables, strict: true })).toEqual([]);
  await raw(db, "alter table receipts no force row level security");
  expect(await doubtsOn(db)).toEqual([expect.stringContaining('"receipts" is not in force')]);
  expect(await drift(db, { tables })).toMatchObject([{ table: "receipts", kind: "row_security" }]);
  const superuser = Object.assign(new URL(process.env.DATABASE_URL), { pathname: new URL(url).pathname });
  expect(await doubtsOn(connect("postgres.js", superuser.href))).toEqual(
    Array(3).fill(expect.stringContaining("bypasses")),
  );
});

test.runIf(available.postgres)("the policy lets a user's SQL use the key's index", async () => {
  const { db } = await databaseOf(tables, (await ordinaryRole()).at());
  await db.transaction(async (tx) => {
    await raw(tx, "set local vicander.every_tenant = 'on'");
    await raw(tx, "insert into invoices (tenant, number, code) select n % 50, n, n from generate_series(1, 5000) n");
  });
  await raw(db, "analyze invoices");
  const { as } = model.open(storeOn(db, tables));
  const plan = await as("7", ({ caller }) => raw(caller.tx, "explain select * from invoices where number = '7'"));
  expect(JSON.stringify(plan)).toMatch(/Index Cond: \(\(tenant = .*number = '7'/);
});
