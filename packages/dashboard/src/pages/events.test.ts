import { boundedContext, createApp } from "@vicander/application";
import { createOutbox, event, field } from "@vicander/outbox";
import { postgresStore } from "@vicander/postgres";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { OrderPlaced, openShop, visitor } from "../fixtures/shop.js";

const idsIn = ({ html }) => [...html.matchAll(/view=event&amp;id=([\w-]+)/g)].map(([, id]) => id);

describe("with some history", () => {
  let shop: Awaited<ReturnType<typeof openShop>>;
  const ids = { shipped: "", dead: "", held: "", rejected: "" };

  beforeAll(async () => {
    shop = await openShop({ withApp: true });
    shop.warehouse.broken.add("piano");
    ids.shipped = await shop.order("lamp", "order-1", { actor: "user:7", tenant: "eu" });
    ids.dead = await shop.order("piano", "order 2/é&");
    ids.held = await shop.order("lamp", "order 2/é&");
    [ids.rejected] = await shop.fail("soldOut", "chair");
  });
  afterAll(() => shop[Symbol.asyncDispose]());

  test.each([
    ["type=shop.order_placed", ["rejected", "held", "dead", "shipped"]],
    ["type=+shop.order_placed+&aggregateType=Order&aggregateId=order-1%0A&state=", ["shipped"]],
    ["state=dead", ["dead"]],
    ["state=held", ["held"]],
    ["handler=shop.ship", ["rejected", "held", "dead", "shipped"]],
    ["handler=shop.notify&state=dead", []],
    ["state=discarded", []],
    ["state=rejected", ["rejected"]],
    ["state=pending&aggregateType=Mail", []],
  ])("filters by %s", async (filter, expected) => {
    const page = await shop.get(`?view=events&${filter}`);
    expect(idsIn(page)).toEqual(expected.map((name) => ids[name]));
    expect(page.text.includes("No events match")).toBe(expected.length === 0);
  });

  test.each([
    ["?view=events&state=lost", 400, "The state must be"],
    ["?view=events&after=x", 422, "Start again from the first page"],
    ["?view=events&type=%00", 422, "type"],
    ["?view=event&id=42", 404, "No stored event has this id"],
    ["?view=event", 404, "No stored event has this id"],
    ["?view=dead-letters&handler=shop.shp", 404, "shop.ship"],
  ])("explains what is wrong with %s", async (link, status, text) => {
    expect(await shop.get(link)).toMatchObject({ status, text: expect.stringContaining(text) });
  });

  test("one box finds an event by its id, and an aggregate's events by theirs", async () => {
    const find = async (id: string) =>
      shop.get(String((await shop.get(`?view=events&search=${encodeURIComponent(id)}`)).headers.get("location")));
    expect((await find(ids.dead)).text).toMatch(/503 for piano.*Payload/);
    expect(idsIn(await find(" order 2/é& "))).toEqual([ids.held, ids.dead]);
    expect((await find(crypto.randomUUID())).text).toContain("No events match");
  });

  test("following the advice on a hidden payload shows it", async () => {
    const seenBy = async (outbox) => (await visitor(outbox).get(`?view=event&id=${ids.shipped}`)).text;
    const alone = (...events) => createOutbox({ db: shop.db, events });
    const inApp = (...publishes) => {
      const outbox = createOutbox({ db: shop.db });
      const contexts = [boundedContext("Shop", { description: "Shop", publishes })];
      createApp({ store: postgresStore(shop.db, { tables: [], outbox }), contexts });
      return outbox;
    };
    const changed = (options = {}) => event(OrderPlaced.type, { products: field.array(field.string()) }, options);
    expect(await seenBy(alone())).toMatch(/Hidden.*events in createOutbox/);
    expect(await seenBy(inApp())).toMatch(/Hidden.*publishes in a boundedContext/);
    expect(await seenBy(alone(changed()))).toMatch(/does not fit.*Raise its version and add an upcast/);
    expect(await seenBy(alone(changed({ version: 2, upcast: { 1: () => ({}) } })))).toContain("upcast from version 1");
    const upcast = { 1: ({ product }) => ({ products: [product] }) };
    for (const outbox of [alone(OrderPlaced), inApp(OrderPlaced), alone(changed({ version: 2, upcast }))])
      expect(await seenBy(outbox)).toMatch(/^(?!.*4111).*Payload .*lamp/);
  });

  test("an event shows its context, and its payload without sensitive fields", async () => {
    const page = await shop.get(`?view=event&id=+${ids.shipped.toUpperCase()}`);
    expect(page.text).toMatch(/shop\.ship Handled.*lamp.*\[hidden\].*Actor user:7 Tenant eu/);
    expect(page.html).not.toContain("4111");
  });

  test("an event shows what caused it and what followed", async () => {
    const placed = await shop.get(`?view=event&id=${ids.shipped}`);
    expect(placed.text).toMatch(/order_placed this event .*order_shipped Handled × 2 .*customer_notified Handled/);
    const shipped = await shop.get(placed.linkOf("shop.order_shipped"));
    expect(shipped.text).toMatch(
      /Causes and effects shop\.order_placed .*order_shipped this event .*customer_notified/,
    );
  });

  test("a held event leads to the one that holds it", async () => {
    const held = await shop.get(`?view=event&id=${ids.held}`);
    expect(held.text).toContain("shop.ship Held");
    expect(idsIn(await shop.get(held.linkOf("earlier event")))).toEqual([ids.held, ids.dead]);
  });
});

