import { BusinessError, createOutbox, event, field, handler } from "@vicander/outbox";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { Counted, counted, failing, gate, recorder, STYLES, source, upTo } from "../fixtures/counting.js";
import { connect, useServer } from "../fixtures/world.js";

const Reset = event("test.reset", { n: field.integer() });
const CountedV2 = event(
  "test.counted",
  { n: field.integer() },
  { version: 2, upcast: { 1: ({ n }) => ({ n: Number(n) * 100 }) } },
);

describe.runIf(available.postgres)("deploys", () => {
  const open = useServer();

  describe.each(STYLES)("with %s", (_, style) => {
    it.each([
      ["type", [Counted, Reset], Reset, [1, 2, 3]],
      ["version", [CountedV2], CountedV2, [1, 2, 300]],
    ] as const)(
      "an old node leaves a newer %s alone, names it, and keeps the order",
      async (_, on, Newer, expected) => {
        const world = await open();
        const old = world.node({ handlers: [recorder("h", { ...style, maxRetries: 0 })] });
        const newer = world.node({
          handlers: [recorder("h", { ...style, on, after: failing((_, attempt) => attempt > 1) })],
        });
        await old.commit(counted("a", 1));
        await newer.commit([Newer.create({ n: 2 }, source("a"))]);
        await old.commit(counted("a", 3), counted("b", 1));
        await old.drain();
        expect(await world.effects()).toEqual({ a: [1], b: [1] });
        expect(await old.status()).toMatchObject({ pending: 2, deadLetters: 0, orphanedTypes: [Newer.type] });
        await newer.start();
        expect(await old.status()).toMatchObject({ orphanedTypes: [] });
        await expect.poll(() => world.effects()).toEqual({ a: expected, b: [1] });
      },
    );

    it("a new handler starts from now, or from the beginning if it asks", async () => {
      const world = await open();
      await world.node().commit(counted("a", 1, 2));
      const node = world.node({ handlers: [recorder("h", style), recorder("all", { ...style, from: "beginning" })] });
      await node.commit(counted("a", 3));
      expect(await node.status("all")).toMatchObject({ pending: 3 });
      expect(await node.prune({ olderThanMs: 0 })).toEqual({ count: 0 });
      await node.drain();
      expect([await world.effects(), await world.effects("all")]).toEqual([{ a: [3] }, { a: [1, 2, 3] }]);
    });
  });

  it("queues an old node's events for a handler that only the new node has", async () => {
    const world = await open();
    const old = world.node({ handlers: [recorder("h")] });
    const newer = world.node({ handlers: [recorder("h"), recorder("second")] });
    await old.start();
    await newer.start({ deliver: false });
    await old.commit(counted("a", 1));
    await old.drain();
    expect(await old.status("second")).toMatchObject({ pending: 1, orphanedTypes: ["test.counted"] });
    await newer.drain();
    expect([await world.effects(), await world.effects("second")]).toEqual([{ a: [1] }, { a: [1] }]);
  });

  it("does not miss a transaction in flight when a handler registers, nor stop other publishers", async () => {
    const world = await open();
    const publisher = world.node();
    const commit = await publisher.publishAndWait(counted("slow", 1));
    const node = world.node({ handlers: [recorder("h", { from: "beginning" })] });
    const starting = node.start();
    await expect
      .poll(() => world.query("select from pg_locks where relation = '@.domain_events'::regclass and not granted"))
      .toHaveLength(1);
    await publisher.commit(counted("quick", 1));
    await Promise.all([commit(), starting]);
    await expect.poll(() => world.effects()).toEqual({ slow: [1], quick: [1] });
  });

  it("fails a publisher whose snapshot is older than a subscription, rather than skip its handler", async () => {
    const world = await open();
    const publisher = world.node();
    const publishing = (meanwhile: () => unknown) =>
      publisher.db.transaction(
        async (tx) => {
          await tx.execute(sql`select 1`);
          await meanwhile();
          await publisher.publish(tx, counted("a", 1));
        },
        { isolationLevel: "repeatable read" },
      );
    const node = world.node({ handlers: [recorder("h")] });
    await expect(publishing(() => node.start())).rejects.toMatchObject({ code: "transaction_conflict" });
    await publishing(() => {});
    await expect.poll(() => world.effects()).toEqual({ a: [1] });
  });

  it("registers once when five nodes start together", async () => {
    const world = await open();
    await world.node().commit(counted("a", 1, 2));
    const nodes = upTo(5).map(() => world.node({ handlers: [recorder("h", { from: "beginning" })] }));
    await Promise.all(nodes.map((node) => node.start()));
    await expect.poll(() => nodes[0]?.stats()).toMatchObject({ workers: 5, handlers: [{ pending: 0 }] });
    expect(await world.effects()).toEqual({ a: [1, 2] });
  });

  it.each([1, 2])("registers inside the user's transactions when they hold all %i connections", async (max) => {
    const world = await open();
    const node = world.node({ db: connect(world.url, { max }), handlers: [recorder("h")] });
    await Promise.all(upTo(4).map((n) => node.commit(counted(`s${n}`, n))));
    await node.drain();
    expect(await world.effects()).toEqual({ s1: [1], s2: [2], s3: [3], s4: [4] });
  });

  describe("renaming a handler", () => {
    async function partDelivered() {
      const world = await open();
      const after = ({ data }: { data: { n: number } }) => {
        if (data.n === 2) throw new Error("no");
        if (data.n === 9) throw new BusinessError("refused", "no");
      };
      const old = world.node({ handlers: [recorder("old", { after, maxRetries: 0 })] });
      await old.commit(counted("a", 1, 2, 3), counted("refused", 9));
      await old.drain();
      await old.commit(counted("b", 1));
      return world;
    }

    it("keeps its work, its dead letters and one queue with the nodes that still use the old name", async () => {
      const world = await partDelivered();
      const node = world.node({ handlers: [recorder("h", { renamedFrom: ["old"] })] });
      await node.drain();
      expect(await node.stats()).toMatchObject({
        handlers: [{ name: "h", pending: 1, deadLetters: 1, rejections: 1 }],
      });
      await node.replay({ all: true });
      await world.node({ handlers: [recorder("old")] }).drain();
      await node.drain();
      expect([await world.effects("old"), await world.effects()]).toEqual([{ a: [1, 2, 3] }, { b: [1] }]);
    });

    it("without renamedFrom leaves an orphan that is named, and can be adopted later with no repeat", async () => {
      const world = await partDelivered();
      const careless = world.node({ handlers: [recorder("h")] });
      await careless.start();
      await expect
        .poll(() => careless.logs)
        .toContainEqual({ level: "warn", message: "orphaned work", handler: "old", types: ["test.counted"] });
      await careless.commit(counted("c", 1));
      await expect.poll(() => world.effects()).toEqual({ c: [1] });
      await careless.stop();
      const mended = world.node({ handlers: [recorder("h", { renamedFrom: ["old"] })] });
      await mended.drain();
      expect(await world.effects()).toEqual({ a: [2, 3], b: [1], c: [1] });
      expect((await mended.stats()).handlers).toMatchObject([{ name: "h", pending: 0, rejections: 1 }]);
    });

    it("frees the old name for a new handler once renamedFrom is gone", async () => {
      const world = await partDelivered();
      await world.node({ handlers: [recorder("h", { renamedFrom: ["old"] })] }).start({ deliver: false });
      const node = world.node({ handlers: [recorder("old"), recorder("h")] });
      await node.start({ deliver: false });
      expect((await node.stats()).handlers).toMatchObject([
        { name: "h", pending: 2 },
        { name: "old", pending: 0 },
      ]);
    });
  });

  it("retires a handler, but not while a node delivers to it", async () => {
    const world = await open();
    const old = world.node({ handlers: [recorder("h", { after: failing(() => true), maxRetries: 0 })] });
    const operator = world.node();
    await old.commit(counted("a", 1, 2));
    await old.start();
    await old.drain();
    await expect(operator.retire({ handler: "h" })).rejects.toMatchObject({ code: "handler_in_use" });
    await old.stop();
    await expect(operator.retire({ handler: "H" })).rejects.toThrow('Did you mean "h"?');
    expect(await operator.retire({ handler: "h" })).toEqual({ count: 2 });
    await operator.commit(counted("a", 3));
    expect(await operator.stats()).toMatchObject({ handlers: [] });
    expect(await operator.prune({ olderThanMs: 0 })).toEqual({ count: 3 });
  });

  it.each([undefined, ["test.counted"]])(
    "registers again what was retired (%j) while its node was stopped",
    async (types) => {
      const world = await open();
      const node = world.node({ handlers: [recorder("h")] });
      await node.start();
      await node.stop();
      await world.node().retire({ handler: "h", ...(types && { types }) });
      await node.start();
      await node.commit(counted("a", 1));
      await expect.poll(() => world.effects()).toEqual({ a: [1] });
      expect(node.logs).toContainEqual({
        level: "warn",
        message: "retired handlers registered again",
        handlers: ["h"],
      });
    },
  );

  it("lets publishers go on while a retired handler's backlog is dropped, and ends a retiring that was cut short", async () => {
    const world = await open();
    await world.node({ handlers: [recorder("h")] }).commit(counted("a", 1, 2));
    const held = gate();
    const locking = connect(world.url).transaction(async (tx) => {
      await tx.execute(`select from ${world.schema}.deliveries for update`);
      await held.pass();
    });
    await held.reached;
    const operator = world.node();
    const selection = { handler: "h", types: ["test.counted"] };
    const retiring = expect(operator.retire(selection)).rejects.toMatchObject({ code: "database_error" });
    const waiting = "from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await expect.poll(() => world.query(`select ${waiting}`)).toHaveLength(1);
    await operator.commit(counted("a", 3));
    await world.query(`select pg_cancel_backend(pid) ${waiting}`);
    await retiring;
    held.open();
    await locking;
    expect(await operator.retire(selection)).toEqual({ count: 2 });
  });

  it("registers 400 handlers, and then a type for each, with a few readings of the stored ones", async () => {
    const world = await open();
    const readings: string[] = [];
    const db = connect(world.url, { debug: (_, text) => void (text.includes(".handlers") && readings.push(text)) });
    await world.node({ db, handlers: upTo(400).map((n) => recorder(`h${n}`)) }).start({ deliver: false });
    await world
      .node({ db, handlers: upTo(400).map((n) => recorder(`h${n}`, { on: [Counted, Reset] })) })
      .start({ deliver: false });
    expect(await world.query("select from @.subscriptions")).toHaveLength(800);
    expect(readings.length).toBeLessThan(10);
  });

  it("retires one event type, and frees the events that waited behind it", async () => {
    const world = await open();
    await world
      .node({ handlers: [recorder("h", { on: [Counted, Reset] })] })
      .commit([Reset.create({ n: 1 }, source("a"))], counted("a", 2));
    const node = world.node({ handlers: [recorder("h")] });
    await node.start();
    await node.drain();
    await expect(node.retire({ handler: "h", types: ["test.rest"] })).rejects.toMatchObject({
      code: "unknown_subscription",
    });
    await expect(node.retire({ handler: "h", types: [] })).rejects.toThrow("Leave it out");
    expect(await node.retire({ handler: "h", types: ["test.reset"] })).toEqual({ count: 1 });
    await expect.poll(() => world.effects()).toEqual({ a: [2] });
  });

  it.each(STYLES)("makes a dead letter at once of a payload that no longer decodes, with %s", async (_, style) => {
    const world = await open();
    const Stricter = event("test.counted", { n: field.integer(), unit: field.string() });
    const node = world.node({ handlers: [recorder("h", { ...style, on: [Stricter] })] });
    await node.commit([Stricter.create({ n: 1, unit: "kg" }, source("a"))]);
    await world.node().commit(counted("a", 2));
    await node.drain();
    const [dead] = (await node.deadLetters()).entries;
    expect(dead).toMatchObject({ attempts: 1, lastError: expect.stringMatching(/^undecodable_event.*unit/) });
    expect(await node.inspect(dead?.event.id ?? "")).toMatchObject({ payload: null });
    expect(await world.effects()).toEqual({ a: [1] });
  });

  it("says which command to run when the framework's schema is missing or old", async () => {
    const world = await open();
    const handlers = [handler("h", { on: [Counted], mode: "retryable", handle() {} })];
    const lost = createOutbox({ db: connect(world.url), schema: "nowhere", handlers });
    const missing = { code: "schema_missing", message: expect.stringContaining("vic migrate") };
    await expect(lost.start()).rejects.toMatchObject(missing);
    await expect(lost.stats()).rejects.toMatchObject(missing);
    await world.query("update @.schema_version set version = 0");
    await expect(world.node().commit(counted("a", 1))).rejects.toMatchObject({ code: "schema_outdated" });
    await world.query("update @.schema_version set version = 99");
    await expect(world.node().start()).resolves.toBeUndefined();
  });
});
