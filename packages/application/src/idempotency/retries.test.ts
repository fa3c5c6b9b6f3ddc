import { command, createApp, type Fields, field } from "@vicander/application";
import { entity, uuid } from "@vicander/model";
import { postgresStore } from "@vicander/postgres";
import { memoryStore } from "@vicander/testing";
import { type TestDatabase, testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { Open } from "../fixtures/bank.js";
// The rows that the first release stored for the calls in "stored by format 1".
import FORMAT_1_KEYS from "../fixtures/format-1-keys.json" with { type: "json" };
import { doing, fail, gate, openApp } from "../fixtures/harness.js";
import { connect, tables } from "../fixtures/on-postgres.js";

const key = { idempotencyKey: "key-1" };
const fromOutside = { "~read": { mode: "json", coerce: false } } as const;
const REUSED = { code: "idempotency_key_reused" };
const release = (input: Fields, execute: () => string = fail) =>
  command("Order", { description: "Test", input: input as {}, execute });

const lineOf = (more = {}) =>
  class extends entity("Line", { sku: field.string(), count: field.integer().default(1), ...more }) {};
const Line = lineOf();
const item = field.string();

let database: TestDatabase;
beforeAll(async () => {
  database = await testDatabase({ tables });
});
beforeEach(async () => void (await database.db.execute(sql`truncate vicander.idempotency_keys`)));
afterAll(() => database[Symbol.asyncDispose]());
const appOn = (db = database.db) => createApp({ store: postgresStore(db, { tables }) });

describe("a retry", () => {
  const id = uuid.v7();
  const sent = { id, sku: "a", createdAt: "2030-01-01T00:00:00Z", updatedAt: "2030-01-01T00:00:00Z" };
  const size = (fallback: number) => ({ item, size: field.integer().default(fallback) });
  const Wider = lineOf({ gift: field.boolean().default(false) });

  it.each<[string, Fields, Fields, object]>([
    ["nothing changed", { line: field.one(Line) }, { line: field.one(Line) }, { line: sent }],
    ["a defaulted field was added", { item }, size(3), { item: "tea" }],
    ["a defaulted field was removed", size(3), { item }, { item: "tea" }],
    ["a nullable field was added", { item }, { item, note: item.nullable() }, { item: "tea" }],
    ["a default changed", size(3), size(4), { item: "tea" }],
    ["a default that it spells out changed", size(3), size(4), { item: "tea", size: 3 }],
    ["a type was widened", { size: field.integer() }, { size: field.decimal() }, { size: 3 }],
    ["a nested model gained a field", { lines: field.list(Line) }, { lines: field.list(Wider) }, { lines: [sent] }],
  ])("replays when %s", async (_, before, after, input) => {
    const { app } = openApp();
    await app.run(
      release(before, () => "first"),
      input,
      { ...key, ...fromOutside },
    );
    vi.setSystemTime(Date.now() + 5000);
    onTestFinished(() => void vi.useRealTimers());
    expect(await app.run(release(after), input, { ...key, ...fromOutside })).toBe("first");
  });

  it("replays with an entity that was made again, by a class with one more field", async () => {
    const { app } = openApp();
    const first = release({ line: field.one(Line) }, () => "first");
    await app.run(first, { line: Line.parse(sent).unwrap() }, key);
    const next = release({ line: field.one(Wider) });
    expect(await app.run(next, { line: Wider.create({ id, sku: "a" } as never).unwrap() }, key)).toBe("first");
    const other = Wider.create({ id, sku: "a", gift: true } as never).unwrap();
    await expect(app.run(next, { line: other }, key)).rejects.toMatchObject(REUSED);
  });

  it.each([
    [{}, { size: null }],
    [{}, { size: 4 }],
    [{ secret: "a" }, { secret: "b" }],
  ])("is not seen in %j and %j", async (first, second) => {
    const { app } = openApp();
    const input = { size: field.integer().nullable().default(3), secret: item.sensitive().nullable() };
    await app.run(
      release(input, () => "first"),
      first,
      key,
    );
    await expect(app.run(release(input), second, key)).rejects.toMatchObject(REUSED);
  });
});

describe("keys stored by format 1", () => {
  const input = {
    item,
    note: item.nullable(),
    size: field.integer().default(3),
    id: field.uuid().default(() => uuid.v7()),
    tags: field.map(field.decimal()).default({}),
    lines: field.list(Line).default([]),
  };
  const CALLS = [
    { item: "tea" },
    { item: "tea", note: "hot", size: 4, tags: { b: "1.50", a: "2" } },
    { item: "tea", lines: [{ sku: "a" }] },
  ];
  const runAll = (order: ReturnType<typeof release>) =>
    Promise.all(
      CALLS.map((call, index) => appOn().run(order, call, { idempotencyKey: `key-${index + 1}`, ...fromOutside })),
    );

  it.each([{}, { gift: field.boolean().default(false), wrap: item.default("none") }])("replay (%#)", async (added) => {
    for (const row of FORMAT_1_KEYS) {
      await database.db.execute(sql`insert into vicander.idempotency_keys (scope_hash, command, input_hash, result)
        values (${row.scope_hash}, ${row.command}, ${row.input_hash}, ${row.result})`);
    }
    const order = release({ ...added, ...input } as Fields);
    expect(await runAll(order)).toEqual(["first", "first", "first"]);
    await expect(appOn().run(order, { item: "tea", size: 5 }, key)).rejects.toMatchObject(REUSED);
  });

  it("have the hashes that are stored today, so that its nodes can answer a retry", async () => {
    await runAll(release(input, () => "first"));
    const found = Object(await database.db.execute(sql`select scope_hash, input_hash from vicander.idempotency_keys`));
    const hashes = FORMAT_1_KEYS.map(({ scope_hash, input_hash }) => ({ scope_hash, input_hash }));
    expect([...(found.rows ?? found)]).toEqual(expect.arrayContaining(hashes));
  });
});

describe.runIf(available.postgres)("calls that wait for a key", () => {
  it.each(["this app", "another"])("leave the pool to others, while %s has it", async (holder) => {
    const app = appOn(connect(database.url, 4));
    const other = holder === "another" ? appOn(connect(database.url, 6)) : app;
    const keys = holder === "another" ? ["a", "b", "c", "d", "e"] : ["a"];
    const slow = gate();
    const execute = vi.fn(() => slow.opened.then(() => "done"));
    const firsts = keys.map((idempotencyKey) => other.run(doing({}, execute), {}, { idempotencyKey }));
    await expect.poll(() => execute.mock.calls).toHaveLength(keys.length);
    const retry = (idempotencyKey: string, options = {}) =>
      app.run(doing({}, fail), {}, { idempotencyKey, ...options });
    const retries = keys.flatMap((each) => Array.from({ length: 10 }, () => retry(each)));

    for (const owner of ["ann", "bob"]) await app.run(Open, { owner });
    await expect(retry("a", { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({ name: "TimeoutError" });
    slow.open();
    expect(new Set(await Promise.all([...firsts, ...retries]))).toEqual(new Set(["done"]));
  });

  it("take it over if the first fails", async () => {
    const [started, slow] = [gate(), gate()];
    const failing = doing({}, () => Promise.resolve(started.open()).then(() => slow.opened.then(fail)));
    const first = appOn().run(failing, {}, key).catch(String);
    await started.opened;
    const second = appOn(connect(database.url)).run(
      doing({}, () => "second"),
      {},
      key,
    );
    slow.open();
    expect(await Promise.all([first, second])).toEqual(["Error: broken", "second"]);
  });
});

describe.each(["memory", "the database"])("retention in %s", (where) => {
  function counting(retention: { olderThanMs: number; intervalMs?: number }) {
    const store = where === "memory" ? memoryStore([]) : postgresStore(database.db, { tables });
    const app = createApp({ store: store as never, idempotency: { retention } });
    onTestFinished(() => app.stop());
    let runs = 0;
    return {
      app,
      run: () =>
        app.run(
          doing({}, () => ++runs),
          {},
          key,
        ),
    };
  }

  it.each([
    [0, 2],
    [60_000, 1],
  ])("of %i ms is applied by a drain with options", async (olderThanMs, runs) => {
    const { app, run } = counting({ olderThanMs });
    await run();
    await app.drain({ timeoutMs: 30_000 });
    expect(await run()).toBe(runs);
  });

  it("is applied again and again by a started app", async () => {
    const { app, run } = counting({ olderThanMs: 0, intervalMs: 10 });
    await app.start();
    await expect.poll(run, { timeout: 20_000 }).toBeGreaterThan(2);
  });

  it("needs an age", () => {
    expect(() => counting({} as never)).toThrow("olderThanMs");
  });
});
