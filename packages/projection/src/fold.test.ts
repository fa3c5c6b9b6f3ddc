import { Decimal, event, field, projection, type Row, rebuildProjection } from "@vicander/projection";
import { testDatabase } from "@vicander/testing/postgres";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nodeOf, source, tableOf } from "./fixtures/harness.js";

const fields = {
  id: field.string(),
  label: field.string().default("none"),
  count: field.integer().default(7),
  spare: field.integer().nullable(),
  big: field.bigint().default(0n),
  price: field.decimal().nullable(),
};

const small = fc.integer({ min: -9, max: 9 });
const big = small.map((n) => BigInt(n) * 2n ** 53n + 1n);
const price = fc.integer({ min: -999, max: 999 }).map((n) => `${n}e-2`);
const some = { requiredKeys: [] };
const values = fc.record(
  { label: fc.constantFrom("", "a", 'q"\\'), count: small, spare: fc.option(small), big, price: fc.option(price) },
  { ...some, noNullPrototype: true },
);
const amounts = fc.record({ count: small, spare: small, big, price }, { ...some, noNullPrototype: true });
const key = fc.constantFrom("a", "b", "c");
const change = fc.oneof(
  fc.record({ key, action: fc.constantFrom("upsert" as const, "update" as const), values }),
  fc.record({ key, action: fc.constant("increment" as const), values: amounts }),
  fc.record({ key, action: fc.constantFrom("delete" as const, "skip" as const), values: fc.constant({}) }),
);
type Change = typeof change extends fc.Arbitrary<infer T> ? T : never;
const batches = fc.array(fc.array(fc.array(change, { maxLength: 3 }), { minLength: 1, maxLength: 6 }), {
  minLength: 1,
  maxLength: 4,
});

/** The meaning of each change, with no folding. */
function oneAtATime(changes: readonly Change[], run: number) {
  // biome-ignore lint/suspicious/noExplicitAny: cells of several types
  const rows = new Map<string, Record<string, any>>();
  for (const { key, action, values } of changes) {
    if (action === "delete") rows.delete(key);
    if (action === "delete" || action === "skip" || (action === "update" && !rows.has(key))) continue;
    const row = rows.get(key) ?? { id: `${run}:${key}`, label: "none", count: 7, spare: null, big: 0n, price: null };
    rows.set(key, row);
    for (const [name, value] of Object.entries(values)) {
      if (action !== "increment") row[name] = name === "price" && value !== null ? Decimal.from(String(value)) : value;
      else if (name === "price") row.price = Decimal.from(String(value)).add(row.price ?? "0");
      else row[name] = (row[name] ?? 0) + value;
    }
  }
  return [...rows.values()].sort((left, right) => left.id.localeCompare(right.id));
}

const Changed = event("folding.changed", { script: field.integer() });
const scripts: Change[][] = [];
const Folded = projection("Folded", fields, { key: "id" }).on(Changed, ({ data, aggregateId }, row) =>
  scripts[data.script]?.map(({ key, action, values }) => {
    const target: Row<typeof fields> = row.at(`${aggregateId}:${key}`);
    return target[action](Object(values));
  }),
);

describe.each(["memory", "PostgreSQL"])("on %s", (store) => {
  test("folding any changes, in any batches, equals applying them one at a time", async () => {
    await using database = store === "memory" ? undefined : await testDatabase({ tables: [tableOf(Folded)] });
    await using node = nodeOf(Folded, database?.db);
    let run = 0;
    await fc.assert(
      fc.asyncProperty(batches, async (batches) => {
        const id = String(++run);
        for (const batch of batches) {
          await node.publish(
            ...batch.map((script) => Changed.create({ script: scripts.push(script) - 1 }, source(id))),
          );
          await node.app.drain();
        }
        const rows = await node.read((rows) => rows.list({ filter: { id: { like: `${id}:%` } } }));
        expect(rows).toEqual(oneAtATime(batches.flat(2), run));
      }),
      { seed: 6, numRuns: database ? 60 : 200 },
    );
    if (!database) return;
    const delivered = await node.rows();
    await database.db.delete(tableOf(Folded));
    await rebuildProjection(node.app, Folded);
    expect(await node.rows()).toEqual(delivered);
  });
});
