import { command, createApp } from "@vicander/application";
import { aggregate, repository } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { BusinessError, event, field, projection, rebuildProjection, waitForProjection } from "@vicander/projection";
import { testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { logger, nodeOf, select, source, tableOf } from "./fixtures/harness.js";
import { Counted, counted, countsOf, emptyTallies, Tallies } from "./fixtures/tallies.js";

describe.runIf(available.postgres)("delivery to a projection", () => {
  test("a new projection fills itself from stored history", async () => {
    await using database = await testDatabase({ tables: [tableOf(Tallies)] });
    await using before = nodeOf(Tallies, database.db, { fills: false });
    await before.publish(counted("a"), counted("b"), counted("a"));
    await using node = nodeOf(Tallies, database.db);
    await node.app.start();
    await waitForProjection(node.app, Tallies, { timeoutMs: 30_000 });
    expect(countsOf(await node.rows())).toEqual({ a: 2, b: 1 });
  });

  test("a batch writes each row once", async () => {
    await using database = await testDatabase({ tables: [tableOf(Tallies)] });
    await select(database.db, "create table writes (id text)");
    await select(
      database.db,
      "create function note() returns trigger language plpgsql as 'begin insert into writes values (new.id); return new; end'",
    );
    await select(
      database.db,
      "create trigger note after insert or update on tallies for each row execute function note()",
    );
    await using node = nodeOf(Tallies, database.db);
    await node.publish(...Array.from({ length: 200 }, (_, n) => counted("a", n)));
    await node.app.drain();
    expect(await node.rows()).toEqual([{ id: "a", count: 19_900, last: 199 }]);
    expect(await select(database.db, "table writes")).toEqual([{ id: "a" }]);
  });

  test("rows shared between aggregates do not deadlock, whatever is done to them", async () => {
    const Touched = event("shared.touched", { rows: field.array(field.integer()) });
    let applied = 0;
    const Shared = projection(
      "Shared",
      { id: field.integer(), count: field.integer().default(0) },
      { key: "id", batch: 2 },
    )
      .on(Touched, () => void applied++)
      // Rows below 20 only count. The others come and go.
      .on(Touched, ({ data }, row) =>
        data.rows.map((id, n) => {
          if (id >= 20 && n % 3 === 0) return row.at(id).delete();
          return id >= 20 && n % 3 === 1 ? row.at(id).update({ count: 0 }) : row.at(id).increment({ count: 1 });
        }),
      );
    await using database = await testDatabase({ tables: [tableOf(Shared)] });
    // A pause at each row makes the batches overlap.
    await select(
      database.db,
      "create function dawdle() returns trigger language plpgsql as 'begin perform pg_sleep(0.0001); return new; end'",
    );
    await select(database.db, "create trigger dawdle before insert on shared for each row execute function dawdle()");
    await using one = nodeOf(Shared, database.db);
    await using other = nodeOf(Shared, database.db);
    const touches = fc.sample(fc.uniqueArray(fc.nat(39), { minLength: 3, maxLength: 6 }), { seed: 6, numRuns: 300 });
    await one.publish(...touches.map((rows, n) => Touched.create({ rows }, source(`thing ${n}`))));
    await Promise.all([one.app.drain(), other.app.drain()]);

    const counters = await one.read((rows) => rows.list({ filter: { id: { lt: 20 } } }));
    expect(counters).toEqual(
      Array.from({ length: 20 }, (_, id) => ({ id, count: touches.flat().filter((each) => each === id).length })),
    );
    // A batch that deadlocked would be redone with no failure reported.
    expect(applied).toBe(touches.length);
  });

  test("a rejected event in a batch changes nothing, and a sum too large to read back fails", async () => {
    const Picky = Tallies.on(Counted, ({ data }) => (data.by === 10 ? new BusinessError("no", "No") : undefined));
    await using database = await testDatabase({ tables: [tableOf(Picky)] });
    await using node = nodeOf(Picky, database.db);
    const errors: string[] = [];
    node.app.on("deadLetter", ({ lastError }) => errors.push(lastError));
    await node.publish(counted("a", 1), counted("a", 10), counted("a", 100), counted("b", 2 ** 52));
    await node.app.drain();
    await node.publish(counted("b", 2 ** 52));
    await node.app.drain();
    expect(countsOf(await node.rows())).toEqual({ a: 101, b: 2 ** 52 });
    expect(errors).toEqual([expect.stringContaining("cannot add to count")]);
  });

  test("50 events of one save keep their order under a frozen clock, a failure, two workers and a rebuild", async () => {
    class Counter extends aggregate("Counter", {}) {
      countTo(last: number) {
        const steps = Array.from({ length: last }, (_, n) => n + 1);
        return this.operation("countTo", {
          apply: (counter) => steps.reduce((each, by) => each.emit(Counted, { by }), counter),
        });
      }
    }
    const Counters = repository(Counter);
    let failed = false;
    // Each event writes its own row, and stamps the row of the one before, which must exist by then.
    const Chain = emptyTallies.on(Counted, ({ data: { by } }, row) => {
      if (by === 3 && !failed) {
        failed = true;
        throw new Error("once");
      }
      return [row.at(`${by}`).increment({ count: 1 }), row.at(`${by - 1}`).update({ last: by })];
    });
    const tables = [table("counters", Counters), tableOf(Chain)];
    await using database = await testDatabase({ tables });
    const { db } = database;
    await using app = createApp({
      store: postgresStore(db, { tables, outbox: createOutbox({ db }) }),
      handlers: [Chain],
      logger,
    });
    await using other = nodeOf(Chain, db);
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const counter = Counter.create({}).unwrap().countTo(50).unwrap();
    vi.useRealTimers();
    await app.run(
      command("Count", {
        description: "Count",
        input: {},
        uses: { counters: Counters },
        execute: (_, { counters }) => counters.save(counter),
      }),
      {},
    );
    await Promise.all([app.start(), other.app.start()]);
    await waitForProjection(app, Chain, { timeoutMs: 30_000 });

    const expected = Array.from({ length: 50 }, (_, n) => ({ id: `${n + 1}`, count: 1, last: n < 49 ? n + 2 : null }));
    const inOrder = () => other.read((rows) => rows.list({ order: [["last", "asc"]] }));
    expect([failed, await inOrder()]).toEqual([true, expected]);
    await select(db, "delete from tallies");
    await rebuildProjection(app, Chain);
    expect(await inOrder()).toEqual(expected);
  });
});
