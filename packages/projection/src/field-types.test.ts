import { createApp, query } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { event, field, projection, rebuildProjection } from "@vicander/projection";
import { testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import { drizzle } from "drizzle-orm/node-postgres";
import * as v from "valibot";
import { expect, test } from "vitest";
import { logger, nodeOf, select, source, tableOf } from "./fixtures/harness.js";

const same = <T>(value: T) => value;
const fields = {
  text: field.string(),
  big: field.bigint(),
  float: field.float(),
  decimal: field.decimal(),
  money: field.money(),
  flag: field.boolean(),
  time: field.time(),
  instant: field.instant(),
  bytes: field.binary(),
  json: field.json(),
  words: field.array(field.string().nullable()),
  // `json` has no equality operator.
  custom: field.custom({ column: "json", decode: v.array(v.number()), encode: same }),
  // Names that the statements use themselves.
  key: field.string().nullable(),
  change: field.string().nullable(),
  field: field.string().nullable(),
};
const samples = [
  {
    text: '\'; drop table x; -- \\ "😀"',
    big: 2n ** 53n + 1n,
    float: 0.1 + 0.2,
    decimal: "12345678901234567890.000000000000000001",
    money: { amount: "9.99", currency: "EUR" },
    flag: true,
    time: "23:59:59.999999",
    instant: "2026-03-29T01:30:00.000001Z",
    bytes: new Uint8Array([0, 255]),
    json: "10.5",
    words: ["NULL", null, 'a,"b"}', ""],
    custom: [1],
    key: "k",
    change: "c",
    field: "f",
  },
  {
    text: "",
    big: -1n,
    float: 1e-320,
    decimal: "0",
    money: { amount: "0", currency: "JPY" },
    flag: false,
    time: "00:00",
    instant: "1969-12-31T23:59:59Z",
    bytes: new Uint8Array(),
    json: null,
    words: [],
    custom: [],
  },
];

const Sampled = event("types.sampled", { ...fields, update: field.boolean() });
const Samples = projection("Samples", { id: field.string(), ...fields }, { key: "id" }).on(
  Sampled,
  ({ data: { update, ...values } }, row) => (update ? row.update(values) : row.upsert(values)),
);

for (const driver of ["the default driver", "node-postgres"]) {
  test.runIf(driver !== "node-postgres" || available.postgres)(
    `values survive every kind of write on ${driver}`,
    async () => {
      await using database = await testDatabase({ tables: [tableOf(Samples)] });
      const other = driver === "node-postgres" ? drizzle(database.url ?? "") : undefined;
      await using _ = { [Symbol.asyncDispose]: async () => other?.$client.end() };
      await using node = nodeOf(Samples, other ?? database.db);
      let expected = {};
      for (const [n, update] of [false, false, true, true, false].entries()) {
        const sampled = Sampled.create({ ...Object(samples[n % 2]), update }, source("a"));
        const { update: _update, ...values } = sampled.data;
        expected = { id: "a", ...values };
        await node.publish(sampled);
        await node.app.drain();
        expect(await node.rows()).toEqual([expected]);
      }
      await select(database.db, "update samples set custom = '[2]'");
      await rebuildProjection(node.app, Samples);
      expect(await node.rows()).toEqual([expected]);
    },
  );
}

test("keys of every kind find their row, in tables with odd names and no other column", async () => {
  const Seen = event("types.seen");
  const keyed = [
    [field.integer(), "-42", -42],
    [field.bigint(), "9007199254740993", 9007199254740993n],
    [field.uuid(), "0198A3C4-0000-7000-8000-00000000000A", "0198a3c4-0000-7000-8000-00000000000a"],
    [field.date(), "2026-02-28", "2026-02-28"],
    [field.instant(), "2026-02-28T12:00:00+01:00", "2026-02-28T11:00:00.000000Z"],
  ] as const;
  const projections = keyed.map(([id, given], n) =>
    projection(`Keyed ${n}`, { id }, { key: "id" }).on(Seen, (_, row) => row.at(given).upsert({})),
  );
  const tables = projections.map((each, n) => table(`It's $${n + 1}`, each, { schema: "Read Side" }));
  await using database = await testDatabase({ tables, schema: "Our Own" });
  const { db } = database;
  const outbox = createOutbox({ db, schema: "Our Own" });
  await using app = createApp({ store: postgresStore(db, { tables, outbox }), handlers: projections, logger });
  for (const id of ["a", "b"]) {
    await db.transaction((tx) => outbox.publish(tx, [Seen.create({}, source(id))]));
    await app.drain();
  }
  for (const [n, rows] of projections.entries()) {
    const [, given = "", id] = keyed[n] ?? [];
    const Get = query("Get", {
      description: "Get",
      input: {},
      uses: { rows },
      execute: (_, uses) => uses.rows.get(given),
    });
    expect(await app.run(Get, {})).toEqual({ id });
    expect(await rebuildProjection(app, rows)).toMatchObject({ events: 2, rows: 1 });
  }
});
