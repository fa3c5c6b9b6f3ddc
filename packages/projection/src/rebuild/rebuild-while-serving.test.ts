import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { drift } from "@vicander/postgres";
import { type RebuildProgress, rebuildProjection, waitForProjection } from "@vicander/projection";
import { testDatabase } from "@vicander/testing/postgres";
import { available, fromSource, startPgBouncer, waitFor } from "@vicander/tooling/test";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { describe, expect, test } from "vitest";
import { nodeOf, select, shadowTables, tableOf } from "../fixtures/harness.js";
import { Counted, counted, countsOf, Tallies } from "../fixtures/tallies.js";

const tables = [tableOf(Tallies)];

describe.runIf(available.postgres)("a rebuild on a live system", () => {
  test("over 100,000 events, with writers, a worker, late commits and a reader, is never seen in part", {
    timeout: 180_000,
  }, async () => {
    const Totalled = Tallies.on(Counted, (_, row) => row.at("total").increment({ count: 1 }));
    await using database = await testDatabase({ tables });
    const { db } = database;
    await using node = nodeOf(Totalled, db);
    await node.app.start();
    for (let round = 0; round < 50; round++) {
      await node.publish(...Array.from({ length: 2000 }, (_, n) => counted(`thing ${n % 1000}`)));
    }
    await waitForProjection(node.app, Totalled, { timeoutMs: 120_000 });
    // Each thing is now a million too high, so a read that mixed old rows with new would show.
    await select(db, "update tallies set count = count + 1000000 where id like 'thing%'");

    let running = true;
    const reads: { things: number; wrong: number; sum: number; total: number }[] = [];
    const repeat = async (step: (n: number) => Promise<unknown>) => {
      for (let n = 0; running; n++) await step(n).then(() => pause(2));
    };
    const poll = async () => {
      const { total = 0, ...others } = countsOf(await node.rows());
      const counts = Object.values(others);
      const things = Object.keys(others).filter((id) => id.startsWith("thing")).length;
      const wrong = counts.filter((count) => count > 1_000_000).length;
      reads.push({ things, wrong, sum: counts.reduce((sum, count) => sum + (count % 1_000_000), 0), total });
    };
    await poll();
    const late = {
      midway: await node.publishLate(counted("midway")),
      beforeSwap: await node.publishLate(counted("before the swap")),
      afterSwap: await node.publishLate(counted("after the swap")),
    };
    const busy = Promise.all([
      repeat(poll),
      ...[0, 500].map((from) => repeat((n) => node.publish(counted(`thing ${from + (n % 500)}`)))),
    ]);
    const result = await rebuildProjection(node.app, Totalled, {
      async onProgress({ phase, done }) {
        if (done >= 50_000) await late.midway.commit();
        if (phase === "swapping") await late.beforeSwap.commit();
      },
    }).finally(async () => {
      await Promise.all(Object.values(late).map((each) => each.commit()));
      running = false;
      await busy;
    });
    await waitForProjection(node.app, Totalled, { timeoutMs: 60_000 });
    await poll();

    expect(result.events).toBeGreaterThan(100_002);
    expect(reads.filter(({ things, sum, total }) => things !== 1000 || sum !== total || total < 100_000)).toEqual([]);
    const wrong = reads.map((read) => read.wrong);
    expect(wrong.filter((count, n) => count !== wrong[n - 1])).toEqual([1000, 0]);
    const totals = reads.map(({ total }) => total);
    expect(totals).toEqual(totals.toSorted((left, right) => left - right));
    const recount = await select(
      db,
      "select coalesce(aggregate_id, 'total') as id, count(*)::int from vicander.domain_events group by rollup (aggregate_id)",
    );
    expect(countsOf(await node.rows())).toEqual(countsOf(recount));
    expect(countsOf(recount)).toMatchObject({ midway: 1, "before the swap": 1, "after the swap": 1 });
  });

  test.each(["replaying", "swapping", "over"])(
    "applies once an earlier event that commits when it is %s",
    async (when) => {
      await using database = await testDatabase({ tables });
      await using node = nodeOf(Tallies, database.db);
      await node.app.start({ deliver: false });
      const late = await node.publishLate(counted("a"));
      await node.publish(counted("b"));
      await node.app.drain();
      await rebuildProjection(node.app, Tallies, {
        async onProgress({ phase, done }) {
          if (phase !== when || done === 0) return;
          await late.commit();
          await node.publish(counted("a", 10));
          await node.app.drain();
        },
      });
      await late.commit();
      if (when === "over") await node.publish(counted("a", 10));
      await node.app.drain();
      expect(await node.rows()).toEqual([
        { id: "a", count: 11, last: 10 },
        { id: "b", count: 1, last: 1 },
      ]);
    },
  );

  test("waits for a delivery in flight, whose event then counts once", async () => {
    await using database = await testDatabase({ tables });
    const { db } = database;
    await using node = nodeOf(Tallies, db);
    await node.publish(counted("a"));
    await select(db, "create table turnstile ()");
    await select(
      db,
      "create function queue() returns trigger language plpgsql as 'begin lock turnstile; return new; end'",
    );
    await select(db, "create trigger queue after insert on tallies for each row execute function queue()");
    const waiting = "select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()";
    const running: Promise<unknown>[] = [];
    await db.transaction(async (tx) => {
      await select(tx, "lock turnstile");
      running.push(node.app.drain());
      await waitFor("the delivery", async () => (await select(db, waiting)).length === 1);
      running.push(rebuildProjection(node.app, Tallies));
      await waitFor("the swap", async () => (await select(db, waiting)).length === 2);
    });
    await Promise.all(running);
    await node.app.drain();
    expect(countsOf(await node.rows())).toEqual({ a: 1 });
  });

  test("neither waits for a query in progress nor changes what it sees", async () => {
    await using database = await testDatabase({ tables });
    await using node = nodeOf(Tallies, database.db);
    await using operator = nodeOf(Tallies, database.db);
    await node.publish(counted("a"));
    await select(database.db, "insert into tallies (id, count) values ('old', 5)");
    const seen = await node.read(async (rows) => {
      const before = await rows.list();
      await rebuildProjection(operator.app, Tallies);
      return [before, await rows.list()].map(countsOf);
    });
    expect([...seen, countsOf(await node.rows())]).toEqual([{ old: 5 }, { old: 5 }, { a: 1 }]);
  });

  test("keeps indexes, grants, views and policies, causes no drift, and rewrites no row that was right", async () => {
    await using database = await testDatabase({ tables });
    const { db } = database;
    await using node = nodeOf(Tallies, db);
    await node.publish(counted("a"), counted("b"));
    await node.app.drain();
    for (const statement of [
      "update tallies set count = 9 where id = 'b'",
      "create index by_last on tallies (last) where last > 0",
      "grant select on tallies to pg_monitor",
      "create policy positive on tallies using (count > 0)",
      "create view busy as select id, count from tallies",
    ]) {
      await select(db, statement);
    }
    const surroundings = () =>
      select(
        db,
        `select array(select indexname::text from pg_indexes where tablename = 'tallies' order by 1) as indexes,
          has_table_privilege('pg_monitor', 'tallies', 'select') as granted,
          (select policyname from pg_policies where tablename = 'tallies') as policy,
          (select xmin::text from tallies where id = 'a') as "rowVersion"`,
      );
    const before = await surroundings();
    expect(before).toMatchObject([
      { indexes: ["by_last", "tallies_count_idx", "tallies_pkey"], granted: true, policy: "positive" },
    ]);

    await rebuildProjection(node.app, Tallies);
    expect(await surroundings()).toEqual(before);
    expect(countsOf(await select(db, "select id, count::int from busy"))).toEqual({ a: 1, b: 1 });
    expect(await drift(db, { tables })).toEqual([]);
  });

  test("can be run again after its process is killed", async () => {
    await using database = await testDatabase({ tables });
    await using node = nodeOf(Tallies, database.db);
    await node.publish(counted("a"));
    await node.app.drain();
    await select(database.db, "update tallies set count = 50");
    const script = fileURLToPath(new URL("../fixtures/killed-rebuild.ts", import.meta.url));
    const child = spawn(process.execPath, [...fromSource, script, database.url ?? ""], { stdio: "inherit" });
    expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
    expect(await shadowTables(database.db)).toHaveLength(1);
    expect(await drift(database.db, { tables })).toEqual([]);

    await node.publish(counted("a"));
    await node.app.drain();
    expect(countsOf(await node.rows())).toEqual({ a: 51 });
    await rebuildProjection(node.app, Tallies);
    expect(countsOf(await node.rows())).toEqual({ a: 2 });
    expect(await shadowTables(database.db)).toEqual([]);
  });

  test("changes nothing if its connection dies in the swap, during which writers go on", async () => {
    await using database = await testDatabase({ tables });
    const { db } = database;
    await using node = nodeOf(Tallies, db);
    await node.publish(counted("a"));
    await select(db, "insert into tallies (id) values ('stray')");
    await select(
      db,
      "create function stall() returns trigger language plpgsql as 'begin perform pg_sleep(60); return new; end'",
    );
    await select(db, "create trigger stall before insert on tallies for each row execute function stall()");
    const failure = rebuildProjection(node.app, Tallies).catch((error) => error);
    const stalled = "from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()";
    await waitFor("the swap", async () => (await select(db, `select pid ${stalled}`)).length);
    await node.publish(counted("a"));
    expect(countsOf(await node.rows())).toEqual({ stray: 0 });
    await select(db, `select pg_terminate_backend(pid) ${stalled}`);

    expect(await failure).toMatchObject({ code: "database_unavailable" });
    await select(db, "drop trigger stall on tallies");
    await node.app.drain();
    expect(countsOf(await node.rows())).toEqual({ a: 2, stray: 0 });
  });

  test.each(["replaying", "swapping"])("gives way to a later one that starts while it is %s", async (when) => {
    await using database = await testDatabase({ tables });
    await using node = nodeOf(Tallies, database.db);
    await node.publish(counted("a"));
    const onProgress = ({ phase }: RebuildProgress) => phase === when && rebuildProjection(node.app, Tallies);
    await expect(rebuildProjection(node.app, Tallies, { onProgress })).rejects.toMatchObject({
      code: "rebuild_superseded",
    });
    await node.app.drain();
    expect(countsOf(await node.rows())).toEqual({ a: 1 });
  });

  test.runIf(available.pgbouncer)("works behind a transaction pooler", async () => {
    await using database = await testDatabase({ tables });
    await using pooler = await startPgBouncer(database.url ?? "");
    const client = postgres(pooler.url, { prepare: false });
    await using _ = { [Symbol.asyncDispose]: () => client.end() };
    await using node = nodeOf(Tallies, drizzle(client));
    await node.publish(counted("a"), counted("a"));
    await rebuildProjection(node.app, Tallies);
    expect(countsOf(await node.rows())).toEqual({ a: 2 });
  });
});
