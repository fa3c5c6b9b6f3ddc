import { advanceTime } from "@vicander/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BOTH_STORES, gate, HOUR, MINUTE, SERVERS } from "../fixtures/stores.js";
import { Checkout, checkout, EVENTS, hooks, Placed, useShop } from "./fixtures/checkout.js";

const permutations = (items: string[]): string[][] =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

/** The checkout's rules, without queues or transactions. "wait" is 35 minutes: one passes the first timeout, and two both. */
function predict(happenings: string[]) {
  const start = happenings.indexOf("place");
  const early = happenings.slice(0, start).filter((name) => name !== "wait");
  const seen = new Set<string>();
  let [status, waits] = ["running", 0];
  for (const name of [...early, ...happenings.slice(start + 1), "wait", "wait"]) {
    if (status !== "running") break;
    seen.add(name);
    if (name === "wait") waits++;
    if (name === "cancel" || waits >= (seen.has("pay") ? 2 : 1)) status = "aborted";
    else if (seen.has("pay") && seen.has("pack")) status = "completed";
  }
  const net =
    status === "completed"
      ? ["book", "reserve", "ship"]
      : ["refund", "release", "reserve", ...(seen.has("pay") ? ["book"] : [])];
  return { status, journal: net.sort() };
}

describe.each(BOTH_STORES)("a saga's events and timeouts on %s", (kind) => {
  const { open } = useShop(kind);

  /** Runs one order for each list, side by side. Time is shared, so every list waits twice. */
  async function play(shop, lists: string[][], afterEach: () => Promise<unknown>) {
    const phases = lists.map((list) =>
      list
        .join(" ")
        .split("wait")
        .map((phase) => phase.split(" ").filter(Boolean)),
    );
    for (let phase = 0; phase < 3; phase++) {
      for (let step = 0; phases.some((each) => each[phase][step]); step++) {
        for (const [order, each] of phases.entries())
          if (each[phase][step]) await shop.publish(EVENTS[each[phase][step]](`${order}`));
        await afterEach();
      }
      await advanceTime(shop.app, phase < 2 ? 35 * MINUTE : 2 * HOUR);
    }
    const outcomes = [];
    for (const order of lists.keys()) {
      outcomes.push({
        status: (await shop.instances.inspect(`${order}`)).status,
        journal: (await shop.journal(`${order}`)).sort(),
      });
    }
    return outcomes;
  }

  it("end as the rules say, in every order", async () => {
    const all = permutations(["place", "pay", "pack", "wait", "wait"]);
    const lists = [...new Map(all.map((list) => [String(list), list])).values()];
    const shop = await open();
    expect(await play(shop, lists, () => shop.app.drain())).toEqual(lists.map(predict));
    expect(new Set(lists.map((list) => predict(list).status))).toEqual(new Set(["completed", "aborted"]));
  });

  it("end completed or wholly compensated, with repeats, failures and deliveries in any order", async () => {
    const happenings = fc
      .subarray(["place", "cancel", "pack"])
      .map((extra) => ["place", "pay", "pack", "wait", "wait", ...extra])
      .chain((list) => fc.shuffledSubarray(list, { minLength: list.length }));
    const lists = fc.sample(happenings, { seed: 17, numRuns: kind === "memory" ? 150 : 40 });
    const coin = fc.sample(fc.nat(9), { seed: 18, numRuns: 997 });
    let flips = 0;
    const flip = () => coin[flips++ % coin.length];
    const shop = await open(checkout({ maxRetries: 20 }));
    for (const name of ["reserve", "release", "book", "refund", "ship"])
      hooks[name] = () => flip() < 2 && Promise.reject(new Error("flaky"));
    const outcomes = await play(shop, lists, async () => flip() < 5 && shop.app.drain());
    const allowed = [
      "completed book,reserve,ship",
      "aborted book,refund,release,reserve",
      "aborted refund,release,reserve",
    ];
    expect(new Set(outcomes.map(({ status, journal }) => `${status} ${journal}`))).toEqual(new Set(allowed));
  });
});

describe.each(SERVERS)("races for an instance on %s", (kind) => {
  const { open, join } = useShop(kind);
  const waitsForLock = async ({ db }) =>
    (await db.execute("select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()"))
      .length > 0;

  async function bringPaymentTimeoutForward({ db }) {
    await db.execute("update vicander.timers set due_at = now() where key = 'payment'");
  }

  it("a payment whose step is running when the timeout fires wins, and the timeout does nothing", async () => {
    const shop = await open(Checkout, { outbox: { pollIntervalMs: 20 } });
    await shop.happen("1", ["place", "pack"]);
    const held = gate();
    hooks.book = held.pass;
    await shop.app.start();
    await shop.publish(EVENTS.pay("1"));
    await held.reached;
    await bringPaymentTimeoutForward(shop);
    await expect.poll(() => waitsForLock(shop)).toBe(true);
    held.open();
    await expect.poll(async () => (await shop.app.health()).handlers[0].pending).toBe(0);
    expect(await shop.journal("1")).toEqual(["reserve", "book", "ship"]);
  });

  it("a payment that comes while the timeout's compensation is running is refunded", async () => {
    const shop = await open(Checkout, { outbox: { pollIntervalMs: 20 } });
    await shop.happen("1", ["place", "pack"]);
    const held = gate();
    hooks.release = held.pass;
    await shop.app.start();
    await bringPaymentTimeoutForward(shop);
    await held.reached;
    await shop.publish(EVENTS.pay("1"));
    await expect.poll(() => waitsForLock(shop)).toBe(true);
    held.open();
    await expect.poll(() => shop.journal("1")).toEqual(["reserve", "release", "refund"]);
  });

  it("an event and a second start that come during the start wait for it", async () => {
    const shop = await open();
    const held = gate();
    hooks.reserve = held.pass;
    await Promise.all([shop, join()].map(({ app }) => app.start()));
    await shop.publish(EVENTS.place("1"));
    await held.reached;
    for (const name of ["pay", "pack"]) await shop.publish(EVENTS[name]("1"));
    await shop.publish(Placed.create({}, { aggregateType: "Quote", aggregateId: "1" }));
    await expect.poll(() => waitsForLock(shop)).toBe(true);
    held.open();
    await expect.poll(async () => (await shop.app.health()).handlers[0].pending).toBe(0);
    expect(await shop.journal("1")).toEqual(["reserve", "book", "ship"]);
  });
});
