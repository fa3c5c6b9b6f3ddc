import { PGlite } from "@electric-sql/pglite";
import { createOutbox, type Database, Events, event, field, handler, port, provide } from "@vicander/outbox";
import { available, throwawayDatabase } from "@vicander/tooling/test";
import { drizzle as onNodePostgres } from "drizzle-orm/node-postgres";
import { integer, pgSchema } from "drizzle-orm/pg-core";
import { drizzle as onPglite } from "drizzle-orm/pglite";
import { drizzle as onPostgresJs } from "drizzle-orm/postgres-js";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Counted, counted, Db, failing, recorder, STYLES, source } from "./fixtures/counting.js";
import { worldOn } from "./fixtures/world.js";

async function onServer(connect: (url: string) => Database & { $client: { end(): Promise<void> } }) {
  const database = await throwawayDatabase();
  const db = connect(database.url);
  return { db, close: () => db.$client.end().finally(() => database[Symbol.asyncDispose]()) };
}

async function embedded() {
  const client = new PGlite();
  return { db: onPglite(client), close: () => client.close() };
}

const DRIVERS = [
  ["postgres.js", available.postgres, () => onServer((url) => onPostgresJs(url))],
  ["node-postgres", available.postgres, () => onServer((url) => onNodePostgres(url))],
  ["PGlite", true, embedded],
] as const;

