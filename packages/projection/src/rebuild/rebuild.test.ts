import { SpanStatusCode, trace } from "@opentelemetry/api";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { BusinessError, event, type RebuildProgress, rebuildProjection } from "@vicander/projection";
import { type TestDatabase, testDatabase } from "@vicander/testing/postgres";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { nodeOf, select, shadowTables, source, tableOf } from "../fixtures/harness.js";
import { Counted, counted, countsOf, Tallies, talliesWeighing } from "../fixtures/tallies.js";

/** A database whose table was filled by a clause that counted double. */
async function miscounted(options: { url?: null } = {}) {
  const database = await testDatabase({ tables: [tableOf(Tallies)], ...options });
  await using faulty = nodeOf(talliesWeighing(2), database.db);
  await faulty.publish(counted("a"), counted("b"), counted("a", 10));
  await faulty.app.drain();
  return database;
}
const MISCOUNTED = { a: 22, b: 2 };
const Ignored = event("tally.ignored");

test("a rebuild mends wrong rows, restores missing ones, removes strays and settles what was pending", async () => {
  await using database = await miscounted();
  await select(database.db, "update tallies set id = 'stray' where id = 'b'");
  await using node = nodeOf(Tallies, database.db);
  await node.publish(counted("c"), Ignored.create({}, source("c")));
  const progress: RebuildProgress[] = [];
  const result = await rebuildProjection(node.app, "Tallies", { onProgress: (each) => progress.push(each) });

  expect(result).toEqual({ events: 4, rejected: 0, rows: 3, pruned: 0, durationMs: expect.any(Number) });
  expect(progress).toEqual([
    { phase: "replaying", done: 0, total: 4 },
    { phase: "replaying", done: 4, total: 4 },
    { phase: "swapping", done: 4, total: 4 },
  ]);
  expect(await node.lag()).toMatchObject({ pending: 0 });
  await node.publish(counted("a", 100));
  await node.app.drain();
  expect(countsOf(await node.rows())).toEqual({ a: 111, b: 1, c: 1 });
  expect(await shadowTables(database.db)).toEqual([]);
});

test("it works on PGlite's one connection, with writes on the way", async () => {
  await using database = await miscounted({ url: null });
  await using node = nodeOf(Tallies, database.db);
  await expect(node.read(() => rebuildProjection(node.app, Tallies))).rejects.toMatchObject({ code: "nested_run" });
  await rebuildProjection(node.app, Tallies, {
    onProgress: ({ phase }) => phase === "swapping" && node.publish(counted("c")),
  });
  await node.app.drain();
  expect(countsOf(await node.rows())).toEqual({ a: 11, b: 1, c: 1 });
});

test("it catches up with many events written meanwhile before it swaps", async () => {
  await using database = await miscounted();
  await using node = nodeOf(Tallies, database.db);
  const phases: string[] = [];
  await rebuildProjection(node.app, Tallies, {
    async onProgress({ phase, done }) {
      phases.push(phase);
      if (done === 3 && phase === "replaying") await node.publish(...Array.from({ length: 2500 }, () => counted("c")));
    },
  });
  expect([...new Set(phases)]).toEqual(["replaying", "catchingUp", "swapping"]);
  expect(countsOf(await node.rows())).toEqual({ a: 11, b: 1, c: 2500 });
});

test("a new clause is given the history of its event, and a rejected event is counted and left out", async () => {
  await using database = await miscounted();
  const Extended = Tallies.on(Ignored, (_, row) => row.delete()).on(Counted, ({ data }) =>
    data.by === 10 ? new BusinessError("too_many", "Too many") : undefined,
  );
  await using before = nodeOf(Tallies, database.db);
  await before.publish(Ignored.create({}, source("b")));
  await using node = nodeOf(Extended, database.db);
  expect(await rebuildProjection(node.app, Extended)).toMatchObject({ events: 4, rejected: 1 });
  await node.app.drain();
  expect(countsOf(await node.rows())).toEqual({ a: 1 });
});

test("dead letters, the events behind them and rejections are settled, and a discarded event stays out", async () => {
  await using database = await miscounted();
  const Broken = Tallies.on(Counted, ({ data }) => {
    if (data.by === 5) return new BusinessError("five", "No fives");
    if (data.by === 7) throw new Error("seven");
  });
  await using broken = nodeOf(Broken, database.db);
  const discarded = counted("c", 7);
  await broken.publish(counted("a", 7), counted("a", 100), counted("b", 5), discarded);
  await broken.app.drain();
  await broken.outbox.discard({ eventIds: [discarded.id] });
  expect(await broken.lag()).toMatchObject({ deadLetters: 1, heldAggregates: 1 });

  await using node = nodeOf(Tallies, database.db);
  await rebuildProjection(node.app, Tallies);
  expect(await node.lag()).toEqual({ pending: 0, oldestPendingAgeMs: null, deadLetters: 0, heldAggregates: 0 });
  await node.outbox.replay({ all: true });
  await node.outbox.replay({ all: true, rejections: true });
  await node.publish(counted("a", 1000));
  await node.app.drain();
  expect(countsOf(await node.rows())).toEqual({ a: 1118, b: 6 });
});

