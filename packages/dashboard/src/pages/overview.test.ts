import { createOutbox, handler } from "@vicander/outbox";
import { testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { OrderPlaced, openShop, recordingLogger, visitor } from "../fixtures/shop.js";

test("with nothing in it, each page says what will appear there", async () => {
  await using database = await testDatabase();
  const { get } = visitor(createOutbox({ db: database.db }));
  expect((await get("")).text).toContain("No handlers");
  expect((await get("?view=events")).text).toContain("No events One appears");
  expect((await get("?view=dead-letters")).text).toContain("No dead letters");
  expect((await get("?view=rejections")).text).toContain("No rejections");
  expect((await get("?view=constructor")).status).toBe(404);
});

test("follows a handler and a projection from waiting to failing", async () => {
  await using shop = await openShop({ withApp: true });
  await shop.order("lamp");
  expect((await shop.get("")).text).toMatch(
    /No worker is running.*shop\.ship Orphaned \S+ s 1 0 0 0 0 None in this period/,
  );

  await shop.db.execute(sql`update vicander.domain_events set stored_at = now() - interval '150 min'`);
  expect((await shop.get("")).text).toMatch(/Backlog 1 the oldest for 2 h.*shop\.ship Orphaned Behind 2 h 1/);

  shop.warehouse.broken.add("piano");
  await shop.order("piano", "order-1");
  await shop.order("lamp", "order-1");
  await shop.fail("soldOut", "chair", "stool");
  await shop.outbox.start();
  await expect.poll(async () => (await shop.get("")).text).toContain("Workers 1");
  const page = await shop.get("");
  expect(page.text).toMatch(/Dead letters 1 Rejections 2 .*shop\.ship Failing \S+ s 1 0 1 1 2 /);
  expect(page.text).toMatch(/Projection Status Lag Backlog .* Sales Caught up – 0 0 0 0 0/);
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

test("an unordered handler is failing while it retries, and its counts lead to the events", async () => {
  const handle = () => Promise.reject(new Error("No ink"));
  const print = handler("shop.print", { on: [OrderPlaced], mode: "retryable", ordered: false, handle });
  await using shop = await openShop({ maxRetries: 3, handlers: [print] });
  await shop.order("lamp");
  await shop.outbox.drain();
  await shop.outbox.start();
  const overview = await shop.get("");
  expect(overview.text).toMatch(/shop\.print Failing \S+ s 1 1 0 0 0/);
  const page = await shop.get(overview.linkOf(">shop.print<"));
  expect((await shop.get(page.linkOf(">Retrying<"))).text).toMatch(/Occurred shop\.order_placed Order \S+ Retrying/);
});

test("a dead letter with nothing behind it is not also held", async () => {
  await using shop = await openShop();
  await shop.fail("broken", "piano");
  expect((await shop.get("")).text).toContain("shop.ship Failing – 0 0 0 1 0");
});

test("work is orphaned whichever node is asked, and as health says", async () => {
  await using shop = await openShop({ withApp: true });
  await using worker = createOutbox({ db: shop.db, logger: recordingLogger() });
  await worker.start();
  await shop.order("lamp");
  for (const { get } of [shop, visitor(worker)]) {
    expect((await get("")).text).toMatch(/no running node can take: shop\.order_placed.*shop\.ship Orphaned/);
  }
  expect((await shop.app.health()).findings).toMatchObject([{ code: "orphaned_work", handler: "shop.ship" }]);
});

test("a handler is paused and resumed, and a pause hides no other trouble", async () => {
  await using shop = await openShop();
  await shop.fail("broken", "piano");
  const pause = (await shop.get("?view=handler&handler=shop.ship")).linkOf(">Pause<");
  const paused = await shop.confirm(pause);
  expect(paused.text).toMatch(/Paused the handler.*shop\.ship Failing Paused/);
  expect((await shop.get(pause)).html).toMatch(/already paused.*<button[^>]* disabled/s);
  expect((await shop.confirm("?view=confirm&action=replay&of=dead-letters&all=yes")).text).toContain(
    "shop.ship is paused, so delivery waits",
  );

  expect((await shop.confirm(paused.linkOf(">Resume<"))).text).toContain("Resumed the handler");
  expect((await shop.outbox.stats()).handlers.filter((each) => each.paused)).toEqual([]);
  expect(shop.logged.map(({ message }) => message)).toEqual([
    "dashboard pause",
    "dashboard replay",
    "dashboard resume",
  ]);
  expect([(await shop.get("?view=handler&handler=x")).status, (await shop.post("?action=pause")).status]).toEqual([
    404, 400,
  ]);
});

test("every list and action of the outbox works on PGlite", async () => {
  await using shop = await openShop({ embedded: true, withApp: true });
  shop.warehouse.broken.add("piano");
  const [dead, held] = [await shop.order("piano", "1"), await shop.order("lamp", "1")];
  await shop.fail("soldOut", "chair");
  expect((await shop.get("")).text).toMatch(/shop\.ship Failing Orphaned \S+ s 1 0 1 1 1/);
  expect((await shop.get("?view=events&handler=shop.ship&state=held")).html).toContain(held);
  expect((await shop.get("?view=events&handler=shop.ship")).html).toContain(dead);
  expect((await shop.get("?view=timers")).text).toContain("No timers");
  const discarded = await shop.confirm((await shop.get("?view=dead-letters&aggregateId=1")).linkOf(">Discard<"));
  expect(discarded.text).toContain("Discarded 1 delivery");
  expect((await shop.confirm((await shop.get("?view=rejections")).linkOf(">Replay<"))).text).toContain("Queued 1");
  expect((await shop.confirm("?view=confirm&action=pause&handler=Sales")).text).toContain("Sales Paused");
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
