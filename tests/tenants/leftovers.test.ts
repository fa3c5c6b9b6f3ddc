import { acrossTenants, command, createApp, eraseTenant, port, provide, query } from "@vicander/application";
import { field } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { type Database, postgresStore } from "@vicander/postgres";
import { rebuildProjection } from "@vicander/projection";
import { available } from "@vicander/tooling/test";
import { describe, expect, test } from "vitest";
import { billing, invoice, Opened } from "./fixtures/billing.js";
import { connect, databaseOf, storeOn } from "./fixtures/places.js";

const { tables, open, Invoices, Balances } = billing(true);
const SUBJECT = { aggregateType: "Invoice", aggregateId: "1" };

async function shopOf(...tenants: string[]) {
  const db = connect("postgres.js", (await databaseOf(tables)).url);
  const shop = open(storeOn(db, tables));
  for (const tenant of tenants) await shop.as(tenant, ({ invoices }) => invoices.save(invoice("1", `of ${tenant}`)));
  await shop.app.drain();
  return { ...shop, db, outbox: createOutbox({ db }) };
}

describe.runIf(available.postgres)("erasure", () => {
  const Report = command("Report", {
    description: "Report",
    input: { of: field.string(), from: field.enum(["invoices", "balances"]) },
    uses: { invoices: acrossTenants(Invoices), balances: acrossTenants(Balances) },
    execute: async ({ of, from }, uses) => (await uses[from].list({ filter: { tenant: of } })).map(({ code }) => code),
  });
  const report = ({ app }, of, from = "invoices") =>
    app.run(Report, { of, from }, { idempotencyKey: of + from, context: { tenant: "staff" } });

  test("of an aggregate reaches a result that another tenant read through acrossTenants", async () => {
    const shop = await shopOf("acme", "zenith");
    await using _ = shop.app;
    for (const tenant of ["acme", "zenith"]) await report(shop, tenant);
    expect(await shop.outbox.erase({ ...SUBJECT, tenant: "acme" })).toMatchObject({ results: 1 });
    await expect(report(shop, "acme")).rejects.toMatchObject({ code: "result_erased" });
    expect(await report(shop, "zenith")).toEqual(["of zenith"]);
  });

  test.each(["invoices", "balances"])("of a tenant reaches a result read from all tenants' %s", async (from) => {
    const shop = await shopOf("acme", "zenith");
    await using app = shop.app;
    for (const tenant of ["acme", "zenith"]) await report(shop, tenant, from);
    await eraseTenant(app, "acme");
    await expect(report(shop, "acme", from)).rejects.toMatchObject({ code: "result_erased" });
    expect(await report(shop, "zenith", from)).toEqual(["of zenith"]);
  });

  test("leaves the default tenant's old results when another tenant erases an equal id", async () => {
    const shop = await shopOf("zenith");
    await using _ = shop.app;
    await shop.db.execute("update vicander.tenant_scopes set default_tenant = 'acme'");
    await shop.db.execute(`insert into vicander.idempotency_keys (scope_hash, command, input_hash, result)
      values ('old', 'Issue', 'hash', '{"value":"1"}')`);
    expect(await shop.outbox.erase({ ...SUBJECT, tenant: "zenith" })).toMatchObject({ results: 0 });
    expect(await shop.outbox.erase({ ...SUBJECT, tenant: "acme" })).toMatchObject({ results: 1 });
  });

  test("of a tenant reaches the rows of an unfinished rebuild", async () => {
    const shop = await shopOf("acme", "zenith");
    await using app = shop.app;
    const onProgress = ({ phase }) => phase === "swapping" && eraseTenant(app, "acme");
    expect(await rebuildProjection(app, Balances, { onProgress })).toMatchObject({ rows: 1 });
    expect([...(await shop.db.execute("select tenant from balances"))]).toEqual([{ tenant: "zenith" }]);
  });
});

test.runIf(available.postgres).each(["delivery", "rebuild"])(
  "a node that started before the default tenant was recorded learns of it for a %s",
  async (way) => {
    const shop = await shopOf("zenith");
    await using app = shop.app;
    await shop.db.transaction((tx) => shop.outbox.publish(tx, [Opened.create({ code: "old" }, SUBJECT)]));
    await shop.db.execute("update vicander.tenant_scopes set default_tenant = 'acme'");
    await (way === "delivery" ? app.drain() : rebuildProjection(app, Balances));
    expect(await shop.as("acme", ({ balances }) => balances.list())).toMatchObject([{ code: "old" }]);
  },
);

describe.runIf(available.postgres)("what an async adapter sets up in its transaction", () => {
  const Session = port("Session").of<{ actor(): Promise<unknown> }>();
  const session = provide(Session, async (tx: Database, { context }) => {
    await tx.execute(`set local shop.actor = '${context.actor}'`);
    return { actor: async () => (await tx.execute("select current_setting('shop.actor', true) as actor"))[0].actor };
  });
  const base = { description: "Test", input: {} };
  const Who = query("Who", { ...base, uses: { session: Session }, execute: (_, { session }) => session.actor() });
  const Fail = command("Fail", { ...base, uses: { session: Session }, execute: () => Promise.reject(new Error("no")) });

  test.each([
    command("authorize", {
      ...base,
      uses: { session: Session },
      authorize: () => true,
      execute: (_, { session }) => session.actor(),
    }),
    command("a query in authorize", {
      ...base,
      uses: { who: Who },
      authorize: async (_, { who }) => (await who({})) === "ann",
      execute: (_, { who }) => who({}),
    }),
    command("a failed nested command", {
      ...base,
      uses: { fail: Fail, who: Who },
      execute: (_, { fail, who }) => fail({}).catch(() => who({})),
    }),
  ])("is still there after $name", async (useCase) => {
    const db = connect("postgres.js", (await databaseOf([])).url);
    await using app = createApp({ store: postgresStore(db, { tables: [] }), adapters: [session] });
    expect(await app.run(useCase, {}, { context: { actor: "ann" } })).toBe("ann");
  });
});
