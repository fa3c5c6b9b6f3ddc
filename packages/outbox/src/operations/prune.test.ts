import { BusinessError } from "@vicander/outbox";
import { available } from "@vicander/tooling/test";
import { describe, expect, it } from "vitest";
import { counted, recorder, upTo } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

const DAY_MS = 86_400_000;

describe.runIf(available.postgres)("retention", () => {
  const open = useServer();

  it("deletes old events that are finished, and no other", async () => {
    const world = await open();
    const after = ({ aggregateId }: { aggregateId: string }) => {
      if (aggregateId === "rejected") throw new BusinessError("no", "No");
      if (["dead", "discarded"].includes(aggregateId)) throw new Error("no");
    };
    const waiting = recorder("patient", {
      backoffMs: () => DAY_MS,
      after: ({ aggregateId }) => aggregateId === "retrying" && Promise.reject(new Error("no")),
    });
    const node = world.node({ handlers: [recorder("h", { after, maxRetries: 0 }), waiting] });
    const discarded = counted("discarded", 1);
    await node.commit(
      discarded,
      counted("dead", 1, 2),
      ...["done", "rejected", "retrying", "young"].map((id) => counted(id, 1)),
    );
    await node.drain();
    await node.discard({ eventIds: discarded.map(({ id }) => id) });
    await node.commit(counted("pending", 1));
    await world.query("update @.domain_events set stored_at = now() - interval '2 days' where aggregate_id <> 'young'");
    expect(await node.prune({ olderThanMs: DAY_MS })).toEqual({ count: 3 });
    const left = (await node.events()).entries.map(({ aggregateId }) => aggregateId);
    expect(left).toEqual(["pending", "young", "retrying", "dead", "dead"]);
    expect(await world.query("select from @.outcomes")).toEqual([]);
    expect(await world.query("select from @.stream_locks")).toHaveLength(4);
  });

  it("has no default age, and stops when told to", async () => {
    const node = (await open()).node();
    await node.commit(counted("a", 1));
    await expect(node.prune({} as never)).rejects.toThrow("There is no default age");
    await expect(node.prune({ olderThanMs: -1 })).rejects.toThrow("olderThanMs");
    await expect(node.prune({ olderThanMs: 0, signal: AbortSignal.abort(new Error("enough")) })).rejects.toThrow(
      "enough",
    );
    expect(await node.stats()).toMatchObject({ events: 1 });
  });

  it("is done by a drain with a deadline, as is the dead-letter policy, and by no other drain", async () => {
    const world = await open();
    const handlers = [
      recorder("h", { maxRetries: 0, after: ({ data }) => data.n === 2 && Promise.reject(new Error("no")) }),
    ];
    const node = world.node({ handlers, retention: { olderThanMs: 0 }, deadLetters: { policy: () => "discard" } });
    await node.commit(counted("a", 1, 2, 3));
    await node.drain();
    expect(await node.stats()).toMatchObject({ events: 3, handlers: [{ deadLetters: 1 }] });
    expect(await node.drain({ timeoutMs: 30_000 })).toEqual({ handled: 1, failed: 0, remaining: 0 });
    await node.drain({ timeoutMs: 30_000 });
    expect(await node.stats()).toMatchObject({ events: 0, workers: 0 });
  });

  it("prunes on a timer", async () => {
    const world = await open();
    const node = world.node({ handlers: [recorder("h")], retention: { olderThanMs: 0, intervalMs: 20 } });
    await node.start();
    await node.commit(counted("a", 1, 2));
    await expect.poll(() => node.stats()).toMatchObject({ events: 0 });
    expect(await world.effects()).toEqual({ a: [1, 2] });
  });

  it("prunes 500,000 events from two nodes in bounded batches, while delivery goes on", async () => {
    const world = await open();
    await world.query(`
      insert into @.domain_events (stream, occurred_at, stored_at, id, version, type, aggregate_type, aggregate_id, payload, context, lineage)
      select n, now(), now() - interval '2 days', lpad(to_hex(n), 32, '0')::uuid, 1, 'old', 'A', 'a', '{}', '{}', '[]'
      from generate_series(1, 500000) n`);
    await world.query("create table @.batches (size bigint)");
    await world.query(`create function @.note() returns trigger language plpgsql as
      $$ begin insert into @.batches select count(*) from gone; return null; end $$`);
    await world.query(
      "create trigger note after delete on @.domain_events referencing old table as gone execute function @.note()",
    );
    const nodes = upTo(2).map(() => world.node({ handlers: [recorder("h")] }));
    await Promise.all(nodes.map((node) => node.start()));
    const pruning = Promise.all(nodes.map((node) => node.prune({ olderThanMs: DAY_MS })));
    await nodes[0]?.commit(counted("a", 1, 2, 3));
    await expect.poll(() => world.effects()).toEqual({ a: [1, 2, 3] });
    expect(await world.query("select from @.domain_events where position = 500000")).toHaveLength(1);
    expect((await pruning).reduce((sum, { count }) => sum + count, 0)).toBe(500_000);
    expect(await world.query("select max(size)::integer from @.batches")).toEqual([{ max: 5000 }]);
  }, 180_000);
});
