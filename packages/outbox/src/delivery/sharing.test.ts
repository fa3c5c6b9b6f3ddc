import { AsyncLocalStorage } from "node:async_hooks";
import { handler } from "@vicander/outbox";
import { available } from "@vicander/tooling/test";
import { describe, expect, it, onTestFinished } from "vitest";
import { Counted, type CountedEvent, counted, failing, gate, recorder, STYLES, upTo } from "../fixtures/counting.js";
import { connect, type Node, useServer } from "../fixtures/world.js";

const commitAs = (node: Node, tenant: string, ...events: ReturnType<typeof counted>[]) =>
  node.db.transaction((tx) => node.publish(tx, events.flat(), { context: { tenant } }));

const backlog = (events: number, tenants: number) => `
  insert into @.domain_events (stream, occurred_at, id, version, type, aggregate_type, aggregate_id, payload, context, lineage)
  select n % 20000, now(), gen_random_uuid(), 1, 'test.counted', 'Counter', n % 20000, '{"n": 1}',
    json_build_object('tenant', 'loud' || n % ${tenants}), '[]'
  from generate_series(1, ${events}) n`;

describe.runIf(available.postgres)("one handler's work, shared out", () => {
  const open = useServer();

  it.each([...STYLES, ["no order", { ordered: false }] as const])(
    "keeps no other aggregate waiting beside a slow delivery, with %s",
    async (_, style) => {
      const world = await open();
      const slow = gate();
      onTestFinished(slow.open);
      const after = ({ aggregateId, data }: CountedEvent) => aggregateId === "slow" && data.n === 1 && slow.pass();
      const node = world.node({ handlers: [recorder("h", { ...style, after, timeoutMs: 600_000 })] });
      await node.commit(counted("slow", ...upTo(30)));
      await node.start();
      await slow.reached;
      await node.commit(...upTo(200).map((n) => counted(`s${n}`, 1)));
      await expect.poll(() => node.status()).toMatchObject({ pending: "ordered" in style ? 1 : 30 });
      slow.open();
      await expect.poll(() => node.status()).toMatchObject({ pending: 0 });
      if (!("ordered" in style)) expect((await world.effects()).slow).toEqual(upTo(30));
    },
  );

  it("releases what is held between and behind the deliveries of a batch, once a handler has given up order", async () => {
    const world = await open();
    const node = world.node({ handlers: [recorder("h", { batch: 20, ordered: false })] });
    await node.start({ deliver: false });
    await node.commit(counted("a", ...upTo(7)));
    await world.query("update @.deliveries set state = 'held' where position in (2, 4, 6, 7)");
    await node.drain();
    expect((await world.effects()).a?.sort()).toEqual(upTo(7));
  });

  it("spreads what would be one long batch over its slots", async () => {
    const world = await open();
    const transactions = new Set<unknown>();
    const both = gate();
    onTestFinished(both.open);
    async function after({ aggregateId }: CountedEvent, { tx }) {
      if (aggregateId === "first") return world.query("select pg_sleep(0.01)");
      return transactions.add(tx).size < 2 ? both.pass() : both.open();
    }
    const node = world.node({ handlers: [recorder("h", { batch: 500, concurrency: 2, after })] });
    await node.commit(counted("first", 1));
    await node.drain();
    await node.commit(...upTo(100).map((n) => counted(`s${n}`, 1)));
    await node.drain();
    expect(await node.status()).toMatchObject({ pending: 0 });
    expect(transactions.size).toBeGreaterThan(1);
  });

  it("runs more than 16 transactional deliveries at once", async () => {
    const world = await open();
    const held = gate();
    let running = 0;
    const handlers = [recorder("h", { concurrency: 24, after: () => ++running && held.pass() })];
    const node = world.node({ db: connect(world.url, { max: 40 }), handlers });
    await node.commit(...upTo(30).map((n) => counted(`s${n}`, 1)));
    await node.start();
    await expect.poll(() => running).toBe(24);
    held.open();
  });

  it.each([STYLES[0], STYLES[2]])(
    "starts a healthy event next, behind 500 failing aggregates, with %s",
    async (_, style) => {
      const world = await open();
      const stepping = gate();
      const started: string[] = [];
      const failingAgain = handler("h", {
        ...style,
        on: [Counted],
        mode: "retryable",
        concurrency: 1,
        async handle({ aggregateId }) {
          if (started.push(aggregateId) === 3) await stepping.pass();
          // Too slow to be leased ahead.
          if (started.length < 3) await world.query("select pg_sleep(0.11)");
          if (aggregateId !== "healthy") throw new Error("no");
        },
      });
      const node = world.node({ handlers: [failingAgain] });
      await node.commit(...upTo(500).map((n) => counted(`s${n}`, 1)));
      await world.query("update @.deliveries set state = 'retrying', attempts = 1, last_error = 'no', due_at = now()");
      await node.start();
      await stepping.reached;
      await node.commit(counted("healthy", 1));
      // The wake-up that follows a user's own transaction is a guess, and the poll makes sure.
      const draining = node.drain({ timeoutMs: 200 });
      await draining;
      stepping.open();
      await expect.poll(() => started).toContain("healthy");
      expect(started.indexOf("healthy")).toBe(3);
    },
  );

  it.each(STYLES)("lets a busy aggregate keep no other waiting, with %s", async (_, style) => {
    const world = await open();
    const seen: string[] = [];
    const node = world.node({
      handlers: [recorder("h", { ...style, concurrency: 1, after: ({ aggregateId }) => seen.push(aggregateId) })],
    });
    await node.commit(counted("busy", ...upTo(80)), counted("quiet", 1));
    await node.drain();
    expect(seen.indexOf("quiet")).toBeLessThan(2 * ("batch" in style ? style.batch : 3));
  });

  it.each(STYLES)("takes turns among tenants, with %s", async (_, style) => {
    const world = await open();
    const tenants: unknown[] = [];
    const after = ({ context }: CountedEvent) => tenants.push(context.tenant);
    const node = world.node({ handlers: [recorder("h", { ...style, concurrency: 1, after })] });
    await commitAs(node, "loud", ...upTo(150).map((n) => counted(`s${n}`, 1)));
    await commitAs(node, "quiet", counted("q", 1));
    await node.commit(counted("none", 1));
    await node.drain();
    const twoTurns = 2 * ("batch" in style ? style.batch : 3);
    expect(tenants.slice(0, twoTurns + 1)).toEqual(expect.arrayContaining(["quiet", undefined]));
    expect(tenants).toHaveLength(152);
  });

  it("handles a quiet tenant's event within two batches, behind another's backlog of 100,000", async () => {
    const underWay = gate();
    const seen: unknown[] = [];
    const world = await open();
    const after = ({ context }: CountedEvent) => seen.push(context.tenant) === 101 && underWay.pass();
    const node = world.node({ handlers: [recorder("h", { batch: 100, concurrency: 1, after })] });
    await node.start({ deliver: false });
    await world.query(backlog(100_000, 1));
    await node.start();
    await underWay.reached;
    await commitAs(node, "quiet", counted("q", 1));
    underWay.open();
    await expect.poll(() => seen).toContain("quiet");
    expect(seen.indexOf("quiet") - 100).toBeLessThan(2 * 100);
  });

  it("gets through the work of 10,000 tenants", async () => {
    const seen: unknown[] = [];
    const world = await open();
    const counting = handler("h", {
      on: [Counted],
      mode: "retryable",
      batch: 500,
      concurrency: 1,
      handle: ({ context }) => void seen.push(context.tenant),
    });
    const node = world.node({ handlers: [counting] });
    await node.start({ deliver: false });
    await world.query(backlog(20_000, 10_000));
    await node.drain();
    expect(seen).toHaveLength(20_000);
    expect(new Set(seen).size).toBe(10_000);
  });

  it.each(STYLES)("never lets one tenant's event pass another's in a shared aggregate, with %s", async (_, style) => {
    const world = await open();
    const after = failing(({ data }, attempt) => data.n === 7 && attempt === 1);
    const node = world.node({ handlers: [recorder("h", { ...style, after })] });
    for (const n of upTo(12))
      await commitAs(node, `t${(n * 5) % 4}`, counted("shared", n), counted(`own${n}`, n + 100));
    await node.drain();
    expect([...new Set((await world.effects()).shared)]).toEqual(upTo(12));
    expect(await node.status()).toMatchObject({ pending: 0 });
  });

  it("gives background work nothing of the context of whoever woke it", async () => {
    const world = await open();
    const request = new AsyncLocalStorage<string>();
    const seen: unknown[] = [];
    const node = world.node({
      handlers: [recorder("h", { after: () => seen.push(request.getStore()) })],
      pollIntervalMs: 600_000,
    });
    await request.run("first", () => node.start());
    await request.run("second", () => node.commit(counted("a", 1, 2)));
    await expect.poll(() => seen).toEqual([undefined, undefined]);
  });
});
