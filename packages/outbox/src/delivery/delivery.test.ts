import { BusinessError, err, handler } from "@vicander/outbox";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Counted, counted, failing, gate, recorder, STYLES, upTo } from "../fixtures/counting.js";
import { connect, useServer } from "../fixtures/world.js";

describe.runIf(available.postgres)("delivery", () => {
  const open = useServer();

  describe.each(STYLES)("with %s", (_, style) => {
    const undone = !("transaction" in style);

    it("gives each event once and in commit order, to racing workers from racing writers", async () => {
      const world = await open();
      await world.query("create table @.tickets as select 's' || n as source, 0 as n from generate_series(0, 4) n");
      const nodes = upTo(3).map(() => world.node({ handlers: [recorder("h", style)] }));
      await Promise.all(nodes.map((node) => node.start()));
      const write = async (node: (typeof nodes)[0], source: string) =>
        node.db.transaction(async (tx) => {
          const next = sql.raw(`update ${world.schema}.tickets set n = n + 1 where source = '${source}' returning n`);
          const [ticket] = (await tx.execute(next)) as { n: number }[];
          await node.publish(tx, counted(source, ticket?.n ?? 0));
        });
      await Promise.all(nodes.flatMap((node) => upTo(50).map((n) => write(node, `s${n % 5}`))));
      await expect.poll(() => nodes[0]?.status()).toMatchObject({ pending: 0 });
      expect(await world.effects()).toEqual(Object.fromEntries(upTo(5).map((n) => [`s${n - 1}`, upTo(30)])));
    });

    it("keeps the order of 50 events with one timestamp when the third fails once", async () => {
      const world = await open();
      const after = failing(({ data }, attempt) => data.n === 3 && attempt === 1);
      const [a, b] = upTo(2).map(() => world.node({ handlers: [recorder("h", { ...style, after })] }));
      vi.useFakeTimers({ toFake: ["Date"] });
      const events = counted("a", ...upTo(50));
      vi.useRealTimers();
      await Promise.all([a?.start(), b?.start()]);
      await a?.commit(events);
      await expect.poll(() => a?.status()).toMatchObject({ pending: 0 });
      expect(await world.effects()).toEqual({ a: undone ? upTo(50) : [1, 2, 3, ...upTo(50).slice(2)] });
    });

    it("holds back only the failing aggregate, and only for the failing handler", async () => {
      const world = await open();
      const after = failing(({ aggregateId, data }) => aggregateId === "s1" && data.n === 2);
      const node = world.node({ handlers: [recorder("h", { ...style, after, maxRetries: 2 }), recorder("other")] });
      await node.commit(...upTo(40).map((n) => counted(`s${n}`, 1, 2, 3)));
      await node.drain();
      await node.commit(counted("s1", 4));
      await node.drain();
      const { s1, ...others } = await world.effects();
      expect(s1).toEqual(undone ? [1] : [1, 2, 2, 2]);
      expect(Object.values(others)).toEqual(upTo(39).map(() => [1, 2, 3]));
      expect((await world.effects("other")).s1).toEqual([1, 2, 3, 4]);
      expect(await node.status()).toMatchObject({ pending: 2, heldAggregates: 1, deadLetters: 1 });
      expect((await node.deadLetters()).entries).toMatchObject([{ handler: "h", attempts: 3, lastError: "Error: no" }]);
    });

    it("lets later events pass when the handler is not ordered", async () => {
      const world = await open();
      const after = failing(({ data }) => data.n === 1);
      const node = world.node({ handlers: [recorder("h", { ...style, after, ordered: false, maxRetries: 0 })] });
      await node.commit(counted("a", 1, 2, 3));
      await node.drain();
      expect((await world.effects()).a?.sort()).toEqual(undone ? [2, 3] : [1, 2, 3]);
      expect(await node.status()).toMatchObject({ pending: 0, heldAggregates: 0, deadLetters: 1 });
    });

    it("records a business error, thrown or returned, and goes on", async () => {
      const world = await open();
      const refusal = new BusinessError("refused", "Not today");
      const after = ({ data }: { data: { n: number } }) => {
        if (data.n === 2) throw refusal;
        return data.n === 4 ? err(refusal) : undefined;
      };
      const node = world.node({ handlers: [recorder("h", { ...style, after })] });
      await node.commit(counted("a", ...upTo(5)));
      await node.drain();
      await node.drain();
      expect(await world.effects()).toEqual({ a: undone ? [1, 3, 5] : upTo(5) });
      const rejected = { state: "rejected", attempts: 1, lastError: "refused: Not today" };
      expect((await node.rejections()).entries).toMatchObject([rejected, rejected]);
      expect(await node.status()).toMatchObject({ pending: 0, deadLetters: 0, rejections: 2 });
    });

    it("aborts a delivery that outlasts its timeout, and retries it", async () => {
      const world = await open();
      const reasons: unknown[] = [];
      const slow = recorder("h", {
        ...style,
        timeoutMs: 1000,
        after: ({ data }, { attempt, signal }) =>
          data.n > 1 ||
          attempt > 1 ||
          new Promise(() => signal.addEventListener("abort", () => reasons.push(signal.reason))),
      });
      const node = world.node({ handlers: [slow] });
      await node.commit(counted("a", 1, 2));
      await node.drain();
      expect(reasons).toMatchObject([{ code: "delivery_timeout" }]);
      expect(await world.effects()).toEqual({ a: undone ? [1, 2] : [1, 1, 2] });
    });

    it("delivers an event that commits late, and is not stopped by its open transaction", async () => {
      const world = await open();
      const node = world.node({ handlers: [recorder("h", style)] });
      await node.start();
      const commitLate = await node.publishAndWait(counted("late", 1));
      await node.commit(counted("early", 2));
      await expect.poll(() => world.effects()).toEqual({ early: [2] });
      await commitLate();
      await expect.poll(() => world.effects()).toEqual({ early: [2], late: [1] });
    });

    it("works where the database defaults to SERIALIZABLE", async () => {
      const world = await open();
      const db = connect(world.url, { connection: { default_transaction_isolation: "serializable" } });
      const node = world.node({
        db,
        handlers: [recorder("h", { ...style, after: failing((_, attempt) => attempt < 2) })],
      });
      await node.start({ deliver: false });
      await node.commit(counted("a", 1, 2));
      await node.drain();
      expect(await world.effects()).toEqual({ a: undone ? [1, 2] : [1, 1, 2, 2] });
    });
  });

  it("stores nothing when the publisher rolls back", async () => {
    const node = (await open()).node({ handlers: [recorder("h")] });
    const rolledBack = node.db.transaction((tx) => node.publish(tx, counted("a", 1)).then(() => tx.rollback()));
    await expect(rolledBack).rejects.toThrow("Rollback");
    expect(await node.stats()).toMatchObject({ events: 0, handlers: [{ pending: 0 }] });
  });

  it("makes a second publisher of one source wait for the first, so that order is commit order", async () => {
    const world = await open();
    const node = world.node({ handlers: [recorder("h")] });
    await node.commit(counted("a", 1));
    const commitFirst = await node.publishAndWait(counted("a", 2));
    const second = node.commit(counted("a", 3));
    const waiting = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await expect.poll(() => world.query(waiting)).toHaveLength(1);
    await Promise.all([commitFirst(), second]);
    await node.drain();
    expect(await world.effects()).toEqual({ a: [1, 2, 3] });
  });

  it("delivers to one handler while three others hang on a shared pool", async () => {
    const world = await open();
    const hung = gate();
    const stuck = upTo(3).map((n) => recorder(`hung${n}`, { after: hung.pass }));
    const node = world.node({ handlers: [...stuck, recorder("h")] });
    onTestFinished(hung.open);
    await node.start();
    await node.commit(...upTo(40).map((n) => counted(`s${n}`, 1)));
    await hung.reached;
    await expect.poll(() => node.status()).toMatchObject({ pending: 0 });
    await node.commit(counted("s1", 2));
    await expect.poll(async () => (await world.effects()).s1).toEqual([1, 2]);
    expect(await node.status("hung1")).toMatchObject({ pending: 41 });
  });

  it("runs as many external deliveries at once as concurrency says, on one connection", async () => {
    const world = await open();
    const held = gate();
    const started: string[] = [];
    const after = ({ aggregateId }: { aggregateId: string }) => started.push(aggregateId) && held.pass();
    const handlers = [recorder("h", { transaction: false, concurrency: 30, after })];
    const node = world.node({ db: connect(world.url, { max: 1 }), handlers });
    await node.commit(...upTo(50).map((n) => counted(`s${n}`, 1, 2)));
    await node.start();
    await expect.poll(() => new Set(started).size).toBe(30);
    expect(await world.query("select from @.deliveries where state = 'running'")).toHaveLength(30);
    held.open();
    await expect.poll(() => started.length).toBe(100);
  });

  it("keeps to its concurrency when it leases ahead, and gives back what waits behind a hung delivery", async () => {
    const world = await open();
    const held = gate();
    const attempts: number[] = [];
    let running = 0;
    let mostAtOnce = 0;
    const hanging = handler("h", {
      on: [Counted],
      mode: "retryable",
      transaction: false,
      concurrency: 2,
      async handle(_event, _uses, { attempt }) {
        mostAtOnce = Math.max(mostAtOnce, ++running);
        if (attempts.push(attempt) > 20) await held.pass();
        running--;
      },
    });
    const node = world.node({ handlers: [hanging] });
    await node.commit(...upTo(40).map((n) => counted(`s${n}`, 1)));
    await node.start();
    await expect.poll(() => attempts.length).toBe(22);

    const other = handler("h", {
      on: [Counted],
      mode: "retryable",
      transaction: false,
      handle: (_event, _uses, { attempt }) => attempts.push(attempt),
    });
    await world.node({ handlers: [other] }).start();
    await expect.poll(() => node.status()).toMatchObject({ pending: 2 });
    expect([mostAtOnce, attempts]).toEqual([2, upTo(40).map(() => 1)]);
    held.open();
  });

  it("commits a batch as one, and goes on without waiting for a poll", async () => {
    const world = await open();
    const node = world.node({
      handlers: [recorder("h", { batch: 10 })],
      pollIntervalMs: 600_000,
      notifications: false,
    });
    await world.node({ handlers: [recorder("h")] }).commit(counted("a", ...upTo(35)));
    await node.start();
    await expect.poll(() => world.effects()).toEqual({ a: upTo(35) });
    const sizes = await world.query(
      "select count(*)::integer as size from @.effects group by xmin::text order by min(id)",
    );
    expect(sizes.map(({ size }) => size)).toEqual([10, 10, 10, 5]);
  });
});
