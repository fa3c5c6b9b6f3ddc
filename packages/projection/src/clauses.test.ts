import { BusinessError, Decimal, err, event, field, ok, projection } from "@vicander/projection";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { nodeOf, source } from "./fixtures/harness.js";

const Poked = event("thing.poked", { n: field.integer().default(1) });
const Moved = event("thing.moved", { to: field.string() });
const poked = (id: string, n = 1) => Poked.create({ n }, source(id));
const Things = projection(
  "Things",
  {
    id: field.string(),
    title: field.string().default(""),
    count: field.integer().check(v.minValue(0)).default(0),
    total: field.decimal().default("0"),
    pin: field.string().check(v.length(4)).sensitive().nullable(),
  },
  { key: "id", maxRetries: 0 },
);
type Clause = Parameters<typeof Things.on<typeof Poked>>[1];
// biome-ignore lint/suspicious/noExplicitAny: mistakes that only JavaScript lets through
const loose = (value: unknown): any => value;

async function after(things: typeof Things, ...events: Parameters<ReturnType<typeof nodeOf>["publish"]>) {
  await using node = nodeOf(things);
  const errors: string[] = [];
  node.app.on("deadLetter", ({ lastError }) => errors.push(lastError));
  await node.publish(...events);
  await node.app.drain();
  return { rows: await node.rows(), lag: await node.lag(), errors };
}

test("an increment creates its row, and adds decimals exactly", async () => {
  const { rows } = await after(
    Things.on(Poked, (_, row) => row.increment({ count: 1, total: "0.1" })),
    ...[1, 2, 3].map(() => poked("a")),
  );
  expect(rows).toEqual([{ id: "a", title: "", count: 3, total: Decimal.from("0.3"), pin: null }]);
  expect(Object.isFrozen(rows[0])).toBe(true);
});

test("the key comes from the aggregate, the clause's option or row.at(), and clauses run in order", async () => {
  const things = Things.on([Poked, Moved], (_, row) => row.upsert({ title: "own", count: undefined }))
    .on(Moved, (_, row) => [row.upsert({ title: "target" }), undefined, row.at("all").increment({ count: 1 })], {
      key: ({ data }) => data.to,
    })
    .on(Moved, ({ aggregateId }, row) => ok(row.update({ id: aggregateId, title: "moved" })));
  const { rows } = await after(things, poked("a"), Moved.create({ to: "c" }, source("b")));
  expect(rows.map(({ id, title }) => `${id} ${title}`)).toEqual(["a own", "all ", "b moved", "c target"]);
});

const refusal = new BusinessError("too_many", "Too many");
test.each<[string, Clause]>([
  ["returned", () => refusal],
  ["returned in a result", () => err(refusal)],
  ["returned in a list", (_, row) => loose([row.skip(), refusal])],
  [
    "thrown",
    () => {
      throw refusal;
    },
  ],
])("a business error %s rejects that whole event and no other", async (_, reject) => {
  const things = Things.on(Poked, ({ data }, row) => row.increment({ count: data.n })).on(Poked, (event, row) =>
    event.data.n === 10 ? reject(event, row) : undefined,
  );
  const { rows, lag } = await after(things, poked("a", 1), poked("a", 10), poked("a", 100));
  expect(rows).toMatchObject([{ count: 101 }]);
  expect(lag).toMatchObject({ pending: 0, deadLetters: 0 });
});

describe("a faulty clause fails its event, which is kept", () => {
  test.each<[string, Clause, string]>([
    ["a misspelled field", (_, row) => row.upsert(loose({ Title: "x" })), 'Did you mean "title"?'],
    ["a value of the wrong type", (_, row) => row.upsert(loose({ count: "1" })), "must be a whole number"],
    ["a value that fails a check", (_, row) => row.upsert({ count: -1 }), "count"],
    ["a NUL character", (_, row) => row.upsert({ title: "\0" }), "NUL"],
    ["an increment of text", (_, row) => row.increment(loose({ title: 1 })), "cannot be incremented"],
    ["a fraction added to an integer", (_, row) => row.increment({ count: 0.5 }), "must be a whole number"],
    ["a sum too large", (_, row) => [1, 2].map(() => row.increment({ count: 2 ** 52 })), "must be within"],
    ["a changed key", (_, row) => row.upsert({ id: "b" }), "is the key"],
    ["a missing key", (_, row) => row.at(loose(undefined)).delete(), "key does not fit"],
    ["a key too long to index", (_, row) => row.at("é".repeat(1001)).delete(), "at most 2000 bytes"],
    ["no values", (_, row) => row.update(loose(null)), "takes an object"],
    ["plain values", () => loose({ count: 1 }), "must return a change"],
    ["a promise", () => loose(Promise.reject(new Error("late"))), "cannot be async"],
  ])("%s", async (_, clause, message) => {
    const { rows, lag, errors } = await after(Things.on(Poked, clause), poked("a"));
    expect(errors).toEqual([expect.stringContaining(message)]);
    expect(errors[0]).toMatch(/^invalid_row_change: The projection "Things" cannot apply "thing.poked"/);
    expect([rows, lag.deadLetters]).toEqual([[], 1]);
  });

  test("without quoting a sensitive value", async () => {
    const { errors } = await after(
      Things.on(Poked, (_, row) => row.upsert({ pin: "hunter2" })),
      poked("a"),
    );
    expect(errors).toEqual([expect.stringContaining("pin")]);
    expect(errors[0]).not.toContain("hunter2");
  });
});

test("a field's check applies to values, and not to the amounts added to it", async () => {
  const things = Things.on(Poked, ({ data }, row) => row.increment({ count: data.n }));
  expect((await after(things, poked("a", 2), poked("a", -1))).rows).toMatchObject([{ count: 1 }]);
});

test("a change that lacks a required field works on a row that exists, and fails on one that does not", async () => {
  const Named = projection(
    "Named",
    { id: field.integer(), name: field.string(), n: field.integer().default(0) },
    { key: "id", maxRetries: 0 },
  )
    .on(Moved, ({ data }, row) => row.upsert({ name: data.to }))
    .on(Poked, ({ data }, row) => [data.n === 0 ? row.delete() : undefined, row.increment({ n: 1 })]);
  await using node = nodeOf(Named);
  const errors: string[] = [];
  node.app.on("deadLetter", ({ event, lastError }) => errors.push(`${event.aggregateId} ${lastError}`));
  await node.publish(Moved.create({ to: "one" }, source("1")), Moved.create({ to: "three" }, source("3")));
  await node.app.drain();
  await node.publish(poked("1"), poked("2"), poked("3", 0));
  await node.app.drain();
  expect(await node.read((rows) => rows.get(1))).toEqual({ id: 1, name: "one", n: 1 });
  expect(errors.sort()).toEqual([
    expect.stringMatching(/^2 .*cannot create it without name/),
    expect.stringMatching(/^3 .*cannot create it without name/),
  ]);
});
