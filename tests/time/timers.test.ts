import { eraseTenant, query } from "@vicander/application";
import { aggregate, event, field, handler, now, repository, Timers } from "@vicander/model";
import { advanceTime } from "@vicander/testing";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { BOTH_STORES, DAY, EVERY_STORE, gate, HOUR, MINUTE, SERVERS, useStore } from "../fixtures/stores.js";

const Due = event("test.due", { note: field.string() });
class Order extends aggregate("Order", { placedAt: field.instant().nullable() }) {
  remind(note: string, options: object) {
    return this.operation("remind", { apply: (order) => order.schedule(Due, { note }, options) });
  }
  forget(key: string) {
    return this.operation("forget", { apply: (order) => order.unschedule(key) });
  }
}
const Orders = repository(Order);
const uses = { orders: Orders, timers: Timers };
const source = { aggregateType: "Task", aggregateId: "1" };
const due = (note: string, from = source) => Due.create({ note }, from);
const as = (tenant: string) => ({ context: { tenant } });

function useTimers(kind: string) {
  const store = useStore(kind, { orders: Orders });
  const nodeOf =
    (make) =>
    async (options = {}, react = (..._: unknown[]) => {}) => {
      const fired = [];
      const notes = () => fired.map(({ data }) => data.note);
      const Listener = handler("test.listener", {
        on: [Due],
        mode: "retryable",
        uses,
        backoffMs: () => HOUR,
        async handle(event, bound, delivery) {
          await react(event, bound, delivery);
          fired.push({ ...event, at: delivery.now });
        },
      });
      const node = await make([Listener], options);
      const write = (work, options?) => node.run(uses, work, options);
      const set = (note: string, when: object, options?) =>
        write(({ timers }) => timers.schedule(due(note), { key: note, ...when }), options);
      return { ...node, fired, notes, write, set };
    };
  return { open: nodeOf(store.open), join: nodeOf(store.join) };
}

