import { command, createApp, Events } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { event, field, handler, saga, schedule } from "@vicander/saga";
import { expect, test } from "vitest";
import { createProject, useDatabase } from "../fixtures/harness.js";
import { silent } from "../fixtures/shop.js";

const database = useDatabase();
const Placed = event("shop.placed", { fails: field.boolean() });
const Noted = event("shop.noted");
const Morning = schedule("shop.morning", { cron: "0 8 * * *", timeZone: "Europe/Oslo" });
const release = command("Release", { description: "Release", input: {}, execute() {} });
const Checkout = saga("shop.checkout", { id: field.string() }, { key: "id", uses: { release }, maxRetries: 0 })
  .startOn(Placed, ({ data }, saga) => {
    if (data.fails) throw new Error("No \u001b[31mwarehouse");
    saga.compensateWith("release", {}).timeout("payment", { afterMs: 3_600_000 });
  })
  .on(Noted, () => {})
  .onTimeout("payment", (saga) => saga.abort("unpaid"));
const tables = [table("checkouts", Checkout)];

async function projectWith(orders: Record<string, boolean>) {
  const project = await createProject(database);
  const { db } = database;
  const open = () => {
    const outbox = createOutbox({ db });
    const handlers = [Checkout, handler("shop.digest", { on: [Morning], mode: "retryable", handle() {} })];
    return { db, outbox, app: createApp({ store: postgresStore(db, { tables, outbox }), handlers, logger: silent }) };
  };
  project.config.open = open;
  await project.succeed("gen", "outbox-migration");
  await project.evolve(tables);
  const placed = Object.entries(orders).map(([aggregateId, fails]) =>
    Placed.create({ fails }, { aggregateType: "Order", aggregateId }),
  );
  await using app = open().app;
  const execute = (_, { events }) => events.publish(...placed);
  await app.run(command("Place", { description: "Place", input: {}, uses: { events: Events }, execute }), {});
  const say = async (...args: string[]) => (await project.succeed(...args)).stdout;
  return { ...project, say, json: async (...args: string[]) => JSON.parse(await say(...args, "--json")) };
}

test("vic timers lists timers and schedules, and cancels a timer", async () => {
  const { say, json, vic } = await projectWith({ 1: false, 2: false });
  expect([await say("timers", "list"), await say("timers", "schedules")]).toEqual([
    "There are no timers.\n",
    "No worker has run a schedule.\n",
  ]);
  await say("worker", "--once");
  expect(await say("timers", "schedules")).toMatch(
    /shop\.morning +0 8 \* \* \* +Europe\/Oslo +latest +- +\S+T0[67]:00:00Z +none/,
  );
  expect(await say("timers", "list", "--aggregate-id", "2")).toMatch(
    /KEY\n.* shop\.checkout:timeout +shop\.checkout 2 +payment\n$/,
  );
  expect((await vic("timers", "list", "--limit", "1")).stderr).toContain("Add --after");
  const [{ id }] = (await json("timers", "list")).entries;
  expect(await say("timers", "cancel", id.toUpperCase())).toBe("Cancelled.\n");
  expect(await vic("timers", "cancel", id)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("may have fired"),
  });
  expect((await json("timers", "list")).entries).toHaveLength(1);
});

test("vic saga shows instances, mends them, and draws the saga", async () => {
  const { say, json, vic } = await projectWith({ fine: false, broken: true });
  expect(await say("saga", "list", "shop.checkout")).toBe("There are no such instances.\n");
  await say("worker", "--once");
  expect(await say("saga", "stats")).toMatch(/shop\.checkout +0 +1 +0 +1 +0/);
  expect(await vic("health")).toMatchObject({ code: 1, stdout: expect.stringContaining("vic saga retry") });
  expect(await say("saga", "list", "shop.checkout", "--status", "stuck")).toMatch(/UPDATED AT\nbroken +- +stuck .*\n$/);
  expect((await vic("saga", "list", "shop.checkout", "--limit", "1")).stderr).toContain("Add --after");
  expect(await say("saga", "inspect", "shop.checkout", "broken")).toMatch(
    /No \\u001b\[31mwarehouse\nQueued: shop\.placed/,
  );
  expect(await say("saga", "inspect", "shop.checkout", "fine")).toMatch(
    /Timeout: payment at .*\nCompensations: release\n/,
  );

  await say("saga", "skip", "shop.checkout", "broken");
  expect(await say("saga", "inspect", "shop.checkout", "broken")).toContain("Unclaimed: shop.placed");
  expect(await say("saga", "abort", "shop.checkout", "fine", "--reason", "fraud", "--actor", "ada")).toContain(
    "compensating",
  );
  await say("worker", "--once");
  expect(await say("saga", "inspect", "shop.checkout", "fine")).toMatch(
    /is aborted \(fraud\).*aborting +fraud +- +ada/s,
  );
  await json("saga", "dismiss", "shop.checkout", "broken");
  expect(await vic("saga", "inspect", "shop.checkout", "broken")).toMatchObject({ code: 1 });
  expect((await vic("saga", "retry", "shop.chekout", "1")).stderr).toContain('Did you mean "shop.checkout"');
  expect(await say("saga", "diagram", "shop.checkout")).toContain("running --> step: timeout payment");
  await say("drift");
  await say("check-data");
});
