import { acrossTenants, command, createApp, Events, handler, query } from "@vicander/application";
import { mcpServer } from "@vicander/mcp";
import { aggregate, field, repository } from "@vicander/model";
import { table } from "@vicander/postgres";
import { projection } from "@vicander/projection";
import { memoryStore } from "@vicander/testing";
import { expect, test } from "vitest";
import { billing, invoice, Opened } from "./fixtures/billing.js";

const model = billing(true);
const { Invoices, Balances } = model;
const open = () => model.open(memoryStore(model.stored));

test("with no tenant, every read and write is no_tenant", async () => {
  const { as } = open();
  const saved = await as("a", ({ invoices }) => invoices.save(invoice("1")));
  const calls = (rows) => [rows.get("1"), rows.find(7), rows.list(), rows.count(), rows.page(), rows.slice()];
  const outcomes = await as(undefined, ({ invoices, balances }) =>
    Promise.allSettled([
      ...calls(invoices),
      ...calls(balances),
      invoices.get("1", { lock: true }),
      invoices.findMany([]),
      invoices.findBy("paid", 0),
      invoices.save(invoice("2")),
      invoices.delete(saved),
    ]),
  );
  expect(outcomes).toMatchObject(Array(17).fill({ reason: { kind: "business", code: "no_tenant" } }));
});

test("a projection rejects an event with no tenant, and applies the rest", async () => {
  const { app, as } = open();
  const Publish = command("Publish", {
    description: "Publish",
    input: {},
    uses: { events: Events },
    execute: (_, { events }) =>
      events.publish(Opened.create({ code: "x" }, { aggregateType: "Invoice", aggregateId: "9" })),
  });
  await app.run(Publish, {});
  await app.run(Publish, {}, { context: { tenant: "a" } });
  await app.drain();
  expect(await app["~host"].delivery.status()).toContainEqual(
    expect.objectContaining({ name: "Balances", rejections: 1 }),
  );
  expect(await as("a", ({ balances }) => balances.list())).toEqual([{ number: "9", code: "x", paid: 0 }]);
});

test("one tenant's instance and cursor are useless to another", async () => {
  const { as } = open();
  const saveBoth = ({ invoices }) => Promise.all([invoice("1"), invoice("2")].map(invoices.save));
  const [saved] = await as("a", saveBoth);
  await as("b", saveBoth);
  const { entries, nextCursor } = await as("a", ({ invoices }) => invoices.slice({ limit: 1 }));
  for (const foreign of [saved, entries[0].pay(5)]) {
    for (const write of ["save", "delete"])
      await expect(as("b", ({ invoices }) => invoices[write](foreign))).rejects.toMatchObject({ code: "wrong_tenant" });
  }
  const goOn = ({ invoices }) => invoices.slice({ after: nextCursor });
  await expect(as("b", goOn)).rejects.toMatchObject({ code: "invalid_cursor" });
  expect((await as("a", goOn)).entries).toMatchObject([{ number: "2" }]);
  expect(await as("b", ({ invoices }) => invoices.get("1"))).toMatchObject({ paid: 0, version: 1 });
});

test("a failing event holds back no other tenant's aggregate of the same id", async () => {
  const seen = [];
  const Picky = handler("picky", {
    on: [Opened],
    mode: "retryable",
    maxRetries: 0,
    handle({ context }) {
      if (context.tenant === "a") throw new Error("Down");
      seen.push(context.tenant);
    },
  });
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const app = createApp({ store: memoryStore([Invoices]), handlers: [Picky], logger });
  const uses = { invoices: Invoices };
  const Open = command("Open", {
    description: "Open",
    input: {},
    uses,
    execute: (_, { invoices }) => invoices.save(invoice("1")),
  });
  for (const tenant of ["a", "b"]) await app.run(Open, {}, { context: { tenant } });
  await app.drain();
  expect(seen).toEqual(["b"]);
});

test("acrossTenants filters and sorts by tenant, and cannot write even in a command", async () => {
  const { app, as } = open();
  for (const tenant of ["a", "b", "c"]) await as(tenant, ({ invoices }) => invoices.save(invoice("1")));
  const Report = command("Report", {
    description: "Report",
    input: {},
    uses: { all: acrossTenants(Invoices) },
    async execute(_, { all }) {
      const rows = await all.list({ filter: { tenant: { ne: "b" } }, order: [["tenant", "desc"]] });
      return [rows.map(all.tenantOf), await all.count(), Object.keys(all)];
    },
  });
  expect(await app.run(Report, {})).toEqual([["c", "a"], 3, ["list", "count", "page", "slice", "tenantOf"]]);
});

test("a mistaken declaration is refused, with its fix", () => {
  const { app } = open();
  const fields = { tenant: field.string() };
  class Labelled extends aggregate("Labelled", fields) {}
  const unscoped = billing(false);
  const read = query("Read", { description: "Read", input: {}, uses: { rows: unscoped.Balances }, execute() {} });
  expect(() => repository(Labelled, { tenant: true })).toThrow("rename that field");
  expect(() => projection("P", fields, { key: "tenant", tenant: true })).toThrow("rename that field");
  expect(() => table("invoices", unscoped.Invoices, { rowSecurity: true })).toThrow("with tenant: true");
  expect(() => acrossTenants(unscoped.Invoices)).toThrow("has tenant: true");
  expect(() => mcpServer(app, { name: "n", version: "1", queries: [read] })).toThrow("disagree");
  expect(() => mcpServer(app, { name: "n", version: "1", resources: [acrossTenants(Balances)] })).toThrow(
    "Offer a query",
  );
});
