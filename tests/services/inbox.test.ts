import { eraseTenant } from "@vicander/application";
import { createDashboard } from "@vicander/dashboard";
import { brokerUnavailable, Events, event, field, handler, inbox, memoryTransport, relay } from "@vicander/relay";
import { advanceTime } from "@vicander/testing";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { DAY, EVERY_STORE, gate, SERVERS, useStore } from "../fixtures/stores.js";

const Placed = event("shop.placed", { n: field.integer() });
const Paid = event("shop.paid", { email: field.string().sensitive() });
const message = (id: string, n: number, more = {}) => ({
  ...{ specversion: "1.0", id, source: "/shop", type: Placed.type, subject: "Order/1", data: { n } },
  ...more,
});

function warehouse(options = {}, from = memoryTransport()) {
  const seen = [];
  const Note = handler("note", {
    on: [Placed, Paid],
    mode: "retryable",
    handle: ({ data }) => void seen.push(data.n ?? data.email),
  });
  return { from, seen, handlers: [inbox("in", { from, events: [Placed], ...options }), Note] };
}

describe.each(EVERY_STORE)("an inbox on %s", (kind) => {
  const store = useStore(kind, {});
  async function open(options?) {
    const { from, seen, handlers } = warehouse(options);
    const node = await store.open(handlers);
    const take = (...messages) => {
      for (const each of messages) from.put(each);
      return node.app.drain({});
    };
    return { ...node, seen, take };
  }

  it("takes each message once, in order, even after its event has been pruned", async () => {
    const { app, outbox, seen, take } = await open();
    await take(message("a", 1), message("a", 1), message("b", 2), message("a", 3, { source: "/other" }));
    await outbox?.prune({ olderThanMs: 0 });
    await advanceTime(app, 3650 * DAY);
    await take(message("a", 1), message("c", 4));
    expect(seen).toEqual([1, 2, 3, 4]);
  });

  it("forgets a key after its retention, and no sooner", async () => {
    const { app, db, seen, take } = await open({ keyRetentionMs: 2 * DAY });
    await take(message("a", 1), message("b", 2));
    await advanceTime(app, DAY);
    await take(message("a", 3));
    await advanceTime(app, DAY + 1000);
    await take(message("a", 4), message("a", 5));
    expect(seen).toEqual([1, 2, 4]);
    if (db) expect(await db.select({ one: sql`1` }).from(sql`vicander.inbox_keys`)).toHaveLength(1);
  });

  it("loses one tenant's keys and kept messages to its erasure, and no other's", async () => {
    const { app, seen, take } = await open({ trustTenant: true });
    const both = ["a", "b"].map((tenant, n) => message("1", n, { tenant }));
    await take(...both, ...both.map((each) => ({ ...each, id: "2", type: "unknown" })));
    await eraseTenant(app, "a", { dropUnfinished: true });
    await take(...both);
    expect(seen.toSorted()).toEqual([0, 0, 1]);
    expect((await app.health()).handlers).toMatchObject([{ name: "in", deadLetters: 1 }, {}]);
  });
});

