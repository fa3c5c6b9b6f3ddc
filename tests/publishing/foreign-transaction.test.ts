import type { PGlite } from "@electric-sql/pglite";
import { command, createApp } from "@vicander/application";
import {
  createOutbox,
  type Database,
  type ForeignTransaction,
  foreignTransaction,
  handler,
  port,
  provide,
} from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { CamelCasePlugin, CompiledQuery, Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import postgres from "postgres";
import { describe, expect, it, onTestFinished } from "vitest";
import { Counted, counted, Db, recorder, source } from "../../packages/outbox/src/fixtures/counting.js";
import { connect, useServer } from "../../packages/outbox/src/fixtures/world.js";
import { stored } from "../contract/fixtures/domain.js";
import { deposit, newAccount } from "../contract/fixtures/shop.js";

/** Each call wraps the transaction anew, as an application's helper would. */
type Wrap = () => ForeignTransaction;
interface Client {
  transaction(work: (wrap: Wrap, run: (text: string) => Promise<unknown>) => Promise<unknown>): Promise<unknown>;
  outside: Wrap;
}

function poolAt(url: string) {
  const pool = new pg.Pool({ connectionString: url });
  onTestFinished(() => pool.end());
  return pool;
}

const clients: Record<string, (url: string) => Client> = {
  pg(url) {
    const pool = poolAt(url);
    return {
      outside: () => foreignTransaction((text, values) => pool.query(text, values)),
      async transaction(work) {
        const client = await pool.connect();
        try {
          await client.query("begin");
          await work(
            () => foreignTransaction((text, values) => client.query(text, values)),
            (text) => client.query(text),
          );
          await client.query("commit");
        } finally {
          await client.query("rollback");
          client.release();
        }
      },
    };
  },
  "postgres.js"(url) {
    const client = postgres(url, { transform: postgres.camel });
    onTestFinished(() => client.end());
    return {
      outside: () => foreignTransaction(client),
      transaction: (work) =>
        client.begin((tx) =>
          work(
            () => foreignTransaction(tx),
            (text) => tx.unsafe(text),
          ),
        ),
    };
  },
  Kysely(url) {
    const db = new Kysely({ dialect: new PostgresDialect({ pool: poolAt(url) }), plugins: [new CamelCasePlugin()] });
    const wrap = (on: Kysely<unknown>) =>
      foreignTransaction((text, values) => on.withoutPlugins().executeQuery(CompiledQuery.raw(text, values)));
    return {
      outside: () => wrap(db),
      transaction: (work) =>
        db.transaction().execute((trx) =>
          work(
            () => wrap(trx),
            (text) => trx.executeQuery(CompiledQuery.raw(text)),
          ),
        ),
    };
  },
};

const open = available.postgres ? useServer() : (undefined as never);

describe.runIf(available.postgres).each(Object.entries(clients))("a transaction of %s", (_, clientAt) => {
  async function setUp(...others: ReturnType<typeof recorder>[]) {
    const world = await open();
    return { world, node: world.node({ handlers: [recorder("h"), ...others] }), client: clientAt(world.url) };
  }

  it("commits its events with its own writes, or neither", async () => {
    const { world, node, client } = await setUp();
    const write = (n: number, end: () => void) =>
      client.transaction(async (wrap, run) => {
        await run(`insert into ${world.schema}.effects (handler, source, n) values ('own', 'a', ${n})`);
        await node.publish(wrap(), counted("a", n), { context: { actor: "ada" } });
        end();
      });
    await expect(write(1, () => expect.fail("late"))).rejects.toThrow("late");
    await write(2, () => {});
    await node.drain();
    expect([await world.effects("own"), await world.effects()]).toEqual([{ a: [2] }, { a: [2] }]);
    expect((await node.events()).entries).toMatchObject([{ context: { actor: "ada" } }]);
  });

  it("is refused outside a transaction, and stores nothing", async () => {
    const { node, client } = await setUp();
    await expect(node.publish(client.outside(), counted("a", 1))).rejects.toMatchObject({ code: "no_transaction" });
    let ended = client.outside;
    await client.transaction(async (wrap) => {
      ended = wrap;
    });
    await expect(node.publish(ended(), counted("a", 1))).rejects.toMatchObject({ code: "no_transaction" });
    expect((await node.events()).entries).toEqual([]);
  });

  it("holds a later publisher of its aggregate back until it commits", async () => {
    const { world, node, client } = await setUp();
    let later: Promise<void> | undefined;
    await client.transaction(async (wrap) => {
      await node.publish(wrap(), counted("a", 1));
      later = node.commit(counted("a", 3));
      const waiting =
        "select from pg_stat_activity where datname = current_database() and wait_event = 'transactionid'";
      await expect.poll(() => world.query(waiting)).toHaveLength(1);
      await node.publish(wrap(), counted("a", 2));
    });
    await later;
    await node.drain();
    expect(await world.effects()).toEqual({ a: [1, 2, 3] });
  });

  it("survives a publish that fails, and loses none that runs beside it", async () => {
    const refuse = handler("refuse", { on: [Counted], mode: "sync", handle: ({ data }) => expect(data.n).not.toBe(3) });
    const { world, node, client } = await setUp(refuse);
    const first = counted("a", 1);
    await node.commit(first);
    await client.transaction(async (wrap) => {
      const batches = [counted("a", 2), counted("a", 3), first, counted("a", 4)];
      expect(await Promise.allSettled(batches.map((events) => node.publish(wrap(), events)))).toMatchObject([
        { status: "fulfilled" },
        { status: "rejected" },
        { reason: { code: "already_published" } },
        { status: "fulfilled" },
      ]);
    });
    await node.drain();
    expect(await world.effects()).toEqual({ a: [1, 2, 4] });
  });

  it("sets and cancels timers, which commit with it", async () => {
    const { world, node, client } = await setUp();
    const [one, two] = counted("a", 1, 2);
    const set = (key: string, end: () => void) =>
      client.transaction(async (wrap) => {
        const timers = node.scheduler(wrap());
        await timers.schedule(one, { key, afterMs: 0 });
        await timers.schedule(two, { key: "cancelled", afterMs: 0 });
        await timers.unschedule({ ...source("a"), key: "cancelled" });
        expect(await timers.list(source("a"))).toMatchObject([{ key, type: "test.counted" }]);
        end();
      });
    await expect(set("lost", () => expect.fail("late"))).rejects.toThrow("late");
    await set("kept", () => {});
    await expect(node.scheduler(client.outside()).unscheduleAll(source("a"))).rejects.toMatchObject({
      code: "no_transaction",
    });
    await node.drain();
    expect(await world.effects()).toEqual({ a: [1] });
  });

  it("runs use cases and their repositories", async () => {
    const tables = [table("accounts", stored.accounts)];
    const database = await testDatabase({ tables });
    onTestFinished(() => database.close());
    const app = createApp({ store: postgresStore(database.db, { tables, outbox: createOutbox({ db: database.db }) }) });
    const account = deposit(newAccount(), 5);
    const uses = { accounts: stored.accounts };
    const Save = command("Save", {
      description: "Save",
      input: {},
      uses,
      execute: (_, { accounts }) => accounts.save(account),
    });
    const Find = command("Find", {
      description: "Find",
      input: {},
      uses,
      execute: (_, { accounts }) => accounts.find(account.id),
    });
    const client = clientAt(database.url ?? "");
    await client.transaction(async (wrap) => {
      await app.within(wrap()).run(Save, {});
      expect(await app.within(wrap()).run(Find, {})).toMatchObject({ id: account.id, branch: account.branch });
      expect(await app.run(Find, {})).toBeUndefined();
    });
    expect(await app.run(Find, {})).toMatchObject({ id: account.id });
    await app.stop();
  });
});

describe.runIf(available.postgres)("foreignTransaction", () => {
  it("makes adapters, and refuses their drizzle queries", async () => {
    const world = await open();
    const sent: number[] = [];
    const Mailer = port("Mailer").of<{ send(n: number): void }>();
    const mail = handler("mail", {
      on: [Counted],
      mode: "sync",
      uses: { mailer: Mailer, db: Db },
      async handle(event, { mailer, db }) {
        mailer.send(event.data.n);
        if (event.data.n === 2) await db.tx.execute(sql`select 1`);
      },
    });
    const adapters = [
      provide(Mailer, () => ({ send: (n) => void sent.push(n) })),
      provide(Db, (tx: Database) => ({ tx, record: async () => {} })),
    ];
    const outbox = createOutbox({ db: connect(world.url), schema: world.schema, handlers: [mail], adapters });
    await clients.pg?.(world.url).transaction(async (wrap) => {
      await outbox.publish(wrap(), counted("a", 1));
      await expect(outbox.publish(wrap(), counted("a", 2))).rejects.toThrow("cannot run in a foreignTransaction()");
    });
    await outbox.stop();
    expect(sent).toEqual([1, 2]);
  });

  it("installs and registers through a client that takes one statement at a time", async () => {
    const world = await open();
    const db = connect(world.url, { max: 1 });
    const node = world.node({ db, handlers: [recorder("h")] });
    await db.$client.begin((tx) => {
      const options = { prepare: false, simple: false };
      return node.publish(
        foreignTransaction((text, values) => tx.unsafe(text, values, options)),
        counted("a", 1),
      );
    });
    await node.drain();
    expect(await world.effects()).toEqual({ a: [1] });
  });

  it("joins a connection that postgres.js has reserved", async () => {
    const world = await open();
    const node = world.node({ handlers: [recorder("h")] });
    const reserved = await connect(world.url).$client.reserve();
    await reserved`begin`;
    await node.publish(foreignTransaction(reserved), counted("a", 1));
    await reserved`commit`;
    reserved.release();
    await node.drain();
    expect(await world.effects()).toEqual({ a: [1] });
  });

  it("leaves the serializers of postgres.js alone, which drizzle() does not", async () => {
    const world = await open();
    const [own, shared] = [postgres(world.url), connect(world.url).$client];
    onTestFinished(() => own.end());
    await own.begin((tx) => world.node().publish(foreignTransaction(tx), counted("a", 1)));
    const time = new Date(0);
    expect(await own`select ${time}::timestamptz as time, ${own.json({ a: 1 })} as json`).toEqual([
      { time, json: { a: 1 } },
    ]);
    expect(await shared`select now()`).toEqual([{ now: expect.any(String) }]);
    await expect(shared`select ${time}::timestamptz`).rejects.toThrow();
    await expect(shared`select ${shared.json({ a: 1 })}`).rejects.toThrow();
  });

  it("says what it needs when given a client, or a function that returns no rows", async () => {
    const world = await open();
    const pool = poolAt(world.url);
    expect(() => foreignTransaction(pool as never)).toThrow("takes a function");
    const silent = foreignTransaction((async (text: string) => void (await pool.query(text))) as never);
    await expect(world.node().publish(silent, counted("a", 1))).rejects.toThrow("must return the statement's rows");
  });
});

it("PGlite publishes in its own transaction, and from SQL", async () => {
  await using database = await testDatabase({ tables: [], url: null });
  const seen: number[] = [];
  const note = handler("note", { on: [Counted], mode: "retryable", handle: ({ data }) => void seen.push(data.n) });
  await using outbox = createOutbox({ db: database.db, handlers: [note] });
  const pglite: PGlite = Object(database.db).$client;
  await pglite.transaction(async (tx) => {
    await outbox.publish(
      foreignTransaction((text, values) => tx.query(text, values)),
      counted("a", 1),
    );
    await tx.query(`select vicander.publish('test.counted', 'Counter', 'a', '{"n": 2}')`);
  });
  await outbox.drain();
  expect(seen).toEqual([1, 2]);
});
