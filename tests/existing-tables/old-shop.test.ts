import { command, eraseTenant, handler, query } from "@vicander/application";
import { drift } from "@vicander/postgres";
import { driverOf } from "@vicander/postgres/internal";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Address, Charged, FIRST_ORDER, line, OLD_SHOP, Order, Orders, order, orders } from "./fixtures/old-shop.js";
import { DRIVERS, useDatabase } from "./fixtures/places.js";

const LINES = `select "LineId", "Pos", "Qty", "Bin" from "Shop"."OrderLines" order by "Pos"`;
const EVENTS = "select aggregate_id, aggregate_version from vicander.domain_events";

describe.each(DRIVERS)("an old application's tables, on %s", (driver) => {
  const place = useDatabase(driver, OLD_SHOP + FIRST_ORDER);
  const open = (options = {}) => place.open(orders, Orders, options);
  const change = (patch) => open().work(async (all) => all.save((await all.get("1")).update(patch).unwrap()));

  test("a row that the old application wrote is loaded", async () => {
    const { app, work } = open();
    await app.start({ deliver: false });
    expect(await drift(place.db, { tables: [orders], strict: true })).toEqual([]);
    expect((await work((all) => all.get("1"))).toJSON()).toMatchObject({
      id: 1,
      customer: "ACME",
      reference: null,
      status: "open",
      total: { amount: "9.9", currency: "EUR" },
      shipTo: null,
      placedAt: "2001-02-03T03:05:06.000000Z",
      createdAt: "1970-01-01T00:00:00.000000Z",
      lines: [
        { id: 101, sku: "bolt", quantity: 1 },
        { id: 102, sku: "nut", quantity: 2 },
        { id: 103, sku: "cog", quantity: 3 },
      ],
    });
    for (const id of ["2", "x", "99999999999"]) expect(await work((all) => all.find(id))).toBeUndefined();
  });

  test("a new aggregate takes its keys from the sequences, and other columns their defaults", async () => {
    const shipTo = Address.create({ street: `1 O'Neill "Quay"\\`, city: "Cork" }).unwrap();
    const saved = await open().work(async (all) => {
      const lines = [line(await all.nextId("lines"), "a", 4), line(await all.nextId("lines"), "b", 5)];
      const first = await all.save(order(await all.nextId(), { shipTo, lines }).charge("1.5"));
      return all.save(first.charge("1"));
    });
    expect(saved).toMatchObject({ id: 1000, shipTo, placedAt: "2020-07-01T10:00:00.000000Z" });
    expect(await place.rows(`select * from "Shop"."Orders" where "OrderNo" = 1000`)).toEqual([
      [1000, "ACME    ", null, "O", 2.5, "EUR", shipTo.street, "Cork", "2020-07-01T12:00:00", 9, 0, "as it was"],
    ]);
    expect(await place.rows(`select * from "Shop"."OrderLines" where "OrderNo" = 1000 order by 1`)).toEqual([
      [1, 1000, 1, "a         ", 4, "unsorted"],
      [2, 1000, 2, "b         ", 5, "unsorted"],
    ]);
    expect(await place.rows(EVENTS)).toEqual([
      ["1000", null],
      ["1000", null],
    ]);
  });

  test("a save names only the columns that changed, and writes only the lines that did", async () => {
    await place.run(`create function refuse() returns trigger language plpgsql as $$ begin raise 'written'; end $$;
      create trigger refuse before update of "OrderNo", "CustCode", "Ref", "Total", "Curr", "Placed", "Memo"
        on "Shop"."Orders" for each row execute function refuse();
      create trigger refuse before update of "LineId", "OrderNo", "Pos", "Sku" on "Shop"."OrderLines"
        for each row execute function refuse();`);
    const versions = () =>
      place.rows(`select xmin::text from "Shop"."OrderLines" where "LineId" <> 102 order by "Pos"`);
    const before = await versions();
    await change(({ lines }) => ({
      status: "shipped",
      total: { amount: "9.90", currency: "EUR" },
      lines: lines.with(1, lines[1].update({ quantity: 7 }).unwrap()),
    }));
    expect(await versions()).toEqual(before);
    expect(await place.rows(`select "Status", "Units", "Memo" from "Shop"."Orders"`)).toEqual([["S", 11, "fragile"]]);
    expect((await place.rows(LINES))[1]).toEqual([102, 20, 7, "B"]);
  });

  test("lines are added, removed and reordered, and keep their unmapped columns", async () => {
    await change(({ lines: [a, , c] }) => ({ lines: [a, line(5, "new"), c] }));
    expect(await place.rows(LINES)).toEqual([
      [101, 10, 1, "A"],
      [5, 11, 1, "unsorted"],
      [103, 30, 3, "C"],
    ]);
    const { lines } = await change(({ lines }) => ({ lines: [line(6, "top"), ...lines.toReversed()] }));
    expect(lines.map(({ id }) => id)).toEqual([6, 103, 5, 101]);
    expect((await place.rows(LINES)).map((row) => row[3])).toEqual(["unsorted", "C", "unsorted", "A"]);
  });

  test("a value object is set and cleared", async () => {
    await change({ shipTo: Address.create({ street: "s", city: "c" }).unwrap() });
    expect(await place.rows(`select "ShipStreet", "ShipCity" from "Shop"."Orders"`)).toEqual([["s", "c"]]);
    await change({ shipTo: null });
    expect(await place.rows(`select "ShipStreet", "ShipCity" from "Shop"."Orders"`)).toEqual([[null, null]]);
  });

  test.each([
    ["a column", `update "Shop"."Orders" set "Total" = 1`],
    ["a line", `update "Shop"."OrderLines" set "Sku" = 'x' where "LineId" = 103`],
    ["a new line", `insert into "Shop"."OrderLines" values (104, 1, 40, 'x', 0)`],
    ["a lost line", `delete from "Shop"."OrderLines" where "LineId" = 101`],
    ["all of it", `delete from "Shop"."OrderLines"; delete from "Shop"."Orders"`],
  ])("a copy is stale after another program changed %s", async (_, statement) => {
    await place.run(`drop trigger count_units on "Shop"."OrderLines"`);
    const { work } = open();
    const copy = await work((all) => all.get("1"));
    await place.run(statement);
    const sent = Order.parse(copy.toJSON(), { keepVersion: true }).unwrap();
    for (const act of [(all) => all.save(copy.charge("1")), (all) => all.save(sent), (all) => all.delete(copy)])
      await expect(work(act)).rejects.toMatchObject({ code: "stale_aggregate" });
    expect(await place.rows(EVENTS)).toEqual([]);
  });

  test("a copy is stale after a save in the same transaction, and one that went through JSON is not", async () => {
    const { work } = open();
    const twice = work(async (all) => {
      const copy = await all.save((await all.get("1")).charge("1"));
      await all.save(copy.charge("1"));
      await all.save(copy.charge("2"));
    });
    await expect(twice).rejects.toMatchObject({ code: "stale_aggregate" });
    const sent = Order.parse((await work((all) => all.get("1"))).toJSON(), { keepVersion: true }).unwrap();
    expect(String((await work((all) => all.save(sent.charge("1")))).total)).toBe("10.9 EUR");
  });

  test("a delete takes the lines along, and publishes", async () => {
    await open().work(async (all) => all.delete((await all.get("1", { lock: true })).charge("1")));
    expect(await place.rows(`select from "Shop"."Orders" union all select from "Shop"."OrderLines"`)).toEqual([]);
    expect(await place.rows(EVENTS)).toHaveLength(1);
    expect(await open().work((all) => all.find("1", { lock: true }))).toBeUndefined();
  });

  test("what a column would cut, round or refuse is a violation of its field", async () => {
    const error = await change(({ lines }) => ({
      customer: "123456789",
      total: { amount: "0.001", currency: "EUR" },
      lines: [...lines, line(9, "a", 2 ** 31)],
    })).catch((thrown) => thrown);
    expect(error.messagesByField()).toEqual({
      customer: ["must have at most 8 characters"],
      "total.amount": ["must have at most 2 decimal places"],
      "lines.3.quantity": ["must be from -2147483648 to 2147483647"],
    });
    await expect(change({ total: { amount: "100000000", currency: "EUR" } })).rejects.toThrow("at most 8 digits");
  });

  test("a taken key or unique value is refused, and a failed save that is caught leaves nothing", async () => {
    await change({ reference: "taken" });
    const errors = await open().work(async (all) => {
      const failures = [];
      for (const next of [order(1), order(2, { reference: "taken" }), order(3, { lines: [line(101, "theirs")] })])
        failures.push(await all.save(next.charge("1")).catch((error) => error));
      await all.save(order(4));
      return failures;
    });
    expect(errors).toMatchObject([
      { code: "stale_aggregate" },
      { code: "already_exists", details: { fields: ["reference"] } },
      { code: "already_exists", details: { constraint: "OrderLines_pkey" } },
    ]);
    expect(await place.rows(`select "OrderNo" from "Shop"."Orders" order by 1`)).toEqual([[1], [4]]);
    expect(await place.rows(EVENTS)).toEqual([]);
  });

  test("filters, orders and cursors work on mapped fields, and a page takes two statements", async () => {
    await place.run(`insert into "Shop"."Orders" ("OrderNo", "CustCode", "Status", "Placed")
        select n, 'C' || n % 3, case when n % 2 = 0 then 'S' else 'O' end, timestamp '2020-01-01' + n * interval '1 hour'
        from generate_series(2, 60) n;
      insert into "Shop"."OrderLines" select 1000 + n, n, 1, 'x', n from generate_series(2, 60) n`);
    await open({ transaction: false }).work(async (all) => {
      const ids = async (criteria) => (await all.list(criteria)).map(({ id }) => id);
      expect(await ids({ filter: { customer: "C0", status: "shipped", id: { lt: 13 } } })).toEqual([6, 12]);
      expect(await ids({ filter: { customer: { like: "%ME" } } })).toEqual([1]);
      expect(await ids({ filter: { customer: { in: ["ACME", "x'"] } } })).toEqual([1]);
      expect(await ids({ filter: { placedAt: "2020-01-01T01:00:00Z" } })).toEqual([2]);
      expect(await ids({ order: [["status", "desc"]], limit: 2 })).toEqual([60, 58]);
      const { entries } = await all.page({ filter: { id: { gt: 9 } }, order: [["id", "desc"]], page: 3, pageSize: 2 });
      expect(entries.map(({ id, lines }) => [id, lines[0].quantity])).toEqual([
        [56, 56],
        [55, 55],
      ]);
      expect(await all.findBy("customer", "C1")).toHaveLength(19);
      expect((await all.findMany(["9", "77", "3"])).map(({ id }) => id)).toEqual([9, 3]);
      for (const field of ["customer", "placedAt", "status", "reference"]) {
        const seen = [];
        let after: string | null = null;
        do {
          const slice = await all.slice({ order: [[field, "desc"]], limit: 25, ...(after && { after }) });
          seen.push(...slice.entries.map(({ id }) => id));
          after = slice.nextCursor;
        } while (after);
        expect(seen).toEqual(await ids({ order: [[field, "desc"]] }));
      }
      await expect(all.list({ filter: { version: 1 } })).rejects.toMatchObject({ code: "invalid_filter" });
      await expect(all.list({ order: [["createdAt", "asc"]] })).rejects.toMatchObject({ code: "invalid_order" });

      const query = vi.spyOn(driverOf(place.db).direct, "query");
      onTestFinished(() => query.mockRestore());
      const page = await all.page({ pageSize: 50 });
      expect(query).toHaveBeenCalledTimes(2);
      expect([page.totalEntries, page.entries.flatMap(({ lines }) => lines).length]).toEqual([60, 52]);
    });
  });

  test("a command joins the old code's transaction, and a query reads the result", async () => {
    const { app } = open();
    const declared = { description: "Order 1", input: {}, uses: { all: Orders } };
    const Charge = command("Charge", {
      ...declared,
      execute: async (_, { all }) => all.save((await all.get("1", { lock: true })).charge("1")),
    });
    const Show = query("Show", { ...declared, execute: (_, { all }) => all.get("1") });
    const chargeThen = (statement) =>
      place.db.transaction(async (tx) => {
        await tx.execute(sql`update "Shop"."Orders" set "Total" = "Total" * 10`);
        await app.within(tx).run(Charge, {});
        await tx.execute(statement);
      });
    await expect(chargeThen(sql`select 1 / 0`)).rejects.toThrow();
    await chargeThen(sql`select 1`);
    expect(String((await app.run(Show, {})).total)).toBe("100 EUR");
    expect(await place.rows(EVENTS)).toHaveLength(1);
  });

  test("a row that does not fit names its table, key and field", async () => {
    await place.run(`update "Shop"."Orders" set "Status" = '?'`);
    await expect(open().work((all) => all.get("1"))).rejects.toMatchObject({
      code: "invalid_stored_row",
      details: { id: "1", field: "status" },
    });
  });

  test("events reach handlers, a sync handler's failure undoes the save, and events can be erased", async () => {
    const seen = [];
    const handlers = [
      handler("later", { on: [Charged], mode: "retryable", handle: ({ data }) => void seen.push(String(data.amount)) }),
      handler("now", { on: [Charged], mode: "sync", handle: ({ data }) => expect(String(data.amount)).not.toBe("13") }),
    ];
    const { app, outbox, work } = open({ handlers });
    await app.start({ deliver: false });
    const charge = (amount, call) =>
      work(async (all) => void (await all.save((await all.get("1")).charge(amount))), call);
    await expect(charge("13")).rejects.toThrow();
    await charge("1");
    await charge("2", { context: { tenant: "acme" } });
    await app.drain();
    expect(seen).toEqual(["1", "2"]);
    expect(await eraseTenant(app, "acme")).toMatchObject({ events: 1, rows: {} });
    expect(await outbox.erase({ aggregateType: "Order", aggregateId: "1" })).toMatchObject({ events: 1 });
    expect(await place.rows(`select "Total" from "Shop"."Orders"`)).toEqual([[12.9]]);
  });
});