describe.each(EVERY_STORE)("timers on %s", (kind) => {
  const { open } = useTimers(kind);

  it("fires an aggregate's timer once, not before its time, as an event of that aggregate and call", async () => {
    const { app, write, fired } = await open();
    const order = Order.create({})
      .unwrap()
      .remind("pay", { key: "payment", afterMs: 15 * MINUTE })
      .unwrap();
    const saved = await write(({ orders }) => orders.save(order), { context: { actor: "ada" } });
    const [timer] = await write(({ timers }) => timers.list({ aggregateType: "Order", aggregateId: order.id }));
    await advanceTime(app, 14 * MINUTE);
    expect(fired).toEqual([]);
    await advanceTime(app, MINUTE);
    await write(({ orders }) => orders.save(saved));
    await advanceTime(app, 30 * DAY);
    const expected = { id: timer.eventId, aggregateId: order.id, occurredAt: timer.dueAt, context: { actor: "ada" } };
    expect(fired).toMatchObject([expected]);
  });

  it("replaces by key, cancels, and drops a deleted aggregate's timers", async () => {
    const { app, write, notes } = await open();
    const remind = (order, key, note = key) => order.remind(note, { key, afterMs: HOUR }).unwrap();
    const fresh = () => Order.create({}).unwrap();
    await write(async ({ orders }) => {
      const kept = await orders.save(remind(remind(fresh(), "a", "first"), "b"));
      await orders.save(remind(kept, "a", "second").forget("b").unwrap().forget("never set").unwrap());
      await orders.delete(await orders.save(remind(fresh(), "a", "deleted")));
    });
    await advanceTime(app, DAY);
    expect(notes()).toEqual(["second"]);
  });

  it("sets and cancels nothing in a transaction that rolls back", async () => {
    const { app, write, set, notes } = await open();
    await set("kept", { afterMs: HOUR });
    const failing = write(async ({ timers }) => {
      await timers.unscheduleAll(source);
      await timers.schedule(due("undone"), { key: "undone", afterMs: 0 });
      throw new Error("no");
    });
    await expect(failing).rejects.toThrow("no");
    await advanceTime(app, DAY);
    expect(notes()).toEqual(["kept"]);
  });

  it("fires in the order of their times, and a time that has passed at once", async () => {
    const { app, set, write, notes } = await open();
    await set("third", { at: new Date(Date.now() + 2 * DAY) });
    await set("second", { afterMs: DAY });
    await set("cancelled", { afterMs: DAY });
    await set("first", { at: "2020-01-01T00:00:00+01:00" });
    await write(({ timers }) => timers.unschedule({ ...source, key: "cancelled" }));
    await app.drain();
    expect(notes()).toEqual(["first"]);
    await advanceTime(app, 3 * DAY);
    expect(notes()).toEqual(["first", "second", "third"]);
  });

  it("moves models, use cases, handlers, timers and backoffs together, and no other app's clock", async () => {
    const { app, write, set, fired } = await open({}, ({ data }, { timers }, { attempt }) => {
      if (data.note === "flaky" && attempt === 1) throw new Error("once");
      if (data.note === "daily") return timers.schedule(due("daily"), { key: "daily", afterMs: DAY });
    });
    const began = Date.now();
    const hoursAt = (instant: string) => Math.round((Date.parse(instant) - began) / HOUR);
    await set("daily", { afterMs: DAY });
    await set("flaky", { afterMs: 2 * HOUR });
    await advanceTime(app, 40 * DAY + HOUR);
    expect(fired.map(({ at }) => hoursAt(at))).toEqual([3, ...Array.from({ length: 40 }, (_, day) => 24 * (day + 1))]);
    const seen = await write((_, call) => [call.now, Order.create({}).unwrap().createdAt]);
    expect([...seen, now()].map(hoursAt)).toEqual([961, 961, 0]);
  });

  it("keeps tenants' timers apart, and erases one tenant's", async () => {
    const { app, set, write, fired } = await open();
    for (const tenant of ["acme", "zenith", "gone"]) await set("same", { afterMs: HOUR }, as(tenant));
    await write(({ timers }) => timers.unscheduleAll(source), as("acme"));
    expect(await write(({ timers }) => timers.list(source), as("acme"))).toEqual([]);
    expect(await eraseTenant(app, "gone")).toMatchObject({ timers: 1 });
    await advanceTime(app, DAY);
    expect(fired.map(({ context }) => context.tenant)).toEqual(["zenith"]);
  });

  it("wakes a started node that polls rarely", async () => {
    const { app, set, notes } = await open({ outbox: { pollIntervalMs: HOUR } });
    await app.start();
    await set("soon", { afterMs: 30 });
    await expect.poll(notes).toEqual(["soon"]);
  });

  it("reports a timer that no worker fires", async () => {
    const { app, set, findings } = await open({ health: { maxTimerDelayMs: 0 } });
    await set("later", { afterMs: HOUR });
    expect(await findings()).toEqual([]);
    await set("now", { afterMs: 0 });
    await expect.poll(findings).toEqual(["overdue_timers"]);
    await app.drain();
    expect(await findings()).toEqual([]);
  });
});

describe.each(BOTH_STORES)("timers beside an open transaction on %s", (kind) => {
  const { open } = useTimers(kind);

  it.each([
    ["wins if it commits", false, ["other"]],
    ["counts for nothing if it rolls back", true, ["other", "raced"]],
  ])("a cancel that is under way when the timer comes due %s", async (_, fails, expected) => {
    const { app, write, set, notes } = await open();
    await set("raced", { afterMs: 0 });
    const held = gate();
    const cancelling = write(async ({ timers }) => {
      await timers.unschedule({ ...source, key: "raced" });
      await held.pass();
      if (fails) throw new Error("no");
    }).catch(() => {});
    await held.reached;
    await write(({ timers }) =>
      timers.schedule(due("other", { ...source, aggregateId: "2" }), { key: "k", afterMs: 0 }),
    );
    await app.start();
    await expect.poll(notes).toEqual(["other"]);
    await expect(advanceTime(app, 1)).rejects.toThrow("a timer stays due");
    held.open();
    await cancelling;
    await app.drain();
    await expect.poll(notes).toEqual(expected);
  });
});