test("pages keep their filter, forwards and back, and miss nothing", async () => {
  await using shop = await openShop();
  const ids: string[] = [];
  await shop.order("lamp", "other");
  for (let count = 0; count < 101; count++) ids.unshift(await shop.order("lamp", "mine"));
  let page = await shop.get("?view=events&aggregateId=mine");
  const turn = async (to: string) => {
    page = await shop.get(page.linkOf(`${to} page`));
    return idsIn(page);
  };
  expect([idsIn(page), await turn("Next"), await turn("Next")]).toEqual([
    ids.slice(0, 50),
    ids.slice(50, 100),
    ids.slice(100),
  ]);
  expect(page.html).not.toContain("Next page");
  expect([await turn("Previous"), await turn("Previous")]).toEqual([ids.slice(50, 100), ids.slice(0, 50)]);
  expect(page.html).not.toContain("Previous page");
  await turn("Next");
  expect(await turn("First")).toEqual(ids.slice(0, 50));
});

test.each([" padded ", '" padded "', '"quoted"', '"'])("an aggregate's link finds it when its id is %j", async (id) => {
  await using shop = await openShop();
  await shop.order("lamp", "padded");
  const event = await shop.order("lamp", id);
  const link = (await shop.get(`?view=event&id=${event}`)).linkOf('class="aggregate"');
  expect(idsIn(await shop.get(link))).toEqual([event]);
});

test("a payload that is newer than this process asks for a deploy", async () => {
  await using shop = await openShop();
  const id = await shop.order("lamp");
  await shop.db.execute("update vicander.domain_events set version = 2");
  expect((await shop.get(`?view=event&id=${id}`)).text).toMatch(/has version 2.*up to version 1.*deploy/);
});

test("stored and typed text stays text on every page", async () => {
  await using shop = await openShop();
  const markup = `"'><i>x</i>`;
  shop.warehouse.broken.add(markup);
  const id = await shop.order(markup, markup, { actor: markup, tenant: markup, correlationId: markup });
  await shop.outbox.drain();
  const typed = encodeURIComponent(markup);
  for (const link of [
    `?view=events&aggregateId=${typed}`,
    `?view=event&id=${id}`,
    `?view=dead-letters&done=replay&count=${typed}`,
    `?view=dead-letters&handler=${typed}`,
    `?view=confirm&action=replay&of=dead-letters&pick=${id}:shop.ship&back=${typed}`,
    `?view=dead-letters&done=replay&count=1&pick=${id}:shop.ship&tenant=${typed}&trail=${typed}`,
  ]) {
    const { html } = await shop.get(link);
    expect(html).toContain("&gt;&lt;i&gt;x&lt;/i&gt;");
    expect(html).not.toContain("<i>");
  }
});

test("a huge payload is cut short, and says so", async () => {
  await using shop = await openShop();
  const page = await shop.get(`?view=event&id=${await shop.order("x".repeat(500_000))}`);
  expect(page.text).toContain("Cut short at 200,000 characters");
  expect(page.html.length).toBeLessThan(250_000);
});
