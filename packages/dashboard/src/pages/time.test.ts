import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { openCheckouts } from "../fixtures/checkouts.js";
import { visitor } from "../fixtures/shop.js";

test("the timers page lists schedules and timers", async () => {
  const { get } = await openCheckouts();
  expect((await get("?view=timers")).text).toMatch(
    /shop\.morning No worker 0 8 \* \* \* UTC Latest is published never in .* shop\.checkout:timeout acme shop\.checkout &lt;1&gt; payment in 1 h/,
  );
  expect((await get("?view=timers&type=other")).text).toContain("No timers match");
});

test("a timer leads to its saga's instance, and is cancelled once", async () => {
  const { outbox, get, confirm, logged } = await openCheckouts();
  const list = await get("?view=timers&aggregateType=shop.checkout");
  expect((await get(list.linkOf("&lt;1&gt;"))).text).toContain("Times out payment");
  const cancel = list.linkOf(">Cancel<");
  expect((await get(cancel)).text).toMatch(/Cancel this timer\?.*cannot be undone.*payment due in 1 h/);
  const zenith = visitor(outbox, { authorize: () => ({ tenant: "zenith" }) });
  expect((await zenith.confirm(cancel)).text).toContain("already fired or been cancelled");

  expect((await confirm(cancel)).text).toMatch(/Cancelled the timer\..*No timers match/);
  expect((await outbox.timers()).entries).toEqual([]);
  expect((await confirm(cancel)).text).toContain("already fired or been cancelled");
  expect(logged).toMatchObject([{ message: "dashboard cancel", fields: { timer: { key: "payment" }, count: 1 } }]);
});

test("the overview shows sagas and relays, and warns of what health does", async () => {
  const { app, db, get } = await openCheckouts();
  await db.execute(sql`update vicander.timers set due_at = now() - interval '5 min'`);
  expect((await app.health()).findings.map(({ code }) => code)).toEqual(["overdue_timers", "stuck_sagas"]);
  const overview = await get("");
  expect(overview.text).toMatch(/shop\.checkout has 1 stuck instance .* A timer or tick is overdue by 5 min/);
  expect(overview.text).toMatch(
    /Handlers .* shop\.digest .* Sagas .* shop\.checkout Stuck .* Relays and inboxes .* shop\.to_warehouse/,
  );
  expect((await get(overview.linkOf(">shop.checkout<"))).text).toMatch(/Stuck .* Its instances .* 1 stuck instance/);
  expect((await get(overview.linkOf("1 stuck instance"))).text).toMatch(/zenith Stuck/);
});

test("a saga's history names the operator", async () => {
  const { outbox } = await openCheckouts();
  const { get, confirm, logged } = visitor(outbox, { actor: () => "ann" });
  const stuck = await get((await get("?view=sagas&state=stuck")).linkOf("&lt;1&gt;"));
  expect((await confirm(stuck.linkOf(">Retry<"))).text).toMatch(/another try.*Retried by ann/);
  expect(logged).toMatchObject([{ message: "dashboard retry", fields: { actor: "ann", tenant: "zenith" } }]);
});

test("an operator finds a stuck instance, reads its timeline, and mends it", async () => {
  const { app, get, post, confirm, logged } = await openCheckouts();
  const all = await get((await get("?")).linkOf("Sagas"));
  expect(all.text).toContain("shop.checkout 0 1 0 1 0");
  const stuck = await get((await get("?view=sagas&state=stuck")).linkOf("&lt;1&gt;"));
  expect(stuck.text).toMatch(/No &lt;b&gt;warehouse.* History Stuck shop\.placed error .* Queued/);
  expect(stuck.html).not.toContain("4111");
  const skipped = await confirm(stuck.linkOf(">Skip<"));
  expect(skipped.text).toContain("Skipped what the instance was stuck on.");
  expect((await get(stuck.linkOf(">Skip<"))).html).toMatch(/with nothing to skip.*<button[^>]* disabled/s);
  expect(skipped.text).toMatch(/Skipped shop\.placed by dashboard .* Unclaimed/);
  expect((await post(stuck.linkOf(">Skip<"))).status).toBe(409);
  expect((await get("?view=sagas&state=unclaimed")).text).toContain("1 unclaimed event");

  const running = await get((await get("?view=sagas&state=running")).linkOf("&lt;1&gt;"));
  expect(running.text).toMatch(/Started shop\.placed .* Times out payment in 1 h/);
  await confirm(running.linkOf("Abort"));
  await app.drain();
  const aborted = await get((await get("?view=sagas&state=aborted")).linkOf("&lt;1&gt;"));
  expect(aborted.text).toMatch(/Aborting operator by dashboard .* Compensated release .* Aborted/);
  expect(logged.map(({ message }) => message)).toEqual(["dashboard skip", "dashboard abort"]);
  const bad = ["sagas&state=odd", "sagas&saga=other", "saga&owner=acme&key=%222", "confirm&action=delete"];
  expect(await Promise.all(bad.map(async (view) => (await get(`?view=${view}`)).status))).toEqual([400, 404, 404, 400]);
});

test("an operator goes to a key of some tenant, and is led to the list when a dismissal ends the instance", async () => {
  const { outbox, get, confirm } = await openCheckouts();
  expect((await get("?view=sagas")).html).toContain("Its tenant");
  expect((await visitor(outbox, { authorize: () => ({ tenant: "acme" }) }).get("?view=sagas")).html).not.toContain(
    "Its tenant",
  );
  expect((await get("?view=saga&key=1")).text).toContain("Name the tenant");
  const stuck = await get(`?view=saga&owner=zenith&key=${encodeURIComponent('" <1> "')}`);
  const skipped = await confirm(stuck.linkOf(">Skip<"));
  expect(await confirm(skipped.linkOf("Dismiss"))).toMatchObject({
    status: 200,
    text: expect.stringContaining("shop.checkout 0 1 0 0 0"),
  });
});

test("a confined visitor reaches no other tenant's instances or timers, and a reader changes nothing", async () => {
  const { outbox, get } = await openCheckouts();
  const acmes = await get((await get("?view=sagas&state=running")).linkOf("&lt;1&gt;"));
  const zenith = visitor(outbox, { authorize: () => ({ tenant: "zenith" }) });
  expect((await zenith.get("?view=sagas")).text).toContain("shop.checkout 0 0 0 1 0");
  expect((await zenith.get("?view=timers")).text).not.toMatch(/payment|morning/);
  expect((await zenith.confirm(acmes.linkOf("Abort"))).text).toContain("Tenant zenith");
  const reader = visitor(outbox, { authorize: () => "read" });
  expect([(await reader.get(acmes.linkOf("Abort"))).status, (await reader.post(acmes.linkOf("Abort"))).status]).toEqual(
    [403, 403],
  );
  expect((await get("?view=sagas&tenant=acme")).text).toContain("shop.checkout 0 1 0 0 0");
});
