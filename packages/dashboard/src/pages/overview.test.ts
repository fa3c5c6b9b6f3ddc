import { createOutbox } from "@vicander/outbox";
import { testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { openShop, visitor } from "../fixtures/shop.js";

test("with nothing in it, each page says what will appear there", async () => {
  await using database = await testDatabase();
  const { get } = visitor(createOutbox({ db: database.db }));
  expect((await get("")).text).toContain("No handlers yet");
  expect((await get("?view=events")).text).toContain("No events yet");
  expect((await get("?view=dead-letters")).text).toContain("No dead letters");
  expect((await get("?view=rejections")).text).toContain("No rejections");
  expect((await get("?view=constructor")).status).toBe(404);
});

test("follows a handler and a projection from waiting to failing", async () => {
  await using shop = await openShop({ withApp: true });
  await shop.order("lamp");
  expect((await shop.get("")).text).toMatch(
    /No worker is running.*shop\.ship Working 1 \S+ s 0 0 0 None in this period/,
  );

  await shop.db.execute(sql`update vicander.domain_events set stored_at = now() - interval '150 min'`);
  expect((await shop.get("")).text).toMatch(/Backlog 1 the oldest for 2 h.*shop\.ship Behind 1 2 h/);

  shop.warehouse.broken.add("piano");
  await shop.order("piano", "order-1");
  await shop.order("lamp", "order-1");
  await shop.fail("soldOut", "chair", "stool");
  await shop.outbox.start();
  await expect.poll(async () => (await shop.get("")).text).toContain("Workers 1");
  const page = await shop.get("");
  expect(page.text).toMatch(/Dead letters 1 Rejections 2 .*shop\.ship Failing 1 \S+ s 1 1 2 /);
  expect(page.text).toMatch(/Projection Status Backlog Lag .* Sales Caught up 0 – 0 0 0/);
  expect(page.text).not.toContain("No worker");

  await shop.outbox.stop();
  expect((await shop.get("")).html).toContain('aria-label="1 handled, 2 rejected, 1 failed"');
});

test("charts the chosen period, with older minutes further left", async () => {
  await using shop = await openShop();
  await shop.db.execute(sql`
    insert into vicander.activity (minute, handler_id, ok, rejected, failed)
    select date_trunc('minute', now()) - ago, id, ok, 0, failed
    from vicander.handlers, (values (interval '-1 min', 5000, 1), ('29 min', 2500, 0), ('200 min', 7, 0)) v (ago, ok, failed)
    where name = 'shop.ship'`);
  const hour = await shop.get("");
  const bars = [...hour.html.matchAll(/<rect class="(\w+)" x="(\d+)" y="\d+" width="3" height="(\d+)"/g)];
  expect(bars.map((bar) => bar.slice(1).join(" "))).toEqual(["ok 116 14", "ok 236 28", "failed 236 2"]);
  expect((await shop.get(hour.linkOf(">6h<"))).html).toContain("7,507 handled, 0 rejected, 1 failed");
});

test("a paused handler says so", async () => {
  await using shop = await openShop();
  await shop.order("lamp");
  await createOutbox({ db: shop.db }).pause({ handler: "shop.ship" });
  expect((await shop.get("")).text).toContain("shop.ship Paused");
});

test("a process without the handlers warns of their work, and hides payloads that it cannot mask", async () => {
  await using shop = await openShop();
  const id = await shop.order("lamp");
  const { get } = visitor(createOutbox({ db: shop.db }));
  expect((await get("")).text).toMatch(/no running process can take: shop\.order_placed.*shop\.ship Orphaned/);
  const page = await get(`?view=event&id=${id}`);
  expect(page.text).toContain("cannot tell which fields are sensitive");
  expect(page.html).not.toContain("4111");
});

test.runIf(available.postgres)(
  "a page gives up on a database that does not answer, and leaves nothing waiting",
  async () => {
    await using shop = await openShop();
    const { get } = visitor(createOutbox({ db: shop.db }), { timeoutMs: 300 });
    await shop.db.transaction(async (tx) => {
      await tx.execute("lock table vicander.deliveries");
      for (const link of ["", "?view=events", "?view=dead-letters"]) {
        expect(await get(link)).toMatchObject({
          status: 503,
          text: expect.stringContaining("The database is not answering"),
        });
      }
      await expect
        .poll(() =>
          shop.db.execute("select from pg_locks where not granted and relation = 'vicander.deliveries'::regclass"),
        )
        .toHaveLength(0);
    });
  },
);
