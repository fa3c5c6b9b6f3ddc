import { createApp } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import type { OutboxNode } from "@vicander/outbox/internal";
import { postgresStore } from "@vicander/postgres";
import { driverOf } from "@vicander/postgres/internal";
import { available } from "@vicander/tooling/test";
import { describe, expect, it } from "vitest";
import { Counted, counted, dbAdapter, failing, recorder, upTo } from "./fixtures/counting.js";
import { type Node, useServer, type World } from "./fixtures/world.js";

async function numbers(pass: AsyncIterable<{ payload: Record<string, unknown> }[]>) {
  const batches: unknown[][] = [];
  for await (const events of pass) batches.push(events.map(({ payload }) => payload.n));
  return batches;
}

function openHistory({ schema }: World, { db }: Node, name: string) {
  const store = postgresStore(db, { tables: [], outbox: createOutbox({ db, schema }) });
  const app = createApp({ store, handlers: [recorder("h")], adapters: [dbAdapter(schema)] });
  return (app["~host"].delivery as OutboxNode).history(name);
}

describe.runIf(available.postgres)("history, as a rebuild reads it", () => {
  const open = useServer();

  it("gives each event once, late commits included, and leaves the handler only what it has not given", async () => {
    const world = await open();
    const node = world.node({
      handlers: [recorder("h", { after: failing(({ data }) => data.n === 1), maxRetries: 0 })],
    });
    const driver = driverOf(node.db);
    const history = await openHistory(world, node, "h");
    await node.commit(counted("a", 1, 2));
    const commitLate = await node.publishAndWait(counted("late", 3));
    const commitLater = await node.publishAndWait(counted("later", 4));
    await node.commit(counted("b", 5, 6));
    await node.drain();
    expect(await history.count(driver.direct)).toBe(4);
    expect(await numbers(history.unread(driver.direct, 3))).toEqual([[1, 2, 5], [6]]);
    await commitLate();
    await node.commit(counted("late", 7));
    await driver.begin({}, async (transaction) => {
      await history.exclude(transaction);
      expect(await numbers(history.unread(transaction, 3))).toEqual([[3, 7]]);
      await commitLater();
      await node.commit(counted("a", 8));
      await history.handOver(transaction);
    });
    await node.drain();
    expect(await world.effects()).toEqual({ b: [5, 6], later: [4], a: [8] });
    expect(await node.status()).toMatchObject({ pending: 0, deadLetters: 0 });
  });

  it("crosses thousands of gaps, skips what was discarded, and counts what was pruned", async () => {
    const world = await open();
    const node = world.node({ handlers: [recorder("h", { after: failing(() => true), maxRetries: 0 })] });
    const { direct } = driverOf(node.db);
    await world.node().commit(counted("old", ...upTo(5000)));
    await world.query("update @.domain_events set stored_at = now() - interval '1 day' where position % 2 = 1");
    await node.commit(counted("discarded", 0));
    await node.drain();
    await node.discard({ all: true });
    await node.prune({ olderThanMs: 3_600_000 });
    const history = await openHistory(world, node, "h");
    expect(await history.pruned(direct)).toBe(2500);
    expect((await numbers(history.unread(direct, 300))).flat()).toEqual(upTo(2500).map((n) => n * 2));
    expect(await numbers(history.unread(direct, 300))).toEqual([]);
    await expect(openHistory(world, node, "other")).rejects.toThrow('"other"');
  });

  it("is reported as incomplete, once, to a new handler that starts from the beginning after a prune", async () => {
    const world = await open();
    const warnings = async (...handlers: ReturnType<typeof recorder>[]) => {
      const node = world.node({ handlers });
      await node.drain();
      return node.logs.filter(({ level }) => level === "warn");
    };
    const [early, late] = [recorder("early", { from: "beginning" }), recorder("late", { from: "beginning" })];
    await world.node().commit(counted("a", 1, 2));
    expect(await warnings(early)).toEqual([]);
    await world.query("update @.domain_events set stored_at = now() - interval '1 day' where position = 1");
    await world.node().prune({ olderThanMs: 3_600_000 });
    expect(await warnings(early, late, recorder("from now"))).toEqual([
      { level: "warn", message: "new handler misses pruned events", handler: "late", types: [Counted.type] },
    ]);
    expect(await warnings(early, late)).toEqual([]);
  });
});
