import { command, createApp } from "@vicander/application";
import { aggregate, field, repository } from "@vicander/model";
import { createOutbox, type Database, type OutboxConfig } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { testDatabase } from "@vicander/testing/postgres";
import { available, startPgBouncer } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { Counted, counted, dbAdapter, failing, gate, recorder, STYLES, upTo } from "./fixtures/counting.js";
import { connect } from "./fixtures/world.js";

class Counter extends aggregate(
  "Counter",
  { name: field.string(), n: field.integer().default(0) },
  { identity: ["name"] },
) {
  count() {
    return this.operation("count", {
      apply: (counter) => counter.set({ n: this.n + 1 }).emit(Counted, { n: this.n + 1 }),
    });
  }
}
const Counters = repository(Counter);
const tables = [table("counters", Counters)];
const Count = command("Count", {
  description: "Counts",
  input: { name: field.string(), fail: field.boolean().default(false) },
  uses: { counters: Counters },
  retryOnConflict: 50,
  async execute({ name, fail }, { counters }) {
    const counter = (await counters.find(name)) ?? Counter.create({ name }).unwrap();
    await counters.save(counter.count().unwrap());
    if (fail) throw new Error("no");
  },
});
const silent = { debug() {}, info() {}, warn() {}, error() {} };

async function setUp() {
  const database = await testDatabase({ tables });
  onTestFinished(() => database.close());
  await database.db.execute(sql`create table effects (id serial, handler text, source text, n integer)`);
  const effects = async (handler = "h") => {
    const rows = await database.db.execute(
      sql`select source, json_agg(n order by id) as ns from effects where handler = ${handler} group by source`,
    );
    const list = (Array.isArray(rows) ? rows : Object(rows).rows) as { source: string; ns: number[] }[];
    return Object.fromEntries(list.map(({ source, ns }) => [source, ns]));
  };
  return { url: database.url ?? "", effects };
}

function appOn(db: Database, handlers: ReturnType<typeof recorder>[], config: Partial<OutboxConfig> = {}) {
  const outbox = createOutbox({ db, backoffMs: () => 0, ...config });
  const store = postgresStore(db, { tables, outbox });
  const app = createApp({ store, handlers, adapters: [dbAdapter("public")], logger: silent });
  onTestFinished(() => app.stop({ timeoutMs: 0 }));
  return { app, outbox, store };
}

