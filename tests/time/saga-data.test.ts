import { command, Events } from "@vicander/application";
import { event, field, valueObject } from "@vicander/model";
import { instancesOf, saga } from "@vicander/saga";
import { advanceTime } from "@vicander/testing";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { BOTH_STORES, useStore } from "../fixtures/stores.js";

const [Began, Went, Ended] = ["began", "went", "ended"].map((name) => event(`test.${name}`));
const nothing = () => {};

/** Publishes and delivers each in turn, for the aggregate "1". */
async function happen({ app, run }, ...types) {
  for (const type of types) {
    const source = { aggregateType: "T", aggregateId: "1" };
    await run({ events: Events }, ({ events }) => events.publish(type.create({}, source)));
    await app.drain();
  }
}

const KEYS = [
  ["uuid", "0198C1DE-7B1A-7C55-9D2E-3F6A1B0C4D5E", "0198c1de-7b1a-7c55-9d2e-3f6a1b0c4d5e"],
  ["integer", "007", 7],
  ["bigint", 9007199254740993n, "9007199254740993"],
  ["date", "2027-01-02", "2027-01-02"],
  ["instant", "2027-01-02T01:00:00+01:00", "2027-01-02T00:00:00.000000Z"],
  ["string", " a\tb ", " a\tb "],
];
const keyed = KEYS.map(([kind, key]) =>
  saga(`by_${kind}`, { id: field[kind]() }, { key: "id" })
    .startOn(Began, (_, saga) => saga.timeout("t", { afterMs: 1000 }), { key: () => key })
    .onTimeout("t", (saga) => saga.complete()),
);

class Card extends valueObject("Card", { holder: field.string(), number: field.string().sensitive() }) {}
const CARD = Card.create({ holder: "Ada", number: "4111-secret" }).unwrap();
const VALUES = {
  total: field.money().nullable(),
  rate: field.decimal().nullable(),
  serial: field.bigint().nullable(),
  card: field.one(Card).nullable(),
};
const STATE = { id: field.string(), ...VALUES };
const cents = field.schema(
  v.pipe(
    v.number(),
    v.transform((euros) => euros * 100),
  ),
);
const undone = [];
const undo = command("Undo", {
  description: "Undo",
  input: {
    ...VALUES,
    cents: cents.nullable(),
    lines: field.array(field.object({ cents, serial: field.bigint() })).default([]),
    fees: field.map(cents).default({}),
    at: field.schema(v.optional(v.date())),
  },
  execute: (input) => void undone.push(input),
});
const declared = (fields = STATE) => saga("test.saga", fields, { key: "id", uses: { undo }, maxRetries: 0 });

describe.each(BOTH_STORES)("a saga's data on %s", (kind) => {
  const store = useStore(kind, { sagas: declared(), ...Object.fromEntries(keyed.map((each) => [each.name, each])) });
  const inspect = ({ app }) => instancesOf(app, "test.saga").inspect("1");

  it("has keys of each kind", async () => {
    const node = await store.open(keyed);
    await happen(node, Began);
    await advanceTime(node.app, 1000);
    const found = await Promise.all(KEYS.map(([kind, key]) => instancesOf(node.app, `by_${kind}`).inspect(key)));
    expect(found).toMatchObject(KEYS.map(([, , id]) => ({ status: "completed", state: { id } })));
  });

  it("reaches a compensation as it was given, with a foreign schema applied once", async () => {
    const values = {
      total: { amount: "1.10", currency: "EUR" },
      rate: "12345678901234567890.12",
      serial: 9007199254740993n,
      card: CARD,
    };
    const node = await store.open([
      declared()
        .startOn(Began, (_, saga) => saga.set(values))
        .on(Ended, (_, saga) => {
          const { id, ...state } = saga.state;
          saga
            .compensateWith("undo", { ...state, cents: 5, fees: { post: 1 }, lines: [{ cents: 2, serial: 3n }] })
            .abort("enough");
        }),
    ]);
    await happen(node, Began, Ended);
    const { total, rate, card, ...rest } = undone.at(-1);
    expect(rest).toMatchObject({
      serial: values.serial,
      cents: 500,
      fees: { post: 100 },
      lines: [{ cents: 200, serial: 3n }],
    });
    expect([total.currency, String(rate), card.number]).toEqual(["EUR", values.rate, "4111-secret"]);
    expect(JSON.stringify(await inspect(node))).not.toContain("4111");
  });

  it("refuses a compensation whose input could not be read back", async () => {
    const step = (_, saga) => saga.compensateWith("undo", { at: new Date() });
    const node = await store.open([declared().startOn(Began, step)]);
    await happen(node, Began);
    expect(await inspect(node)).toMatchObject({ status: "stuck", error: expect.stringContaining("as JSON") });
  });

  it("hides a sensitive value that a step's error quotes, and logs the error", async () => {
    const node = await store.open([
      declared()
        .startOn(Began, (_, saga) => saga.set({ card: CARD }))
        .on(Went, (_, saga) => Promise.reject(new Error(`Declined ${saga.state.card.number}`))),
    ]);
    await happen(node, Began, Went);
    expect((await inspect(node)).error).toMatch(/^Error: Declined (?!4111)/);
    expect(node.logs).toEqual(["saga step failed", "saga stuck"]);
  });

  it("lets no query search or sort by the events that an instance holds", async () => {
    const { run } = await store.open([]);
    for (const criteria of [{ filter: { course: { contains: "4111" } } }, { order: [["course", "asc"]] }])
      await expect(run({ sagas: declared() }, ({ sagas }) => sagas.slice(criteria))).rejects.toThrow("course");
  });

  it("gives onLate the start of an instance that an operator aborted before it", async () => {
    const late = [];
    const node = await store.open([
      declared()
        .startOn(Began, nothing)
        .on(Went, nothing, { unclaimed: "drop" })
        .onLate(Began, ({ type }) => late.push(type)),
    ]);
    await happen(node, Went);
    await instancesOf(node.app, "test.saga").abort("1");
    await happen(node, Began, Began);
    expect(late).toEqual(["test.began"]);
  });
});