describe.each(SERVERS)("between services on %s", (kind) => {
  const store = useStore(kind, {});
  const page = async (outbox, query = "") =>
    (await createDashboard(outbox, { authorize: () => true }).fetch(new Request(`http://localhost/?${query}`))).text();

  it("replays a kept message once the code can read it, and only once", async () => {
    const paid = message("p", 0, { type: Paid.type, tenant: "acme", data: { email: "ada@example.com" } });
    const before = warehouse({ trustTenant: true });
    const old = await store.open(before.handlers);
    for (const each of [paid, "<b>not JSON"]) before.from.put(each);
    await old.app.drain();
    const { entries } = await old.outbox.deadLetters();
    const broken = entries.find(({ lastError }) => lastError.startsWith("malformed_message"));
    expect(await page(old.outbox, `view=event&id=${broken.event.id}`)).toContain("&lt;b&gt;not JSON");

    const after = warehouse({ events: [Placed, Paid], trustTenant: true });
    const { app, outbox } = store.join(after.handlers);
    const kept = entries.find((entry) => entry !== broken);
    expect(await page(outbox, `view=event&id=${kept.event.id}`)).not.toContain("ada@");
    await outbox.replay({ handler: "in", all: true });
    await app.drain();
    after.from.put(paid);
    await app.drain();
    expect(after.seen).toEqual(["ada@example.com"]);
    expect((await outbox.deadLetters()).entries).toMatchObject([{ event: { id: broken.event.id } }]);
    expect((await outbox.events({ type: Paid.type, tenant: "acme" })).entries).toHaveLength(1);
  });

  it("erases a kept message with its aggregate", async () => {
    const { from, handlers } = warehouse();
    const { app, outbox } = await store.open(handlers);
    for (const each of [message("a", 1), message("b", 1, { type: "unknown" })]) from.put(each);
    await app.drain();
    await outbox.erase({ aggregateType: "Order", aggregateId: "1", dropUnfinished: true });
    expect(await outbox.stats()).toMatchObject({ events: 0 });
  });

  it("keeps order when a second node is given what a stalled one is still storing", async () => {
    const stalled = gate();
    const Stall = handler("stall", { on: [Placed], mode: "sync", handle: stalled.pass });
    const [slow, quick] = [warehouse(), warehouse()];
    const first = await store.open([slow.handlers[0], Stall]);
    const second = store.join(quick.handlers);
    await second.app.start();
    slow.from.put(message("a", 1));
    const storing = first.app.drain();
    await stalled.reached;
    for (const each of [message("a", 1), message("b", 2)]) quick.from.put(each);
    const waiting = sql`select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()`;
    await expect.poll(async () => (await second.db.execute(waiting)).length).toBe(1);
    stalled.open();
    await storing;
    await expect.poll(() => quick.seen).toEqual([1, 2]);
  });

  it("holds a message through its database's outage, and does not take it for a bad one", async () => {
    const { from, seen, handlers } = warehouse();
    let cuts = 2;
    const others = sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity where state = 'idle in transaction' and datname = current_database()`;
    const Cut = handler("cut", {
      on: [Placed],
      mode: "sync",
      handle: async () => cuts-- > 0 && (await node.db.execute(others)),
    });
    const node = await store.open([...handlers, Cut]);
    const outcomes = [];
    node.app.on("received", ({ outcome }) => outcomes.push(outcome));
    for (const each of [message("a", 1), message("b", 2)]) from.put(each);
    await node.app.start();
    await expect.poll(() => seen).toEqual([1, 2]);
    expect([outcomes, node.logs.filter((line) => line === "inbox waiting").length]).toEqual([["stored", "stored"], 1]);
  });

  it.each([
    ["a lock's timeout", "55P03"],
    ["a cancelled statement", "57014"],
    ["a full disk", "53100"],
  ])("does not let later messages pass one that met %s", async (_, sqlState) => {
    const { from, seen, handlers } = warehouse();
    const { app, db } = await store.open(handlers);
    await db.execute(sql`create sequence tries`);
    await db.execute(
      sql.raw(`create function fail_once() returns trigger language plpgsql as $$ begin
        if nextval('tries') = 1 then raise sqlstate '${sqlState}'; end if; return new; end $$`),
    );
    onTestFinished(() => db.execute(sql`drop sequence tries`));
    onTestFinished(() => db.execute(sql`drop function fail_once cascade`));
    await db.execute(
      sql`create trigger fail_once before insert on vicander.inbox_keys for each row execute function fail_once()`,
    );
    for (const each of [message("a", 1), message("b", 2)]) from.put(each);
    await app.start();
    await expect.poll(() => seen).toContain(2);
    expect(seen).toEqual([1, 2]);
  });

  it("shows any process which relay or inbox has lost its broker, and an inbox's activity", async () => {
    const wire = memoryTransport();
    let isDown = true;
    const unlessDown =
      (work) =>
      async (...given) =>
        isDown ? Promise.reject(brokerUnavailable("down")) : work(...given);
    const Out = relay("out", { on: [Paid], to: { send: unlessDown(async () => {}) } });
    const { handlers } = warehouse({}, { read: unlessDown(wire.read) });
    const { app, run } = await store.open([Out, ...handlers], { outbox: { leaseMs: 1000 } });
    const operator = store.join([]);
    await app.start();
    await run({ events: Events }, ({ events }) =>
      events.publish(Paid.create({ email: "" }, { aggregateType: "A", aggregateId: "1" })),
    );
    await expect.poll(operator.findings).toEqual(["broker_unavailable", "broker_unavailable"]);
    expect((await page(operator.outbox)).match(/No broker/g)).toHaveLength(2);
    isDown = false;
    wire.put(message("a", 1));
    await expect.poll(operator.findings).toEqual([]);
    await expect.poll(operator.outbox.activity).toContainEqual(expect.objectContaining({ handler: "in", ok: 1 }));
  });

  it("lets a relay take over the waiting events of the handler that it replaces", async () => {
    const old = await store.open([handler("pick", { on: [Placed], mode: "retryable", handle() {} })]);
    await old.run({ events: Events }, ({ events }) =>
      events.publish(Placed.create({ n: 1 }, { aggregateType: "A", aggregateId: "1" })),
    );
    const to = memoryTransport();
    await store.join([relay("out", { on: [Placed], to, renamedFrom: ["pick"] })]).app.drain();
    expect(to.sent).toMatchObject([{ data: { n: 1 } }]);
  });

  it("sends many aggregates at once, and each one's events in turn", async () => {
    const held = gate();
    const started = [];
    const send = ({ event: { aggregateId, data } }) => started.push(`${aggregateId}:${data.n}`) && held.pass();
    const { app, run } = await store.open([relay("out", { on: [Placed], to: { send } })]);
    const ids = Array.from({ length: 30 }, (_, id) => String(id));
    const all = ids.flatMap((aggregateId) =>
      [1, 2].map((n) => Placed.create({ n }, { aggregateType: "A", aggregateId })),
    );
    await run({ events: Events }, ({ events }) => events.publish(...all));
    await app.start();
    await expect.poll(() => started.toSorted()).toEqual(ids.map((id) => `${id}:1`).sort());
    held.open();
    await expect.poll(() => started).toHaveLength(60);
  });
});