describe("mistakes with timers", () => {
  const store = useStore("memory", { orders: Orders });

  it.each([
    [{ key: "k" }, "needs either at or afterMs"],
    [{ key: "k", afterMs: 1, at: new Date() }, "and not both"],
    [{ key: "", afterMs: 1 }, "key"],
    [{ key: "k", afterMs: -1 }, "afterMs"],
    [{ key: "k", at: "2027-01-01 08:00" }, "at"],
  ])("refuses %j", async (options, message) => {
    const { run } = await store.open([]);
    await expect(run(uses, ({ timers }) => timers.schedule(due(""), options))).rejects.toThrow(message);
    expect(() => Order.create({}).unwrap().remind("", options).unwrap()).toThrow(message);
  });

  it("refuses a timer that a sync handler would miss, a timer in a query, and endless timers with no wait", async () => {
    const set = ({ timers }) => timers.schedule(due(""), { key: "k", afterMs: 0 });
    const sync = await store.open([handler("test.sync", { on: [Due], mode: "sync", handle() {} })]);
    await expect(sync.run(uses, set)).rejects.toThrow("would never reach it");
    const Again = handler("test.again", {
      on: [Due],
      mode: "retryable",
      maxRetries: 0,
      uses,
      handle: (_, bound) => set(bound),
    });
    const { app, run, findings } = await store.open([Again]);
    const Read = query("Read", { description: "Read", input: {}, uses, execute: (_, bound) => set(bound) });
    await expect(app.run(Read, {})).rejects.toMatchObject({ code: "read_only" });
    await run(uses, set);
    await app.drain();
    expect(await findings()).toEqual(["dead_letters"]);
    await expect(advanceTime(app, -1)).rejects.toThrow("ms must be a whole number");
  });
});

describe.each(SERVERS)("timers in the outbox on %s", (kind) => {
  const { open, join } = useTimers(kind);

  it("fires each of many timers once, with several workers", async () => {
    const nodes = [await open(), await join(), await join()];
    const notes = Array.from({ length: 450 }, (_, n) => String(n));
    await nodes[0].write(async ({ timers }) => {
      for (const note of notes)
        await timers.schedule(due(note, { ...source, aggregateId: `${note % 40}` }), { key: note, afterMs: 0 });
    });
    await Promise.all(nodes.map(({ app }) => app.start()));
    await expect.poll(() => nodes.flatMap((node) => node.notes()).sort()).toEqual(notes.sort());
  });

  it.each([false, true])(
    "fires past a held aggregate's many timers, and then those in order (pruned: %s)",
    async (pruned) => {
      const { app, db, write, notes } = await open();
      const held = Array.from({ length: 450 }, (_, n) => String(n));
      const at = new Date(Date.now() + HOUR);
      await write(async ({ timers }) => {
        for (const note of held) await timers.schedule(due(note), { key: note, at });
        for (const note of ["a", "b"])
          await timers.schedule(due(note, { ...source, aggregateId: "2" }), { key: note, at });
      });
      if (pruned) await db.execute(sql`delete from vicander.stream_locks`);
      await db.execute(sql`update vicander.timers set due_at = now()`);
      const holding = gate();
      const holder = write(async ({ timers }) => {
        await timers.schedule(due("later"), { key: "later", afterMs: DAY });
        await holding.pass();
      });
      await holding.reached;
      await app.start();
      await expect.poll(notes).toEqual(["a", "b"]);
      holding.open();
      await holder;
      await expect.poll(notes).toEqual(["a", "b", ...held]);
    },
  );

  it("fires a timer whose stream's lock has been pruned", async () => {
    const { app, db, set, notes } = await open();
    await set("kept", { afterMs: HOUR });
    await db.execute(sql`delete from vicander.stream_locks`);
    await advanceTime(app, HOUR);
    expect(notes()).toEqual(["kept"]);
  });

  it("lets an operator page through timers, cancel one, and erase an aggregate's", async () => {
    const { outbox, set } = await open();
    const at = new Date(Date.now() + DAY);
    for (const note of ["a", "b", "c"]) await set(note, { at }, as("acme"));
    await set("first", { afterMs: HOUR }, as("zenith"));
    const keys = async (filter = {}) => (await outbox.timers(filter)).entries.map(({ key }) => key);
    const page = await outbox.timers({ limit: 2 });
    expect(page.entries.map(({ key }) => key)).toEqual(["first", "a"]);
    expect(await keys({ after: page.nextCursor })).toEqual(["b", "c"]);
    expect(await keys({ tenant: "zenith", type: Due.type, ...source })).toEqual(["first"]);
    await expect(outbox.timers({ after: "1'" })).rejects.toMatchObject({ code: "validation_failed" });
    const { id } = page.entries[0];
    expect(await outbox.cancelTimer({ id, tenant: "acme" })).toEqual({ count: 0 });
    expect(await outbox.cancelTimer({ id })).toEqual({ count: 1 });
    expect(await outbox.erase(source)).toMatchObject({ timers: 3 });
    expect(await keys()).toEqual([]);
  });
});
