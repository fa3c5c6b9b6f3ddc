import { listProjections, waitForProjection } from "@vicander/projection";
import { testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import { describe, expect, test } from "vitest";
import { nodeOf, tableOf } from "./fixtures/harness.js";
import { Counted, counted, emptyTallies, Tallies } from "./fixtures/tallies.js";

for (const store of ["memory", "PostgreSQL"]) {
  describe.runIf(store === "memory" || available.postgres)(`on ${store}`, () => {
    const open = async () => (store === "memory" ? undefined : testDatabase({ tables: [tableOf(Tallies)] }));

    test("rows are read by key, and listed, counted, paged and sliced", async () => {
      await using database = await open();
      await using node = nodeOf(Tallies, database?.db);
      await node.publish(counted("a", 3), counted("b", 1), counted("c", 2));
      await node.app.drain();
      await node.read(async (rows) => {
        const order = [["count", "desc"]] as const;
        expect(await rows.get("a")).toEqual({ id: "a", count: 3, last: 3 });
        expect(await rows.find("z")).toBeUndefined();
        expect(await rows.find("\0")).toBeUndefined();
        await expect(rows.get("z")).rejects.toMatchObject({ code: "not_found" });
        expect(await rows.list({ order, limit: 2 })).toMatchObject([{ id: "a" }, { id: "c" }]);
        expect(await rows.count({ filter: { count: { gt: 1 } } })).toBe(2);
        expect(await rows.page({ order, pageSize: 2, page: 2 })).toMatchObject({
          entries: [{ id: "b" }],
          totalEntries: 3,
        });
        const { nextCursor } = await rows.slice({ order, limit: 2 });
        expect(await rows.slice({ order, after: nextCursor ?? "" })).toMatchObject({
          entries: [{ id: "b" }],
          nextCursor: null,
        });
      });
    });

    test("lag counts the events not yet applied", async () => {
      await using database = await open();
      await using node = nodeOf(Tallies, database?.db);
      await node.publish(counted("a"), counted("b"));
      const behind = { pending: 2, oldestPendingAgeMs: expect.any(Number), heldAggregates: 0, deadLetters: 0 };
      expect(await node.lag()).toEqual(behind);
      expect(await listProjections(node.app)).toEqual([
        { name: "Tallies", description: "Counts by thing", events: ["tally.counted"], ...behind },
      ]);
      await node.app.drain();
      expect(await node.lag()).toEqual({ ...behind, pending: 0, oldestPendingAgeMs: null });
    });

    test("a caller reads its own write after waiting", async () => {
      await using database = await open();
      await using node = nodeOf(Tallies, database?.db);
      await node.app.start();
      await node.publish(counted("a"));
      await waitForProjection(node.app, Tallies, { timeoutMs: 30_000 });
      expect(await node.rows()).toMatchObject([{ count: 1 }]);
      await node.publish(counted("a"));
      const row = node.read((rows) => rows.caughtUp({ timeoutMs: 30_000 }).then(() => rows.get("a")), {
        transaction: false,
      });
      expect(await row).toMatchObject({ count: 2 });
    });

    test("a wait ends at its timeout or its signal, and is refused in a transaction", async () => {
      await using database = await open();
      await using node = nodeOf(Tallies, database?.db);
      await node.publish(counted("a"));
      await expect(waitForProjection(node.app, Tallies, { timeoutMs: 30 })).rejects.toMatchObject({
        code: "projection_behind",
      });
      const stop = new AbortController();
      const waiting = waitForProjection(node.app, Tallies, { timeoutMs: 600_000, signal: stop.signal });
      stop.abort(new Error("enough"));
      await expect(waiting).rejects.toThrow("enough");
      await expect(node.read((rows) => rows.caughtUp())).rejects.toMatchObject({ code: "nested_run" });
    });
  });
}

test.runIf(available.postgres)("a node that only reads waits for the one that delivers", async () => {
  await using database = await testDatabase({ tables: [tableOf(Tallies)] });
  await using worker = nodeOf(Tallies, database.db);
  await using web = nodeOf(Tallies, database.db, { fills: false });
  await worker.app.start();
  await web.publish(counted("a"));
  await waitForProjection(web.app, Tallies, { timeoutMs: 30_000 });
  expect(await web.rows()).toMatchObject([{ count: 1 }]);
});

test.runIf(available.postgres)("lag counts a dead letter until it is discarded", async () => {
  const broken = emptyTallies.on(Counted, () => {
    throw new Error("no");
  });
  await using database = await testDatabase({ tables: [tableOf(broken)] });
  await using node = nodeOf(broken, database.db);
  await node.publish(counted("a"));
  await node.app.drain();
  expect(await node.lag()).toMatchObject({ deadLetters: 1 });
  await node.outbox.discard({ all: true });
  expect(await node.lag()).toEqual({ pending: 0, oldestPendingAgeMs: null, heldAggregates: 0, deadLetters: 0 });
});