for (const [driver, usable, connect] of DRIVERS) {
  describe.runIf(usable)(`the outbox alone, in a plain drizzle app on ${driver}`, () => {
    let db: Database;
    let close: () => Promise<void>;
    beforeAll(async () => {
      ({ db, close } = await connect());
    });
    afterAll(() => close());

    it("commits events with the app's own rows, and gives handlers the declared types", async () => {
      const { schema, query } = await worldOn(db);
      await query("create table @.orders (id integer)");
      const orders = pgSchema(schema).table("orders", { id: integer() });
      const OrderPlaced = event("shop.order_placed", {
        total: field.decimal(),
        serial: field.bigint(),
        note: field.json(),
      });
      const seen: unknown[] = [];
      const log = handler("shop.log", {
        on: [OrderPlaced],
        mode: "retryable",
        handle: (placed) => void seen.push(placed),
      });
      await using outbox = createOutbox({ db, schema, handlers: [log] });
      const placed = OrderPlaced.create({ total: "9.99", serial: 2n ** 53n + 1n, note: "10.5" }, source("😀'\\"));
      await db.transaction(async (tx) => {
        await tx.insert(orders).values({ id: 1 });
        await outbox.publish(tx, [placed]);
      });
      await outbox.start();
      await expect.poll(() => seen).toEqual([placed]);
      expect(await db.select().from(orders)).toEqual([{ id: 1 }]);
    });

    it.each(STYLES)("retries, gives up, replays and prunes, with %s", async (_, style) => {
      const world = await worldOn(db);
      let broken = true;
      const after = failing(({ data }) => broken && data.n === 2);
      const node = world.node({ handlers: [recorder("h", { ...style, after, maxRetries: 1 })] });
      const events = counted("a", 1, 2, 3);
      await node.commit(events);
      await node.drain();
      expect((await node.inspect(events[1]?.id ?? ""))?.deliveries).toMatchObject([{ state: "dead", attempts: 2 }]);
      broken = false;
      await node.replay({ all: true });
      await node.drain();
      expect(await world.effects()).toEqual({ a: "transaction" in style ? [1, 2, 2, 2, 3] : [1, 2, 3] });
      expect(await node.prune({ olderThanMs: 0 })).toEqual({ count: 3 });
    });

    it("counts a crash that an earlier process left behind", async () => {
      const world = await worldOn(db);
      const attempts: number[] = [];
      const after = failing((_, attempt) => attempts.push(attempt) === 1);
      const node = world.node({ handlers: [recorder("h", { after, backoffMs: () => 600_000 })], leaseMs: 100 });
      await node.commit(counted("a", 1));
      await node.drain();
      await world.query("update @.deliveries set state = 'running', token = gen_random_uuid(), due_at = now()");
      await node.start();
      await expect.poll(() => world.effects()).toEqual({ a: [1] });
      expect(attempts).toEqual([1, 3]);
    });

    it("fails the publisher with a sync handler, and only logs a best-effort one", async () => {
      const world = await worldOn(db);
      const inTransaction = (mode: "sync" | "bestEffort", failsAt: number) =>
        handler(mode, {
          on: [Counted],
          mode,
          uses: { db: Db },
          async handle(event, { db }) {
            await db.record(mode, event);
            if (event.data.n === failsAt) throw new Error(mode);
          },
        });
      const node = world.node({ handlers: [inTransaction("sync", 1), inTransaction("bestEffort", 2)] });
      await expect(node.commit(counted("a", 1))).rejects.toThrow("sync");
      await node.commit(counted("a", 2, 3));
      expect([await world.effects("sync"), await world.effects("bestEffort")]).toEqual([{ a: [2, 3] }, { a: [3] }]);
      expect(node.logs).toContainEqual(expect.objectContaining({ level: "warn", handler: "bestEffort" }));
    });

    it("refuses to publish outside a transaction", async () => {
      const node = (await worldOn(db)).node();
      await expect(node.publish(db, counted("a", 1))).rejects.toMatchObject({ code: "no_transaction" });
      await expect(db.transaction((tx) => node.publish(tx, counted("a", 1)[0] as never))).rejects.toThrow(
        "a list of events",
      );
    });

    it("refuses a context that a use case would refuse, with the same code", async () => {
      const node = (await worldOn(db)).node();
      const published = db.transaction((tx) => node.publish(tx, counted("a", 1), { context: { actor: " " } }));
      await expect(published).rejects.toMatchObject({ kind: "business", code: "invalid_context" });
    });

    it("commits chained events only with their handler's work, and stops a cycle with its chain", async () => {
      const world = await worldOn(db);
      const again = handler("again", {
        on: [Counted],
        mode: "retryable",
        maxRetries: 1,
        uses: { events: Events, db: Db },
        async handle({ data: { n } }, { events, db }, { attempt }) {
          await (n % 2 ? events.publish(...counted("a", n + 1)) : node.publish(db.tx, counted("a", n + 1)));
          if (attempt === 1) throw new Error("no");
        },
      });
      const node = world.node({ handlers: [again, recorder("h")], maxEventDepth: 3 });
      await node.commit(counted("a", 1));
      await node.drain();
      expect(await world.effects()).toEqual({ a: [1, 2, 3] });
      const chain = expect.stringContaining("test.counted → test.counted → test.counted → test.counted");
      expect((await node.deadLetters()).entries).toMatchObject([{ handler: "again", lastError: chain }]);
    });

    it("refuses at once an operator's call from inside a handler's transaction", async () => {
      const world = await worldOn(db);
      const node = world.node({ handlers: [recorder("h", { maxRetries: 0, after: (): unknown => node.drain() })] });
      await node.commit(counted("a", 1));
      await node.drain();
      expect((await node.deadLetters()).entries).toMatchObject([{ lastError: expect.stringMatching(/^nested_run/) }]);
    });
  });
}

describe("createOutbox", () => {
  const db = onNodePostgres("postgres://127.0.0.1:1/never_reached");
  const Mailer = port("Mailer").of<{}>();

  it.each([
    [{ maxRetry: 3 }, 'no option "maxRetry"'],
    [{ maxRetries: -1 }, "maxRetries must be"],
    [{ backoffMs: 100 }, "backoffMs must be a function"],
    [{ schema: "a.b" }, "The schema cannot be named"],
    [{ retention: {} }, "There is no default age"],
    [{ deadLetters: { policy: () => "keep", maxReplays: 1 } }, "Keep one or the other"],
    [{ db: undefined }, "Expected a drizzle database"],
    [{ handlers: [recorder("h")] }, 'the port "Db"'],
    [{ handlers: [recorder("h"), recorder("h")], adapters: [provide(Mailer, () => ({}))] }, '"h" is used twice'],
  ])("refuses %j", (config, message) => {
    expect(() => createOutbox({ db, ...config } as never)).toThrow(message);
  });
});
