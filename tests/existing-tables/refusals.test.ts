import { once } from "node:events";
import { createServer } from "node:net";
import { command, createApp } from "@vicander/application";
import { aggregate, event, field, repository } from "@vicander/model";
import { customRepository, drift, mapTable, postgresStore, table } from "@vicander/postgres";
import { saga } from "@vicander/saga";
import { memoryStore } from "@vicander/testing";
import { testDatabase } from "@vicander/testing/postgres";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { integer, pgTable, text, timestamp, varchar } from "drizzle-orm/pg-core";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  line,
  OLD_SHOP,
  ORDER_MAPPING,
  Order,
  Orders,
  oldLines,
  oldOrders,
  order,
  orders,
} from "./fixtures/old-shop.js";
import { ANY_DRIVER, useDatabase } from "./fixtures/places.js";

const withOptions = (options) => mapTable(oldOrders, Orders, { ...ORDER_MAPPING, ...options });
const withColumns = (columns) => withOptions({ columns: { ...ORDER_MAPPING.columns, ...columns } });
const withLines = (options) => withOptions({ children: { lines: { ...ORDER_MAPPING.children.lines, ...options } } });
const convert = { read: () => "", write: () => ({}) };

function small(fields, columns, options = {}, identity = ["id"]) {
  class Thing extends aggregate("Thing", { id: field.integer(), ...fields }, { identity }) {}
  const things = pgTable("things", { id: integer().primaryKey(), ...columns });
  return mapTable(things, repository(Thing), { version: "xmin", ...options });
}

const Process = saga("process", { id: field.string() }, { key: "id" }).startOn(event("began"), (_, it) =>
  it.complete(),
);
const keyless = pgTable("tags", { id: integer(), tag: text() });
const tags = { tags: field.array(field.string()) };

const spreading = (a, column) => () =>
  small({ info: field.object({ a }) }, { a: column }, { columns: { info: { a: "a" } } });

test.each([
  [spreading(field.string().optional(), text().notNull()), "is NOT NULL"],
  [spreading(field.string().nullable().optional(), text()), /"info.a" is nullable and optional/],
  [() => withColumns({ customer: "custmer" }), /no column "custmer" for "customer".*"customer"/],
  [() => withColumns({ id: "OrderNo" }), 'Use its name in the drizzle table, "orderNo"'],
  [() => withColumns({ costumer: "customer" }), '"costumer" is no field'],
  [() => withColumns({ reference: "customer" }), 'Shop.Orders.CustCode holds both "customer" and "reference"'],
  [() => withColumns({ total: "total" }), /Shop.Orders.Total is numeric\(10, 2\), which cannot hold.*spread it/],
  [() => withColumns({ status: "status" }), 'Shop.Orders.Status cannot hold "open"'],
  [() => withColumns({ placedAt: {} }), "must be the name of a column"],
  [() => withColumns({ shipTo: [] }), 'the columns of "shipTo" must be an object'],
  [() => withColumns({ shipTo: { street: convert } }), 'Convert all of "shipTo"'],
  [() => withColumns({ status: { read: convert.read } }), "takes the functions read and write"],
  [() => withColumns({ id: convert }), '"id" is part of the identity'],
  [() => withOptions({ version: undefined }), '"xmin" if there is none'],
  [() => withOptions({ version: "placed" }), "a version is a whole number"],
  [() => withOptions({ timeZone: "+02:00" }), "the name of a time zone"],
  [() => withOptions({ timeZone: "Mars/Olympus" }), "the name of a time zone"],
  [() => withOptions({ children: { line: {} } }), '"line" under children is no field'],
  [() => withOptions({ children: undefined }), /no column "lines".*children/],
  [() => withLines({ parent: [] }), "parent must name a column"],
  [() => withLines({ order: undefined }), "Shop.OrderLines.Pos is NOT NULL, and nothing fills it"],
  [() => withLines({ table: undefined }), "needs a table made by pgTable()"],
  [() => small({ n: field.string().nullable() }, { n: text().notNull() }), "things.n is NOT NULL, and"],
  [() => small({ n: field.string() }, { n: integer() }), "things.n is integer, which cannot hold"],
  [() => small({ n: field.string() }, {}, { children: { n: { table: oldLines } } }), "only a list can be"],
  [() => small({ n: field.array(field.instant()) }, { n: timestamp().array() }), "which cannot hold"],
  [() => small({ n: field.instant() }, { n: timestamp() }, {}, ["id", "n"]), "things.n holds a time"],
  [() => small(tags, {}, { children: { tags: { table: keyless, parent: "id", columns: "tag" } } }), "nothing tells"],
  [() => mapTable(oldOrders, Order, ORDER_MAPPING), "needs the result of repository()"],
  [() => mapTable(oldOrders, repository(Order, { tenant: true }), ORDER_MAPPING), "cannot keep the tenants"],
  [() => customRepository(repository(Order, { tenant: true }), () => ({})), "cannot keep the tenants"],
  [() => customRepository(Process, () => ({})), "cannot store the saga process"],
  [() => customRepository(Orders, {}), "then a function"],
])("a declaration that cannot work is refused: %#", (declare, message) => {
  expect(declare).toThrow(message);
  expect(declare).toThrow(expect.objectContaining({ code: "invalid_definition" }));
});

