import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openShop } from "../fixtures/shop.js";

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

test("pages keep their filter, and miss nothing", async () => {
  await using shop = await openShop();
  const ids: string[] = [];
  await shop.order("lamp", "other");
  for (let count = 0; count < 51; count++) ids.unshift(await shop.order("lamp", "mine"));
  const first = await shop.get("?view=events&aggregateId=mine");
  const second = await shop.get(first.linkOf("Next page"));
  expect([idsIn(first), idsIn(second)]).toEqual([ids.slice(0, 50), ids.slice(50)]);
  expect(second.text).not.toContain("Next page");
  expect(idsIn(await shop.get(second.linkOf("First page")))).toEqual(idsIn(first));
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
