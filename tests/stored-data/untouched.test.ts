import fc from "fast-check";
import { expect, it } from "vitest";
import { type Loose, type Node, onEachDriver, onEachStore } from "./nodes.js";
import { EDITS, edits, everyType, newer, newThing, older } from "./releases.js";

const RUNS = { seed: 15, numRuns: 10 };
const samples = fc.array(everyType, { minLength: 1, maxLength: 2 });
const withoutTimes = (thing: Loose) =>
  JSON.parse(JSON.stringify(thing), (key, value) => (/^(createdAt|updatedAt|version)$/.test(key) ? undefined : value));

async function runEdits(node: Node, id: string, steps: readonly Loose[]) {
  for (let step = 0; step < steps.length; ) {
    await node(async (things) => {
      let thing = await things.get(id);
      for (let next = "keep"; next !== "save" && step < steps.length; step++) {
        ({ next } = steps[step]);
        thing = thing.update(EDITS[steps[step].name]?.(thing, older, steps[step].one, step)).unwrap();
        if (next === "again") thing = await things.save(thing);
      }
      await things.save(thing);
    });
  }
}

onEachStore(newer.Thing, ({ node }) => {
  it("gives the same result when older code makes a change as when the code that wrote the data does", async () => {
    const [old, current] = [node(older.Thing), node(newer.Thing)];
    const property = fc.asyncProperty(samples, edits, async (values, steps) => {
      const thing = newThing(values);
      await current((things) => things.save(thing));
      await runEdits(old, thing.id, steps);
      const expected = steps.reduce(
        (next, { name, one }, step) => next.update(EDITS[name]?.(next, newer, one, step)).unwrap(),
        thing,
      );
      expect(withoutTimes(await current((things) => things.get(thing.id)))).toEqual(withoutTimes(expected));
    });
    await fc.assert(property, RUNS);
  });

  it("keeps what it does not know in an aggregate that came from a cache", async () => {
    const [old, current] = [node(older.Thing), node(newer.Thing)];
    const thing = await current((things) => things.save(newThing([{}])));
    const json = (await old((things) => things.get(thing.id))).toJSON();
    const cached = older.Thing.parse(json, { keepVersion: true }).unwrap();
    await old((things) => things.save(cached.update({ lines: cached.lines.toReversed() }).unwrap()));
    const expected = thing.update({ lines: thing.lines.toReversed() }).unwrap();
    expect(withoutTimes(await current((things) => things.get(thing.id)))).toEqual(withoutTimes(expected));
  });

  it("orders the keys of a map, and of JSON, by length and then by bytes", async () => {
    const keys = ["bb", "é", "z", "aaa", "B", "10", "9", "ab"];
    const thing = newThing([{}]);
    const of = (value: unknown) => Object.fromEntries(keys.map((key) => [key, value]));
    const current = node(newer.Thing);
    await current((things) => things.save(thing.update({ byName: of(thing.lines[0]), json: [of(1)] }).unwrap()));
    const { byName, json } = await current((things) => things.get(thing.id));
    // JavaScript puts keys that are whole numbers first.
    for (const map of [byName, json[0]]) expect(Object.keys(map).join()).toBe("9,10,B,z,ab,bb,é,aaa");
  });
});

/** What other SQL may write, and our own encoding would spell another way, round or drop. */
const FOREIGN = {
  uuid: '"0198ABCD-0000-7000-8000-00000000000A"',
  integer: "5.00",
  bigint: "42",
  float: "0.12345678901234567890123",
  decimal: "1.50",
  money: '{"note": 1.0, "amount": "1.50", "currency": "eur"}',
  date: '" 2026-01-02"',
  time: '"17:30"',
  local: '"2026-01-02T17:30"',
  instant: '"2026-01-02T17:30:00.123456+05:45"',
  binary: '"_-8"',
  json: '{"big": 12345678901234567890, "text": "\\" 1.50 \\\\u00001"}',
  custom: '"HTTPS://EXAMPLE.COM"',
  unknown: '[9007199254740993, 0.10, {"__proto__": 1.0}]',
};

