import { command, createApp, Events } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { event, field, handler, saga, schedule } from "@vicander/saga";
import { testDatabase } from "@vicander/testing/postgres";
import { expect, onTestFinished, test } from "vitest";
import { recordingLogger, visitor } from "../fixtures/shop.js";

const Placed = event("shop.placed", { fails: field.boolean(), card: field.string().sensitive() });
const Morning = schedule("shop.morning", { cron: "0 8 * * *" });
const release = command("Release", { description: "Release", input: {}, execute() {} });
const Checkout = saga(
  "shop.checkout",
  { id: field.string() },
  { key: "id", uses: { release }, maxRetries: 0, tenant: true },
)
  .startOn(Placed, ({ data }, saga) => {
    if (data.fails) throw new Error("No <b>warehouse</b>");
    saga.compensateWith("release", {}).timeout("payment", { afterMs: 7_200_000 });
  })
  .onTimeout("payment", (saga) => saga.abort("unpaid"));
const tables = [table("checkouts", Checkout)];

/** Acme's order " <1> " is running, and Zenith's of the same key is stuck. */
async function openCheckouts() {
  const { db, close } = await testDatabase({ tables });
  const outbox = createOutbox({ db });
  const handlers = [Checkout, handler("shop.digest", { on: [Morning], mode: "retryable", handle() {} })];
  const app = createApp({ store: postgresStore(db, { tables, outbox }), handlers, logger: recordingLogger() });
  onTestFinished(() => app.stop().then(close));
  const execute = ({ fails }, { events }) =>
    events.publish(Placed.create({ fails, card: "4111-secret" }, { aggregateType: "Order", aggregateId: " <1> " }));
  const Place = command("Place", {
    description: "Place",
    input: { fails: field.boolean() },
    uses: { events: Events },
    execute,
  });
  for (const tenant of ["acme", "zenith"])
    await app.run(Place, { fails: tenant === "zenith" }, { context: { tenant } });
  await app.drain();
  return { app, outbox, ...visitor(outbox) };
}

test("the timers page lists schedules and timers", async () => {
  const { get } = await openCheckouts();
  expect((await get("?view=timers")).text).toMatch(
    /shop\.morning No worker 0 8 \* \* \* UTC latest never in .* shop\.checkout:timeout shop\.checkout &lt;1&gt; payment in 1 h/,
  );
  expect((await get("?view=timers&type=other")).text).toContain("No timers");
});

test("an operator finds a stuck instance, reads its timeline, and mends it", async () => {
  const { app, get, post, confirm, logged } = await openCheckouts();
  const all = await get((await get("?")).linkOf("Sagas"));
  expect(all.text).toContain("shop.checkout 0 1 0 1 0");
  const stuck = await get((await get("?view=sagas&state=stuck")).linkOf("&lt;1&gt;"));
  expect(stuck.text).toMatch(/No &lt;b&gt;warehouse.* History Stuck shop\.placed error .* Queued/);
  expect(stuck.html).not.toContain("4111");
  const skipped = await confirm(stuck.linkOf("Skip"));
  expect(skipped.text).toMatch(/Skipped shop\.placed by dashboard .* Unclaimed/);
  expect((await post(stuck.linkOf("Skip"))).status).toBe(409);
  expect((await get("?view=sagas&state=unclaimed")).text).toContain("1 unclaimed event");

  const running = await get((await get("?view=sagas&state=running")).linkOf("&lt;1&gt;"));
  expect(running.text).toMatch(/Started shop\.placed .* Times out payment in 1 h/);
  await confirm(running.linkOf("Abort"));
  await app.drain();
  const aborted = await get((await get("?view=sagas&state=aborted")).linkOf("&lt;1&gt;"));
  expect(aborted.text).toMatch(/Aborting operator by dashboard .* Compensated release .* Aborted/);
  expect(logged.map(({ message }) => message)).toEqual(["dashboard skip", "dashboard abort"]);
  const bad = ["sagas&state=odd", "sagas&saga=other", "saga&owner=acme&key=%222", "saga-action&action=delete"];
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
  const skipped = await confirm(stuck.linkOf("Skip"));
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
