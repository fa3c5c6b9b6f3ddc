import { eraseTenant } from "@vicander/application";
import { advanceTime } from "@vicander/testing";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { DAY, EVERY_STORE, MINUTE } from "../fixtures/stores.js";
import {
  Checkout,
  checkout,
  crash,
  EVENTS,
  hooks,
  Paid,
  refuse,
  TenantCheckout,
  useShop,
} from "./fixtures/checkout.js";

describe.each(EVERY_STORE)("a saga on %s", (kind) => {
  const { open } = useShop(kind);

  it("runs its steps, and tells queries and listeners how it stands", async () => {
    const { app, happen, journal, run, instances, findings } = await open();
    const statuses = [];
    app.on("saga", ({ status }) => statuses.push(status));
    await happen("1", ["place", "pay"]);
    expect(await instances.inspect("1")).toMatchObject({
      status: "running",
      state: { orderId: "1", paid: true, packed: false, card: expect.not.stringContaining("4111") },
      timeouts: [{ name: "packing" }],
      compensations: ["refund", "release"],
    });
    await happen("1", ["pack"]);
    await advanceTime(app, DAY);
    expect(await journal("1")).toEqual(["reserve", "book", "ship"]);
    const read = await run({ checkouts: Checkout }, ({ checkouts }) =>
      checkouts.list({ filter: { status: "completed" } }),
    );
    expect(read.map(Object.keys)).toEqual([["key", "status", "state", "reason", "createdAt", "updatedAt"]]);
    expect(read[0].state.card).toBe("4111-secret");
    expect(statuses).toEqual(["running", "completed"]);
    expect(await findings()).toEqual([]);
  });

  it("compensates in reverse at a timeout, and refunds a payment that comes after the end", async () => {
    const { app, happen, journal, instances, history } = await open();
    await happen("paid", ["place", "pay"]);
    await happen("unpaid", ["place"]);
    await advanceTime(app, 61 * MINUTE);
    await happen("unpaid", ["pay"]);
    expect(await journal("paid")).toEqual(["reserve", "book", "refund", "release"]);
    expect(await journal("unpaid")).toEqual(["reserve", "release", "refund"]);
    expect((await instances.list()).entries).toMatchObject([
      { status: "aborted", reason: "unpaid" },
      { reason: "unpacked" },
    ]);
    expect(await history("unpaid")).toEqual(["started", "timed_out", "aborting", "compensated", "aborted", "late"]);
  });

  it("keeps events that come before the start, and applies them after it in their order", async () => {
    const { happen, journal, instances, history } = await open();
    await happen("1", ["pack", "pay"]);
    expect(await instances.stats()).toMatchObject({ waiting: 1, running: 0 });
    await happen("1", ["place"]);
    expect(await journal("1")).toEqual(["reserve", "book", "ship"]);
    expect(await history("1")).toEqual(["early", "early", "started", "applied", "applied", "completed"]);
  });

  it("shows an event that never finds its start to an operator, unless it may be dropped", async () => {
    const { app, happen, instances, findings } = await open();
    await happen("paid", ["pay"]);
    await happen("packed", ["pack"]);
    await advanceTime(app, 6 * DAY);
    expect(await findings()).toEqual([]);
    await advanceTime(app, DAY);
    expect((await instances.list({ unclaimed: true })).entries).toMatchObject([{ key: "paid", unclaimed: 1 }]);
    expect(JSON.stringify(await instances.inspect("paid"))).not.toContain("4111");
    expect(await findings()).toEqual(["unclaimed_events"]);
    await instances.dismiss("paid");
    expect((await instances.list()).entries).toEqual([]);
  });

  it("undoes a step that meets a business error, aborts, and hands its event to onLate or an operator", async () => {
    const { happen, journal, instances } = await open();
    hooks.ship = refuse("no_carrier");
    await happen("1", ["place", "pack", "pay"]);
    expect(await journal("1")).toEqual(["reserve", "refund", "release"]);
    hooks.reserve = refuse("sold_out");
    await happen("2", ["place"]);
    expect(await journal("2")).toEqual([]);
    expect((await instances.list()).entries).toMatchObject([
      { status: "aborted", reason: "sold_out", unclaimed: 1 },
      { status: "aborted", reason: "no_carrier", unclaimed: 0 },
    ]);
  });

  it("ignores a second start, also after retention, when a payment is still refunded", async () => {
    const { app, happen, journal, instances } = await open();
    await happen("1", ["place", "place", "cancel", "place"]);
    await advanceTime(app, 30 * DAY);
    expect(await instances.inspect("1")).toMatchObject({
      status: "aborted",
      state: null,
      history: [{ kind: "forgotten" }],
    });
    await happen("1", ["place", "pay"]);
    expect(await journal("1")).toEqual(["reserve", "release", "refund"]);
    expect(await instances.inspect("1")).toMatchObject({ unclaimed: 0 });
  });

  it("is stuck once a step has had its retries, holds what follows, and goes on at a retry", async () => {
    const { app, happen, journal, instances, findings, logs } = await open();
    hooks.book = crash;
    await happen("1", ["place", "pay", "pack"]);
    await advanceTime(app, DAY);
    expect(await instances.inspect("1")).toMatchObject({
      status: "stuck",
      error: expect.stringContaining("warehouse is down"),
    });
    expect([await findings(), logs.at(-1)]).toEqual([["stuck_sagas"], expect.any(String)]);
    expect(logs).toContain("saga stuck");
    hooks.book = undefined;
    await instances.retry("1", { actor: "ada" });
    await app.drain();
    expect(await journal("1")).toEqual(["reserve", "book", "ship"]);
    expect((await instances.inspect("1")).history).toContainEqual(
      expect.objectContaining({ kind: "retried", actor: "ada" }),
    );
    await expect(instances.retry("1")).rejects.toMatchObject({ code: "wrong_saga_status" });
  });

  it("is stuck on a compensation that is refused, still refunds, and lets an operator skip it", async () => {
    const { app, happen, journal, instances } = await open();
    hooks.release = refuse("no_such_stock");
    await happen("1", ["place", "cancel", "pay"]);
    expect(await instances.inspect("1")).toMatchObject({ status: "stuck", compensations: ["release"] });
    expect(await journal("1")).toEqual(["reserve", "refund"]);
    expect(await instances.skip("1")).toMatchObject({ status: "aborted" });
    await app.drain();
    await expect(instances.abort("1")).rejects.toMatchObject({ code: "wrong_saga_status" });
  });

  it("lets an operator abort an instance, and keeps an event whose onLate fails until it is retried", async () => {
    const { app, happen, journal, instances } = await open();
    hooks.book = hooks.refund = crash;
    await happen("1", ["place", "pay"]);
    await instances.abort("1", { reason: "fraud" });
    await app.drain();
    expect(await instances.inspect("1")).toMatchObject({
      status: "aborted",
      reason: "fraud",
      events: [{ problem: expect.stringContaining("onLate failed") }],
    });
    hooks.refund = undefined;
    await instances.retry("1");
    await app.drain();
    expect(await journal("1")).toEqual(["reserve", "release", "refund"]);
    await expect(instances.abort("2")).rejects.toMatchObject({ code: "not_found" });
  });

  it("retries a business error that retryOn lists, and is stuck on a step that outlasts its time", async () => {
    const { happen, journal, instances } = await open(
      checkout({ retryOn: ["not_yet"], timeoutMs: 500, maxRetries: 0 }),
    );
    hooks.reserve = refuse("not_yet");
    await happen("1", ["place"]);
    hooks.reserve = () => new Promise(() => {});
    await happen("2", ["place"]);
    const [second, first] = await Promise.all(["2", "1"].map((key) => instances.inspect(key)));
    expect([first.history, second.history]).toMatchObject([
      [{ kind: "stuck", code: "not_yet" }],
      [{ kind: "stuck", code: "attempts_exhausted" }],
    ]);
    expect(await instances.skip("1")).toMatchObject({ status: "waiting", unclaimed: 1 });
    expect(await journal("2")).toEqual([]);
  });

  it("gives each tenant its own instances, and erases one tenant's", async () => {
    const { app, happen, instances, publish } = await open(TenantCheckout);
    const as = (tenant: string) => ({ context: { tenant } });
    await happen("1", ["place", "pay", "pack"], as("acme"));
    await happen("1", ["place"], as("zenith"));
    await happen("1", ["place"], as("gone"));
    expect(await eraseTenant(app, "gone")).toMatchObject({ timers: 2, rows: { "shop.tenant_checkout": 1 } });
    await advanceTime(app, DAY);
    const listed = async (filter = {}) =>
      (await instances.list(filter)).entries.map(({ tenant, status }) => `${tenant} ${status}`);
    expect(await listed()).toEqual(["zenith aborted", "acme completed"]);
    expect(await listed({ tenant: "acme" })).toEqual(["acme completed"]);
    await expect(instances.inspect("1")).rejects.toMatchObject({ code: "no_tenant" });
    await publish(EVENTS.place("1"));
    await app.drain();
    expect((await app.health()).handlers).toMatchObject([{ rejections: 1 }]);
  });

  it("erases the events that an instance holds only when told to drop them", async () => {
    const { app, db, outbox, happen, instances } = await open();
    await happen("1", ["pay"], { context: { tenant: "acme" } });
    await happen("2", ["pay"]);
    await expect(eraseTenant(app, "acme")).rejects.toMatchObject({ code: "deliveries_unfinished" });
    expect(await eraseTenant(app, "acme", { dropUnfinished: true })).toMatchObject({ deliveries: 1 });
    expect((await instances.list()).entries).toMatchObject([{ key: "2" }]);
    expect((await instances.list({ tenant: "acme" })).entries).toEqual([]);
    if (!outbox) return;
    const payment = { aggregateType: "Payment", aggregateId: "pay-2" };
    await expect(outbox.erase(payment)).rejects.toMatchObject({ code: "deliveries_unfinished" });
    expect(await outbox.erase({ ...payment, dropUnfinished: true })).toMatchObject({ events: 1, deliveries: 1 });
    expect(JSON.stringify(await db.execute(sql`select * from checkouts`))).not.toContain("4111");
  });

  it("passes over an event with no key, and rejects one with a bad key", async () => {
    const { app, publish, instances } = await open();
    for (const orderId of [null, "x".repeat(600)])
      await publish(Paid.create({ orderId, card: "" }, { aggregateType: "P", aggregateId: "1" }));
    await app.drain();
    expect((await instances.list()).entries).toEqual([]);
    expect((await app.health()).handlers).toMatchObject([{ rejections: 1, pending: 0 }]);
  });
});
