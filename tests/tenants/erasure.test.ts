import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { eraseTenant } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import { rebuildProjection } from "@vicander/projection";
import { memoryStore } from "@vicander/testing";
import { available, postgresProgram } from "@vicander/tooling/test";
import { describe, expect, test } from "vitest";
import { billing, invoice } from "./fixtures/billing.js";
import { connect, databaseOf, ordinaryRole, storeOn } from "./fixtures/places.js";

const MARKER = "marker7f3a";
const { stored, tables, open, Balances } = billing(true, { rowSecurity: true });

const issue = ({ as }, tenant, code) =>
  as(tenant, ({ invoices }) => invoices.save(invoice("1", code).pay(2)), { idempotencyKey: "key" });
const countsOf = ({ as }, tenant) =>
  as(tenant, async ({ invoices, receipts, balances }) => [
    await invoices.count(),
    await receipts.count(),
    await balances.count(),
  ]);

async function onServer() {
  const { url } = await databaseOf(tables, (await ordinaryRole()).at());
  const db = connect("postgres.js", url);
  const asSuperuser = Object.assign(new URL(process.env.DATABASE_URL ?? ""), { pathname: new URL(url).pathname });
  const dump = async () => (await promisify(execFile)(postgresProgram("pg_dump"), [asSuperuser.href])).stdout;
  return { ...open(storeOn(db, tables)), db, dump };
}

const PLACES = [
  { name: "the memory store", events: 0, open: async () => open(memoryStore(stored)) },
  ...(available.postgres ? [{ name: "PostgreSQL", events: 2, open: onServer }] : []),
];

describe.each(PLACES)("on $name, eraseTenant", (place) => {
  test("counts what it removes, leaves other tenants, and can be run again", async () => {
    const shop = await place.open();
    await using app = shop.app;
    for (const tenant of ["acme", "zenith"]) await issue(shop, tenant, "a");
    await app.drain();
    const none = { events: 0, timers: 0, deliveries: 0, idempotencyKeys: 0, unattributedResults: 0 };
    expect(await eraseTenant(app, "acme")).toEqual({
      ...none,
      events: place.events,
      rows: { Invoice: 1, Receipt: 1, Balances: 2 },
      idempotencyKeys: 1,
    });
    expect(await eraseTenant(app, "acme")).toEqual({ ...none, rows: { Invoice: 0, Receipt: 0, Balances: 0 } });
    expect([await countsOf(shop, "acme"), await countsOf(shop, "zenith")]).toEqual([
      [0, 0, 0],
      [1, 1, 2],
    ]);
  });

  test("deletes nothing while deliveries are unfinished, unless it may drop them", async () => {
    const shop = await place.open();
    await using app = shop.app;
    await issue(shop, "acme", "a");
    await expect(eraseTenant(app, "acme")).rejects.toMatchObject({ code: "deliveries_unfinished" });
    expect(await countsOf(shop, "acme")).toEqual([1, 0, 0]);
    expect(await eraseTenant(app, "acme", { dropUnfinished: true })).toMatchObject({ deliveries: 3 });
    await app.drain();
    expect(await countsOf(shop, "acme")).toEqual([0, 0, 0]);
  });
});

test("eraseTenant refuses a missing or blank tenant, an ended signal, and a running transaction", async () => {
  const shop = open(memoryStore(stored));
  await using app = shop.app;
  await issue(shop, "acme", "a");
  await app.drain();
  await expect(eraseTenant(app, undefined)).rejects.toThrow("needs the tenant's name");
  await expect(eraseTenant(app, " ")).rejects.toMatchObject({ code: "invalid_context" });
  await expect(eraseTenant(app, "acme", { signal: AbortSignal.abort(new Error("no")) })).rejects.toThrow("no");
  await expect(shop.as("acme", () => eraseTenant(app, "acme"))).rejects.toMatchObject({ code: "nested_run" });
  expect(await countsOf(shop, "acme")).toEqual([1, 1, 2]);
});

describe.runIf(available.initdb)("a dump holds no trace, and a rebuild succeeds", () => {
  async function withMarker(tenant) {
    const shop = await onServer();
    await issue(shop, tenant, MARKER);
    await issue(shop, "zenith", "kept");
    await shop.app.drain();
    expect(await shop.dump()).toContain(MARKER);
    return shop;
  }

  test("after a tenant is erased, in several batches", async () => {
    const tenant = `tenant ${MARKER}`;
    const shop = await withMarker(tenant);
    await using app = shop.app;
    await shop.as(tenant, ({ caller }) =>
      caller.tx.execute(`insert into receipts (tenant, number, by, version, created_at, updated_at)
        select '${tenant}', n, 'own', 1, now(), now() from generate_series(2, 4500) n`),
    );
    expect(await eraseTenant(app, tenant)).toMatchObject({ rows: { Receipt: 4500 } });
    expect(await rebuildProjection(app, Balances)).toMatchObject({ rows: 2 });
    expect(await shop.dump()).not.toContain(MARKER);
  });

  test("after an aggregate is deleted and erased, and its command does not run again", async () => {
    const shop = await withMarker("acme");
    await using app = shop.app;
    await shop.as("acme", async ({ invoices }) => invoices.delete((await invoices.get("1")).close()));
    await app.drain();
    const subject = { aggregateType: "Invoice", aggregateId: "1", tenant: "acme" };
    expect(await createOutbox({ db: shop.db }).erase(subject)).toMatchObject({ events: 3, results: 1 });
    await expect(issue(shop, "acme", MARKER)).rejects.toMatchObject({ code: "result_erased" });
    expect(await issue(shop, "zenith", "kept")).toMatchObject({ code: "kept" });
    expect(await rebuildProjection(app, Balances)).toMatchObject({ rows: 2 });
    expect(await shop.dump()).not.toContain(MARKER);
  });
});