test("pruned history is refused until allowed, also if it goes during the rebuild", async () => {
  await using database = await miscounted();
  await using node = nodeOf(Tallies, database.db);
  const refusal = { code: "history_pruned", details: { pruned: 3 } };
  const onProgress = () => node.outbox.prune({ olderThanMs: 0 });
  await expect(rebuildProjection(node.app, Tallies, { onProgress })).rejects.toMatchObject(refusal);
  await expect(rebuildProjection(node.app, Tallies)).rejects.toMatchObject(refusal);
  expect(countsOf(await node.rows())).toEqual(MISCOUNTED);

  await node.publish(counted("b", 5));
  expect(await rebuildProjection(node.app, Tallies, { allowPruned: true })).toMatchObject({ events: 1, pruned: 3 });
  expect(countsOf(await node.rows())).toEqual({ b: 5 });
});

test("pruned events of other types are no obstacle", async () => {
  await using database = await testDatabase({ tables: [tableOf(Tallies)] });
  await using node = nodeOf(Tallies, database.db);
  await node.publish(Ignored.create({}, source("a")));
  expect(await node.outbox.prune({ olderThanMs: 0 })).toMatchObject({ count: 1 });
  expect(await rebuildProjection(node.app, Tallies)).toMatchObject({ events: 0, rows: 0, pruned: 0 });
});

describe("a rebuild that does not finish leaves the table and its backlog as they were", () => {
  let database: TestDatabase;
  let node: ReturnType<typeof nodeOf<typeof Tallies.fields>>;
  beforeAll(async () => {
    database = await miscounted();
    node = nodeOf(Tallies, database.db);
    await node.publish(counted("c"));
  });
  afterAll(() => database.close());
  beforeEach(() => async () => {
    expect(countsOf(await node.rows())).toEqual(MISCOUNTED);
    expect(await node.lag()).toMatchObject({ pending: 1 });
    expect(await shadowTables(database.db)).toEqual([]);
  });

  test("when a clause throws", async () => {
    const Throwing = Tallies.on(Counted, () => {
      throw new Error("oops");
    });
    await expect(rebuildProjection(nodeOf(Throwing, database.db).app, Throwing)).rejects.toMatchObject({
      code: "rebuild_failed",
      message: expect.stringContaining("oops"),
      details: { eventType: "tally.counted", eventId: expect.any(String) },
    });
  });

  test("when the live table refuses a row halfway through the swap", async () => {
    await select(database.db, "alter table tallies add constraint no_c check (id <> 'c')");
    await expect(rebuildProjection(node.app, Tallies)).rejects.toMatchObject({ details: { constraint: "no_c" } });
    await select(database.db, "alter table tallies drop constraint no_c");
  });

  test("when a migration is owed", async () => {
    await select(database.db, "alter table tallies rename last to former");
    await expect(rebuildProjection(node.app, Tallies)).rejects.toThrow("vic migrate");
    await select(database.db, "alter table tallies rename former to last");
  });

  test.each(["replaying", "swapping"])("when it is stopped while %s", async (when) => {
    const stop = new AbortController();
    const onProgress = ({ phase }: RebuildProgress) => phase === when && stop.abort(new Error("enough"));
    await expect(rebuildProjection(node.app, Tallies, { signal: stop.signal, onProgress })).rejects.toThrow("enough");
  });
});

test("each rebuild has a span and an app event", async () => {
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
  onTestFinished(() => trace.disable());
  await using database = await miscounted();
  await using node = nodeOf(Tallies, database.db);
  const heard: unknown[] = [];
  node.app.on("rebuild", (each) => heard.push(each));
  const error = new Error("enough");
  await rebuildProjection(node.app, Tallies);
  await expect(rebuildProjection(node.app, Tallies, { signal: AbortSignal.abort(error) })).rejects.toBe(error);

  const common = { projection: "Tallies", durationMs: expect.any(Number) };
  expect(heard).toEqual([
    { ...common, outcome: "ok", events: 3 },
    { ...common, outcome: "failed", events: 0, error },
  ]);
  const attributes = { "messaging.consumer.group.name": "Tallies" };
  expect(exporter.getFinishedSpans().filter(({ name }) => name === "rebuild Tallies")).toMatchObject([
    { attributes, status: { code: SpanStatusCode.UNSET } },
    { attributes, status: { code: SpanStatusCode.ERROR } },
  ]);
});