describe.runIf(available.postgres)("the outbox under an app", () => {
  const NEVER = { pollIntervalMs: 600_000 };

  it("stores an aggregate and its events together or not at all, in version order under racing commands", async () => {
    const { url, effects } = await setUp();
    const { app, outbox } = appOn(connect(url), [recorder("h")]);
    await app.start();
    await Promise.allSettled(upTo(12).map((n) => app.run(Count, { name: "a", fail: n % 4 === 0 })));
    await app.drain();
    expect(await effects()).toEqual({ a: upTo(9) });
    expect((await outbox.events()).entries.map(({ aggregateVersion }) => aggregateVersion)).toEqual(upTo(9).reverse());
  });

  it.each(["new", "stored"])(
    "keeps commit order between the save of a %s aggregate and an event published for it",
    async (kind) => {
      const { url, effects } = await setUp();
      const db = connect(url);
      const { app, outbox } = appOn(db, [recorder("h")]);
      await (kind === "stored" ? app.run(Count, { name: "a" }) : app.start({ deliver: false }));
      const saved = kind === "stored" ? [1, 2] : [1];
      const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      const racing = async (first: (tx: Database) => Promise<unknown>, second: (tx: Database) => Promise<unknown>) => {
        const open = gate();
        const earlier = db.transaction((tx) => first(tx).then(open.pass));
        await open.reached;
        const later = db.transaction(second);
        await expect.poll(() => db.execute(waiting)).toHaveLength(1);
        open.open();
        await Promise.all([earlier, later]);
      };
      const save = (tx: Database) => app.within(tx).run(Count, { name: "a" });
      await racing(save, (tx) => outbox.publish(tx, counted("a", 100)));
      await racing((tx) => outbox.publish(tx, counted("a", 200)), save);
      await app.drain();
      expect(await effects()).toEqual({ a: [...saved, 100, 200, saved.length + 1] });
    },
  );

  it("lets listeners be added before the app is made", async () => {
    const db = connect((await setUp()).url);
    const outbox = createOutbox({ db });
    const heard: string[] = [];
    outbox.on("delivery", ({ handler }) => heard.push(handler));
    outbox.on("delivery", () => heard.push("removed"))();
    const store = postgresStore(db, { tables, outbox });
    const app = createApp({ store, handlers: [recorder("h")], adapters: [dbAdapter("public")] });
    await app.run(Count, { name: "a" });
    await app.drain();
    expect(heard).toEqual(["h"]);
  });

  it("refuses a store on another database than its outbox, and takes another client of the same one", async () => {
    const [{ url, effects }, other] = [await setUp(), await setUp()];
    const storingIn = (storeUrl: string) => {
      const store = postgresStore(connect(storeUrl), { tables, outbox: createOutbox({ db: connect(url) }) });
      return createApp({ store, handlers: [recorder("h")], adapters: [dbAdapter("public")] });
    };
    await expect(storingIn(other.url).run(Count, { name: "a" })).rejects.toThrow("different databases");
    await expect(storingIn(other.url).start()).rejects.toMatchObject({ code: "invalid_definition" });
    const app = storingIn(url);
    await app.run(Count, { name: "a" });
    await app.drain();
    expect(await effects()).toEqual({ a: [1] });
  });

  it("shows a pause in health", async () => {
    const { app, outbox } = appOn(connect((await setUp()).url), [recorder("h")]);
    await app.run(Count, { name: "a" });
    await outbox.pause({ handler: "h" });
    const findings = [{ code: "paused", handler: "h", reason: expect.stringContaining("vic outbox resume") }];
    expect(await app.health()).toMatchObject({
      status: "degraded",
      findings,
      handlers: [{ paused: true, pending: 1 }],
    });
  });

  it("wakes its own worker and another process's without a poll, from a command or a joined transaction", async () => {
    const { url, effects } = await setUp();
    const db = connect(url);
    const here = appOn(db, [recorder("h")], NEVER);
    const there = appOn(connect(url), [recorder("there")], NEVER);
    await Promise.all([here.app.start(), there.app.start()]);
    const listening = sql`select from pg_stat_activity where datname = current_database() and query ilike 'listen%' and state = 'idle'`;
    await expect.poll(() => db.execute(listening)).toHaveLength(2);
    await here.app.run(Count, { name: "a" });
    await expect.poll(() => Promise.all([effects(), effects("there")])).toEqual([{ a: [1] }, { a: [1] }]);
    await db.transaction((tx) => here.app.within(tx).run(Count, { name: "a" }));
    await expect.poll(() => Promise.all([effects(), effects("there")])).toEqual([{ a: [1, 2] }, { a: [1, 2] }]);
  });

  it("sends no NOTIFY inside a command's transaction, and fewer than there are commands", async () => {
    const { url } = await setUp();
    const inTransaction = new Set<number>();
    const notifies: boolean[] = [];
    const debug = (connection: number, text: string) => {
      if (/^begin/i.test(text)) inTransaction.add(connection);
      if (/^(commit|rollback)/i.test(text)) inTransaction.delete(connection);
      if (/notify/i.test(text)) notifies.push(inTransaction.has(connection));
    };
    const { app } = appOn(connect(url, { debug }), [recorder("h")]);
    await Promise.all(upTo(32).map((n) => app.run(Count, { name: `s${n}` })));
    await app.stop();
    expect(new Set(notifies)).toEqual(new Set([false]));
    expect(notifies.length).toBeLessThan(32);
  });

  it("reports a refused COMMIT that a NOTIFY follows, and gives the connection back", async () => {
    const { url, effects } = await setUp();
    const db = connect(url, { max: 1 });
    await db.execute(sql`alter table counters add unique (n) deferrable initially deferred`);
    const { app } = appOn(db, [recorder("h")]);
    await app.run(Count, { name: "a" });
    // Stopping sends what is owed, so the next NOTIFY is the first of a burst.
    await app.stop();
    await expect(app.run(Count, { name: "b" })).rejects.toMatchObject({ details: { sqlState: "23505" } });
    await app.run(Count, { name: "a" });
    await app.drain();
    expect(await effects()).toEqual({ a: [1, 2] });
  });

  it("delivers by polling when every notification is lost", async () => {
    const { url, effects } = await setUp();
    await appOn(connect(url), [recorder("h")], { pollIntervalMs: 50 }).app.start();
    const { app } = appOn(connect(url), [], { notifications: false });
    for (const n of upTo(2)) {
      await app.run(Count, { name: "a" });
      await expect.poll(effects).toEqual({ a: upTo(n) });
    }
  });

  it("gives a worker that was started inside a command no part of its transaction", async () => {
    const { url, effects } = await setUp();
    const { app, outbox } = appOn(connect(url, { max: 2 }), [recorder("h")]);
    const Start = command("Start", {
      description: "Starts",
      input: {},
      execute: () => outbox.start().then(() => Promise.reject(new Error("no"))),
    });
    await expect(app.run(Start, {})).rejects.toThrow("no");
    await app.run(Count, { name: "a" });
    await expect.poll(effects).toEqual({ a: [1] });
  });

  it("names in health a handler that has work and no node", async () => {
    const { url } = await setUp();
    await appOn(connect(url), [recorder("old")]).app.run(Count, { name: "a" });
    const { app, store } = appOn(connect(url), [recorder("new")]);
    expect(await app.health()).toMatchObject({
      status: "degraded",
      findings: [{ code: "orphaned_work", handler: "old" }],
    });
    expect(() => createApp({ store })).toThrow(/already/);
  });

  it.runIf(available.pgbouncer)("works behind PgBouncer's transaction mode", async () => {
    const { url, effects } = await setUp();
    const bouncer = await startPgBouncer(url);
    onTestFinished(() => bouncer[Symbol.asyncDispose]());
    // PgBouncer 1.18 can leave a query unanswered if postgres.js pipelines it behind another.
    const settings = { prepare: false, max_pipeline: 1 };
    const pooled = () => connect(bouncer.url, settings);
    const after = failing(({ data }, attempt) => data.n === 2 && attempt === 1);
    const handlers = STYLES.map(([name, style]) => recorder(name, { ...style, after }));
    await Promise.all(upTo(2).map(() => appOn(pooled(), handlers, { pollIntervalMs: 50 }).app.start()));
    const db = pooled();
    const { app, outbox } = appOn(db, []);
    for (const _ of upTo(3)) await Promise.all(upTo(10).map((n) => app.run(Count, { name: `s${n}` })));
    await db.transaction((tx) => outbox.publish(tx, counted("joined", 1, 2, 3)));
    await expect
      .poll(() => outbox.stats())
      .toMatchObject({ handlers: handlers.map(() => ({ pending: 0, deadLetters: 0 })) });
    for (const [name, style] of STYLES) {
      expect(Object.values(await effects(name))).toEqual(
        upTo(11).map(() => ("transaction" in style ? [1, 2, 2, 3] : [1, 2, 3])),
      );
    }
  });
});
