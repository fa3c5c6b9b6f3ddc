import { expect, test } from "vitest";
import { openShop, visitor } from "./fixtures/shop.js";

async function twoTenants() {
  const shop = await openShop();
  shop.warehouse.broken = new Set(["tea", "pot"]);
  const ours = await shop.order("tea", "1", { tenant: "acme & co" });
  const theirs = await shop.order("pot", "2", { tenant: "globex" });
  await shop.outbox.drain();
  const dead = async () => (await shop.outbox.deadLetters()).entries.map(({ event }) => event.id);
  return { ...shop, ours, theirs, dead };
}

test("a chosen tenant stays chosen through links, forms and an action", async () => {
  await using shop = await twoTenants();
  const list = await shop.get((await shop.get("?tenant=acme+%26+co")).linkOf("Dead letters"));
  expect(list.html).toContain(shop.ours);
  expect(list.html).not.toContain(shop.theirs);
  for (const [form] of list.html.matchAll(/<form.*?<\/form>/gs))
    expect(form).toContain('name="tenant" value="acme &amp; co"');
  expect((await shop.confirm(list.linkOf("Discard all"))).text).toContain("No dead letters");
  expect(await shop.dead()).toEqual([shop.theirs]);
});

test("a confined visitor can neither see nor change another tenant's events", async () => {
  await using shop = await twoTenants();
  const { get, post } = visitor(shop.outbox, { authorize: () => ({ tenant: "acme & co" }) });
  for (const view of ["events", "dead-letters"]) {
    const { html } = await get(`?view=${view}&tenant=globex`);
    expect(html).toContain(shop.ours);
    expect(html).not.toContain(shop.theirs);
  }
  expect((await get("?tenant=globex")).text).toMatch(/Events 1 stored.*Not counted by tenant/);
  expect((await get(`?view=event&id=${shop.theirs}&tenant=globex`)).status).toBe(404);
  await post(`?action=discard&of=dead-letters&tenant=globex&pick=${shop.theirs}:shop.ship`);
  await post("?action=discard&of=dead-letters&tenant=globex&all=yes");
  expect(await shop.dead()).toEqual([shop.theirs]);
});

test("a confined visitor cannot pause a handler, which serves every tenant", async () => {
  await using shop = await twoTenants();
  const { get, post } = visitor(shop.outbox, { authorize: () => ({ tenant: "globex" }) });
  expect((await get("?view=handler&handler=shop.ship")).html).not.toContain("action=pause");
  const pause = "?view=confirm&action=pause&handler=shop.ship";
  expect([(await get(pause)).status, (await post(pause)).status]).toEqual([403, 403]);
  expect((await shop.outbox.stats()).handlers.filter(({ paused }) => paused)).toEqual([]);
});

test("a list keeps its filters when all tenants are shown again", async () => {
  await using shop = await twoTenants();
  const list = await shop.get("?view=events&state=dead&tenant=globex");
  expect(list.linkOf("Show all tenants")).toBe("?view=events&state=dead");
});

test.each([{ tenant: undefined }, { tenant: " " }, { tenant: "globex", readOnly: true }])(
  "%j may not write",
  async (decision) => {
    await using shop = await twoTenants();
    const { post } = visitor(shop.outbox, { authorize: () => decision });
    expect((await post("?action=discard&of=dead-letters&all=yes")).status).toBe(403);
  },
);
