import { expect, test } from "vitest";
import { useDatabase } from "../fixtures/harness.js";
import { openShop, PlaceOrder } from "../fixtures/shop.js";
import { shopProject } from "../fixtures/shop-project.js";

const database = useDatabase();

async function twoTenants() {
  const shop = await shopProject(database);
  await using app = openShop(database.db, shop.warehouse).app;
  const order = (tenant) => app.run(PlaceOrder, { product: tenant }, { context: { tenant }, idempotencyKey: "k" });
  return { ...shop, acme: await order("acme"), zenith: await order("zenith") };
}

test("erase events asks for --yes, refuses unfinished work, and counts what went", async () => {
  const shop = await twoTenants();
  const erase = ["erase", "events", "Order", shop.acme.id];
  expect(await shop.vic(...erase)).toMatchObject({ code: 2, stderr: expect.stringContaining("--yes") });
  expect(await shop.vic(...erase, "--yes")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--drop-unfinished"),
  });
  await database.db.execute("insert into vicander.idempotency_keys values ('old', 'PlaceOrder', 'hash', '{}')");
  expect((await shop.succeed(...erase, "--yes", "--drop-unfinished")).stdout).toMatch(
    /^Erased 1 event and 1 stored result\.\nDropped 2 deliveries\.\nLeft 1 stored result of /,
  );
  await shop.deliver();
  expect(shop.shipped).toEqual(["zenith"]);
});

test("erase tenant leaves the other tenant", async () => {
  const shop = await twoTenants();
  await shop.deliver();
  expect((await shop.succeed("erase", "tenant", "acme", "--yes")).stdout).toBe(
    "Erased 1 event and 1 idempotency key.\n",
  );
  expect(await shop.json("outbox", "stats", "--tenant", "acme")).toMatchObject({ events: 0 });
  expect(await shop.json("outbox", "stats", "--tenant", "zenith")).toMatchObject({ events: 1 });
});

test("the outbox's commands keep to --tenant", async () => {
  const shop = await twoTenants();
  shop.warehouse.broken = ["acme", "zenith"];
  await shop.deliver();
  const { entries } = await shop.json("outbox", "dead-letters", "--tenant", "acme");
  expect(entries).toMatchObject([{ lastError: expect.stringContaining("acme") }]);
  expect(await shop.vic("outbox", "inspect", entries[0].event.id, "--tenant", "zenith")).toMatchObject({ code: 1 });
  expect(await shop.json("outbox", "discard", "--all", "--tenant", "zenith")).toEqual({ count: 1 });
  expect((await shop.json("outbox", "dead-letters")).entries).toEqual(entries);
});