onEachDriver(newer.Thing, ({ node, rows }) => {
  const cellsOf = async (id: string) => {
    const cells = await rows(`select key, value::text from things, json_each(to_json(things)) where id = '${id}'`);
    return Object.fromEntries(cells.map(({ key, value }) => [key, value]));
  };

  it("keeps what other SQL wrote, to the digit, in every column and member that is not set", async () => {
    const old = node(older.Thing);
    const foreign = `{${Object.entries(FOREIGN).map(([key, json]) => `"${key}": ${json}`)}}`;
    const property = fc.asyncProperty(samples, edits, async (values, steps) => {
      const thing = await node(newer.Thing)((things) => things.save(newThing(values)));
      await rows(`update things set decimal = 1.500, decimal_array = '{2.0}', custom = ${FOREIGN.custom.replaceAll('"', "'")},
        json = '${FOREIGN.json}', money = '${FOREIGN.money}',
        lines = (select jsonb_agg(jsonb_set(line, '{all}', '${foreign}')) from jsonb_array_elements(lines) line)
        where id = '${thing.id}'`);
      const before = await cellsOf(thing.id);
      await runEdits(old, thing.id, steps);

      const setBy = (edit: string) => steps.flatMap(({ name, one }) => (name === edit ? Object.keys(one) : []));
      const set = setBy("setColumn").map((name) => name.replace("Array", "_array"));
      const edited = ["version", "updated_at", "lines", "done", "parts", "by_name", "grid", "cell", ...set];
      const rest = (cells: object) => Object.entries(cells).filter(([key]) => !edited.includes(key));
      expect(rest(await cellsOf(thing.id))).toEqual(rest(before));
      const without = `'{${setBy("setDeepInLine")}}'::text[]`;
      const altered = await rows(`select line from things, jsonb_array_elements(lines || done) line
        where id = '${thing.id}' and line ->> 'sku' not like 'added%'
        and ((line -> 'all') - ${without})::text <> ('${foreign}'::jsonb - ${without})::text`);
      expect(altered).toEqual([]);
    });
    await fc.assert(property, RUNS);
  });

  it("keeps the digits of the rest of a JSON value, and of an array, that is changed", async () => {
    const old = node(older.Thing);
    const { id } = await old((things) => things.save(older.Thing.create({}).unwrap()));
    await rows(`update things set json = '{"big": 12345678901234567890}', decimal_array = '{2.0}' where id = '${id}'`);
    await old(async (things) => {
      const thing = await things.get(id);
      const patch = { json: { ...thing.json, more: 1 }, decimalArray: ["1", ...thing.decimalArray] };
      await things.save(thing.update(patch).unwrap());
    });
    expect(await cellsOf(id)).toMatchObject({
      json: '{"big": 12345678901234567890, "more": 1}',
      decimal_array: "[1,2.0]",
    });
  });

  it("names no column in its update but those that changed, in however many combinations", async () => {
    const old = node(older.Thing);
    const { id } = await node(newer.Thing)((things) => things.save(newThing([{ decimal: "1.5" }])));
    await rows(`create function refuse() returns trigger language plpgsql as $$ begin raise 'written'; end $$`);
    await rows(`create trigger refuse before update of decimal, lines, cell, binary_array on things
      for each row when (new.id = '${id}') execute function refuse()`);
    const arrays = {
      stringArray: "a",
      secretArray: "a",
      enumArray: "a",
      integerArray: 1,
      floatArray: 1,
      jsonArray: 1,
      booleanArray: true,
    };
    const thing = await old(async (things) => {
      let next = await things.get(id);
      for (let set = 0; set < 128; set++) {
        const chosen = Object.entries(arrays).filter((_, bit) => set & (1 << bit));
        const grown = Object.fromEntries(chosen.map(([key, item]) => [key, [...next[key], item]]));
        const same = { decimal: "1.50", lines: [...next.lines], cell: { ...next.cell }, binaryArray: [] };
        next = await things.save(next.update({ ...same, ...grown }).unwrap());
      }
      return things.get(id);
    });
    expect(Object.keys(arrays).map((key) => thing[key].length)).toEqual(Array(7).fill(64));
    await expect(old((things) => things.save(thing.update({ decimal: "2" }).unwrap()))).rejects.toThrow();
  });
});
