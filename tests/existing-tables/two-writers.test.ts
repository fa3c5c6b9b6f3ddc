import { waitFor } from "@vicander/tooling/test";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { FIRST_ORDER, line, OLD_SHOP, Orders, orders } from "./fixtures/old-shop.js";
import { POOLED, SERVER_DRIVERS, useDatabase } from "./fixtures/places.js";

const ROUNDS = 20;
const ADD_ONE = `update "Shop"."OrderLines" set "Qty" = "Qty" + 1 where "LineId" = 101`;

const addOne = (order) =>
  order
    .charge("0.01")
    .update(({ lines: [first, ...rest] }) => ({
      lines: [first.update({ quantity: first.quantity + 1 }).unwrap(), ...rest],
    }))
    .unwrap();

describe.skipIf(SERVER_DRIVERS.length === 0).each(["postgres.js", "node-postgres", ...POOLED])(
  "two writers, on %s",
  (driver) => {
    const place = useDatabase(driver, OLD_SHOP + FIRST_ORDER);

    async function oldProgram() {
      const client = new pg.Client(place.url);
      await client.connect();
      onTestFinished(() => client.end());
      return client;
    }

    const someoneWaits = () =>
      waitFor("a session to wait for a lock", async () => {
        const waiting = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
        return (await place.rows(waiting)).length > 0;
      });

    test("no update of either is lost, and no unmapped column changes", async () => {
      const { work } = place.open(orders, Orders);
      const repeat = async (step) => {
        for (let round = 0; round < ROUNDS; round++) await step(round);
      };
      // The old program never retries, so any deadlock that it lost would fail the test.
      const plainly = async (statement) => {
        const client = await oldProgram();
        await repeat((round) => client.query(statement(round)));
      };
      const untilSaved = (change, options = {}) =>
        work(async (all) => all.save(await change(await all.get("1", options), all))).catch((error) =>
          error.code === "stale_aggregate" ? untilSaved(change, options) : Promise.reject(error),
        );
      const append = async (order, all) =>
        order.update({ lines: [...order.lines, line(1000 + (await all.nextId("lines")), "ours")] }).unwrap();
      await place.run(`insert into "Shop"."OrderLines" values (104, 1, 1000, 'last', 0, 'D')`);

      await Promise.all([
        repeat(() => untilSaved(addOne)),
        repeat(() => untilSaved(addOne, { lock: true })),
        repeat(() => untilSaved(append)),
        plainly(() => `update "Shop"."Orders" set "Total" = "Total" + 1, "Printed" = "Printed" + 1`),
        plainly(() => ADD_ONE),
        plainly(
          (round) => `insert into "Shop"."OrderLines" values (${200 + round}, 1, ${100 + round}, 'theirs', 1, 'E')`,
        ),
      ]);

      expect(await place.rows(`select "Total", "Printed", "Units", "Memo", "Placed" from "Shop"."Orders"`)).toEqual([
        [30.3, ROUNDS, 6 + 5 * ROUNDS, "fragile", "2001-02-03T04:05:06"],
      ]);
      expect(
        await place.rows(`select "Sku"::text, "Bin", sum("Qty") from "Shop"."OrderLines" group by 1, 2 order by 1`),
      ).toEqual([
        ["bolt", "A", 1 + 3 * ROUNDS],
        ["cog", "C", 3],
        ["last", "D", 0],
        ["nut", "B", 2],
        ["ours", "unsorted", ROUNDS],
        ["theirs", "E", ROUNDS],
      ]);
      expect(await place.rows("select count(*) from vicander.domain_events")).toEqual([[2 * ROUNDS]]);
    });

    test.each([
      ["the order", `update "Shop"."Orders" set "Total" = 1`],
      ["a new line", `insert into "Shop"."OrderLines" values (104, 1, 40, 'x', 0)`],
    ])("a save waits for an uncommitted write of %s, and is then stale", async (_, statement) => {
      await place.run(`drop trigger count_units on "Shop"."OrderLines"`);
      const old = await oldProgram();
      await old.query(`begin; ${statement}`);
      const saving = place.open(orders, Orders).work(async (all) => all.save(addOne(await all.get("1"))));
      const outcome = saving.catch((error) => error);
      await someoneWaits();
      await old.query("commit");
      expect(await outcome).toMatchObject({ code: "stale_aggregate" });
    });

    test("a program that holds a line and then wants the order is not deadlocked", async () => {
      const { work } = place.open(orders, Orders);
      const old = await oldProgram();
      await old.query(`begin; select from "Shop"."OrderLines" where "LineId" = 101 for update`);
      const add = (options) => work(async (all) => all.save(addOne(await all.get("1", options))));
      await expect(add({})).rejects.toMatchObject({ code: "stale_aggregate" });
      const locking = add({ lock: true });
      await someoneWaits();
      await old.query(`${ADD_ONE}; commit`);
      expect((await locking).lines[0].quantity).toBe(3);
    });
  },
);