describe("against the database", () => {
  const place = useDatabase(ANY_DRIVER, OLD_SHOP);

  test.each([
    [`"Orders" drop "Curr"`, "Shop.Orders: The column Curr does not exist"],
    [`"Orders" alter "Total" type numeric(8,1)`, "The column Total is numeric(8,1), and should be numeric(10, 2)"],
    [`"Orders" alter "CustCode" drop not null`, "The column CustCode allows null"],
    [`"Orders" alter "ShipCity" set not null`, "The column ShipCity should allow null"],
    [`"Orders" drop constraint "Orders_Ref_key"`, "There is no unique index on (Ref)"],
    [`"OrderLines" rename to "Lines"`, "Shop.OrderLines: The table does not exist"],
  ])("start and drift report: alter table %s", async (change, message) => {
    await place.run(`alter table "Shop".${change}`);
    await expect(place.open(orders, Orders).app.start()).rejects.toThrow(message);
    const found = await drift(place.db, { tables: { orders, oldOrders, oldLines } });
    expect(found.map(({ table, message }) => `${table}: ${message}`)).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    [{ write: () => "S" }, "must give an object of columns"],
    [{ write: () => ({ nothing: 1 }) }, 'has no column "nothing"'],
    [{ write: () => ({ status: sql`'S'` }) }, "was given SQL"],
    [{ write: () => ({ status: "S", customer: "other" }) }, "give the column Shop.Orders.CustCode different values"],
    [{ write: () => ({ status: "S" }), read: () => JSON.parse("secret") }, "status made read() throw SyntaxError."],
  ])("a faulty conversion is named: %#", async (faulty, message) => {
    const { work } = place.open(withColumns({ status: { ...ORDER_MAPPING.columns.status, ...faulty } }), Orders);
    await expect(work((all) => all.save(order(1)))).rejects.toThrow(message);
  });

  test("a mapping's narrow drizzle table does not disturb the user's full one", async () => {
    await place.run("create table things (id integer primary key, other text); insert into things values (1, 'a')");
    expect(await drift(place.db, { tables: [small({}, {})] })).toEqual([]);
    const full = pgTable("things", { id: integer(), other: text() });
    expect(await place.db.select().from(full)).toEqual([{ id: 1, other: "a" }]);
  });

  test("a repository has one place, and table() has no sequence", async () => {
    const own = table("orders", Orders);
    expect(() => postgresStore(place.db, { tables: [orders, own] })).toThrow("listed twice");
    await expect(place.open(own, Orders).work((all) => all.nextId())).rejects.toThrow("table() makes none");
  });
});

test("a database that is down is no reason not to start", async () => {
  await using server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  const db = drizzle(`postgres://127.0.0.1:${server.address().port}/shop`);
  onTestFinished(() => db.$client.end());
  await using app = createApp({ store: postgresStore(db, { tables: [orders] }) });
  await app.start();
  await expect(app.run(Place, {})).rejects.toMatchObject({ code: "database_unavailable" });
});

const Place = command("Place", {
  description: "Place an order",
  input: { id: field.integer().nullable() },
  uses: { all: Orders },
  async execute({ id }, { all }) {
    const lines = [line(await all.nextId("lines"), "a")];
    const saved = await all.save(order(id ?? (await all.nextId()), { lines }));
    return [saved.id, saved.lines[0].id];
  },
});

test("the memory store numbers keys past those that a test chose", async () => {
  await using app = createApp({ store: memoryStore([Orders]) });
  expect([await app.run(Place, {}), await app.run(Place, { id: 7 }), await app.run(Place, {})]).toEqual([
    [1, 1],
    [7, 2],
    [8, 3],
  ]);
});

test("a test database has the tables of a mapping, under the database's casing", async () => {
  class Thing extends aggregate("Thing", { fullName: field.string() }) {}
  const Things = repository(Thing);
  const things = pgTable("things", { id: text().primaryKey(), fullName: varchar({ length: 9 }).notNull() });
  const tables = [mapTable(things, Things, { version: "xmin" }), orders];
  await using database = await testDatabase({ tables, casing: "snake_case" });
  await using app = createApp({ store: postgresStore(database.db, { tables }) });
  expect(await app.run(Place, { id: 5 })).toEqual([5, 1]);
  await database.db.execute(sql`select full_name from things`);
  expect(await drift(database.db, { tables: tables.slice(0, 1) })).toEqual([]);
});
