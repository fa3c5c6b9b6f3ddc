import { randomBytes } from "node:crypto";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { counted, failing, gate, recorder, STYLES, upTo } from "../fixtures/counting.js";
import { connect, useServer, worldAt } from "../fixtures/world.js";

describe.runIf(available.postgres)("retries", () => {
  const open = useServer();

  it("retries whatever is thrown, and stores its text in a form PostgreSQL takes", async () => {
    const world = await open();
    const thrown = [
      new Error("an error"),
      "a string",
      undefined,
      new Error(`\0\ud83d ${"x".repeat(1988)}😀😀`),
      new Error("😀"),
    ];
    const after = ({ data }: { data: { n: number } }) => (data.n < thrown.length ? Promise.reject(thrown[data.n]) : 0);
    const node = world.node({ handlers: [recorder("h", { after, maxRetries: 1 })] });
    await node.commit(...[...thrown.keys(), 9].map((n) => counted(`s${n}`, n)));
    await node.drain();
    expect((await node.deadLetters()).entries).toMatchObject(
      [
        "Error: an error",
        "Thrown, and not an Error: a string",
        "Thrown, and not an Error: undefined",
        `Error: \ufffd\ufffd ${"x".repeat(1988)}…`,
        "Error: 😀",
      ].map((lastError) => ({ lastError, attempts: 2 })),
    );
    expect(await world.effects()).toEqual({ s9: [9] });
  });

  it.each(STYLES.slice(0, 2))(
    "records the failure of a handler that swallows a failed statement, with %s",
    async (_, style) => {
      const world = await open();
      const swallowing = recorder("h", {
        ...style,
        maxRetries: 1,
        after: ({ data }, { tx }) => data.n === 3 && tx.execute(sql`select 1 / 0`).catch(() => {}),
      });
      const node = world.node({ handlers: [swallowing] });
      await node.commit(counted("a", ...upTo(5)));
      await node.drain();
      expect(await world.effects()).toEqual({ a: [1, 2] });
      const lastError = expect.stringContaining("transaction_aborted");
      expect((await node.deadLetters()).entries).toMatchObject([{ attempts: 2, lastError }]);
    },
  );

  it.each(STYLES)("keeps a failed statement's SQL and values out of the stored error, with %s", async (_, style) => {
    const after = (_: unknown, { tx }: { tx: Parameters<typeof node.publish>[0] }) =>
      tx.execute(sql`select ${"MARKER"}::integer`);
    const node = (await open()).node({ handlers: [recorder("h", { ...style, after, maxRetries: 0 })] });
    await node.commit(counted("a", 1));
    await node.drain();
    const [dead] = (await node.deadLetters()).entries;
    expect(dead?.lastError).toMatch(/^database_error/);
    expect(dead?.lastError).not.toMatch(/MARKER|select/);
  });

  it("falls back to single deliveries after a batch deadlocks, and spends no attempt on it", async () => {
    const world = await open();
    let clashed = false;
    const deadlock = sql.raw("do $$ begin raise exception using errcode = 'deadlock_detected'; end $$");
    const clashing = recorder("h", {
      batch: 10,
      maxRetries: 0,
      async after(_, { tx }) {
        if (clashed) return;
        clashed = true;
        await tx.execute(deadlock);
      },
    });
    const node = world.node({ handlers: [clashing] });
    await node.commit(counted("a", ...upTo(4)));
    await node.drain();
    expect(await world.query("select distinct xmin::text from @.effects")).toHaveLength(4);
  });

  it("by default waits about a second, doubles that up to five minutes, and gives up after ten retries", async () => {
    const world = await open();
    const node = world.node({
      backoffMs: undefined as never,
      handlers: [recorder("h", { after: failing(() => true) })],
    });
    const events = counted("a", 1);
    await node.commit(events);
    const waits = new Map<number, number>();
    while (!(await node.status())?.deadLetters) {
      await node.replay({ eventIds: events.map(({ id }) => id) });
      await node.drain();
      const [{ attempts, ms } = { attempts: 0, ms: 0 }] = await world.query<{ attempts: number; ms: number }>(
        "select attempts, round(extract(epoch from due_at - failed_at) * 1000)::integer as ms from @.deliveries",
      );
      waits.set(attempts, ms);
    }
    expect([...waits.keys()].at(-1)).toBe(11);
    waits.delete(11);
    const shares = [...waits].map(([retry, ms]) => ms / Math.min(300_000, 1000 * 2 ** (retry - 1)));
    expect(shares.filter((share) => share < 0.7 || share > 1)).toEqual([]);
    expect(new Set(shares).size).toBeGreaterThan(5);
  });

  it("takes maxRetries from the handler, or else from the outbox", async () => {
    const after = failing(() => true);
    const handlers = [recorder("own", { after, maxRetries: 1 }), recorder("shared", { after })];
    const node = (await open()).node({ handlers, maxRetries: 2 });
    await node.commit(counted("a", 1));
    await node.drain();
    const { entries } = await node.deadLetters();
    expect(Object.fromEntries(entries.map(({ handler, attempts }) => [handler, attempts]))).toEqual({
      own: 2,
      shared: 3,
    });
  });

  it("goes by the database's clock, so a node whose clock runs ahead takes no retry or lease early", async () => {
    const world = await open();
    const held = gate();
    const after = ({ aggregateId }: { aggregateId: string }) =>
      aggregateId === "running" ? held.pass() : Promise.reject(new Error("no"));
    const node = world.node({ handlers: [recorder("h", { after, transaction: false, backoffMs: () => 600_000 })] });
    await node.commit(counted("waiting", 1));
    await node.drain();
    await node.commit(counted("running", 1));
    const draining = node.drain();
    await held.reached;

    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 86_400_000 });
    onTestFinished(() => void vi.useRealTimers());
    await world.node({ handlers: [recorder("h", { transaction: false })] }).drain();
    held.open();
    await draining;
    expect(await world.effects()).toEqual({ waiting: [1], running: [1] });
    expect(await node.status()).toMatchObject({ pending: 1, deadLetters: 0 });
  });

  it("counts an AbortError that the handler raises by itself as a failure", async () => {
    const after = () => AbortSignal.abort().throwIfAborted();
    const node = (await open()).node({ handlers: [recorder("h", { after, maxRetries: 1 })] });
    await node.commit(counted("a", 1));
    await node.drain();
    expect((await node.deadLetters()).entries).toMatchObject([
      { attempts: 2, lastError: expect.stringMatching(/^AbortError/) },
    ]);
  });

  it("prefers a handler's own backoff, retries on time without a poll, and survives a backoff that throws", async () => {
    const world = await open();
    const retries: number[] = [];
    const after = failing((_, attempt) => attempt < 3);
    const own = recorder("h", { after, backoffMs: (retry) => retries.push(retry) * 20 });
    const node = world.node({
      handlers: [own, recorder("other", { after })],
      pollIntervalMs: 600_000,
      backoffMs: () => Number.NaN,
    });
    await node.commit(counted("a", 1));
    await node.start();
    await expect.poll(() => world.effects()).toEqual({ a: [1] });
    expect(retries).toEqual([1, 2]);
    await expect
      .poll(() => node.logs)
      .toContainEqual(expect.objectContaining({ handler: "other", message: expect.stringContaining("backoffMs") }));
  });
});

describe.runIf(available.postgres)("a database that is not in UTF-8", () => {
  it.each(STYLES)("records a failure whose text it cannot hold, with %s", async (_, style) => {
    const admin = connect(process.env.DATABASE_URL ?? "", { max: 1 }).$client;
    const name = `vicander_test_${randomBytes(6).toString("hex")}`;
    await admin.unsafe(`create database ${name} encoding 'LATIN1' locale 'C' template template0`);
    onTestFinished(async () => void (await admin.unsafe(`drop database ${name} with (force)`)));
    const world = await worldAt(Object.assign(new URL(process.env.DATABASE_URL ?? ""), { pathname: name }).href);
    const after = ({ data }: { data: { n: number } }) => data.n === 1 && Promise.reject(new Error("Не so 😀"));
    const node = world.node({ handlers: [recorder("h", { ...style, after, maxRetries: 0 })] });
    await node.commit(counted("a", 1), counted("b", 2));
    await node.drain();
    expect((await node.deadLetters()).entries).toMatchObject([{ lastError: "Error: ?? so ?" }]);
    expect((await world.effects()).b).toEqual([2]);
  });
});
