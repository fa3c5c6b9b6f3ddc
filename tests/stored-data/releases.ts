import { aggregate, entity, field, valueObject } from "@vicander/model";
import fc from "fast-check";
import * as v from "valibot";
import type { Loose } from "./nodes.js";

const text = fc.string({ unit: "binary", maxLength: 5 }).map((any) => any.replaceAll("\0", ""));
const iso = fc
  .date({ min: new Date("0001-01-01"), max: new Date("9999-12-31"), noInvalidDate: true })
  .map((date) => date.toISOString());
const decimal = fc.stringMatching(/^-?[0-9]{1,20}(\.[0-9]{1,20})?$/);
class Owner extends aggregate("Owner", {}) {}
const address = v.pipe(
  v.string(),
  v.transform((href) => new URL(href)),
);

/** Every type of field that holds no other, with its inputs. */
const LEAVES: Record<string, [Loose, fc.Arbitrary<unknown>]> = {
  string: [field.string(), text],
  secret: [field.text().sensitive(), text],
  enum: [field.enum(["a", "null"]), fc.constantFrom("a", "null")],
  uuid: [field.uuid(), fc.uuid()],
  ref: [field.ref(Owner), fc.uuid()],
  integer: [field.integer(), fc.maxSafeInteger()],
  bigint: [field.bigint(), fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n)],
  float: [field.float(), fc.double({ noNaN: true, noDefaultInfinity: true })],
  decimal: [field.decimal(), decimal],
  money: [field.money(), fc.record({ amount: decimal, currency: fc.constant("EUR") })],
  boolean: [field.boolean(), fc.boolean()],
  date: [field.date(), iso.map((at) => at.slice(0, 10))],
  time: [field.time(), iso.map((at) => at.slice(11, 23))],
  local: [field.localDateTime(), iso.map((at) => at.slice(0, 23))],
  instant: [field.instant(), iso],
  binary: [field.binary(), fc.uint8Array()],
  json: [field.json(), fc.jsonValue({ maxDepth: 2 })],
  custom: [
    field.custom({ column: "text", decode: address, encode: (url) => url.href }),
    fc.nat().map((path) => new URL(`https://example.com/${path}`)),
  ],
};

const fields: Loose = {};
const inputs: Record<string, fc.Arbitrary<unknown>> = {};
for (const [name, [of, input]] of Object.entries(LEAVES)) {
  Object.assign(fields, { [name]: of.nullable(), [`${name}Array`]: field.array(of).default([]) });
  Object.assign(inputs, { [name]: input, [`${name}Array`]: fc.array(input, { maxLength: 2 }) });
}
export const everyType = fc.record(inputs);

function release(added: Loose) {
  const Part: Loose = class extends valueObject("Part", { label: field.string(), ...added }) {};
  const cell = field.object({ n: field.integer(), ...added });
  const held = { quantity: field.integer(), all: field.object(fields), part: field.one(Part), ...added };
  const Line: Loose = class extends entity("Line", { sku: field.string(), ...held }, { identity: ["sku"] }) {};
  const Thing: Loose = class extends aggregate("Thing", {
    ...fields,
    lines: field.list(Line).default([]),
    done: field.list(Line).default([]),
    parts: field.list(Part).default([]),
    byName: field.map(field.one(Line)).default({}),
    grid: field.array(field.array(cell)).default([]),
    cell: cell.nullable(),
    ...added,
  }) {};
  return { Part, Line, Thing };
}

export const older = release({});
export const newer = release({ added: field.object(fields).nullable() });
type Release = typeof older;

/** Parts and cells are all alike to the older code, so that it cannot tell them apart by their values. */
export function newThing(samples: readonly object[]) {
  const { Part, Line, Thing } = newer;
  let made = 0;
  const added = () => ({ ...samples[made % samples.length], integer: made++ });
  const part = () => Part.create({ label: "same", added: added() }).unwrap();
  const line = (sku: string) => Line.create({ sku, quantity: 1, all: added(), part: part(), added: added() }).unwrap();
  const cell = () => ({ n: 1, added: added() });
  return Thing.create({
    ...added(),
    lines: ["a", "b", "c"].map(line),
    parts: [part(), part(), part()],
    byName: { first: line("d"), second: line("e") },
    grid: [
      [cell(), cell()],
      [cell(), cell()],
    ],
    cell: cell(),
    added: added(),
  }).unwrap();
}

const revised = (line: Loose, patch: object) => line.update(patch).unwrap();
const atFirst = (lines: Loose[], patch: object) => lines.map((line, at) => (at === 0 ? revised(line, patch) : line));

/** Each gives a patch, in either release. `one` holds a new value for one field of `everyType`. */
export const EDITS: Record<string, (thing: Loose, code: Release, one: object, step: number) => object> = {
  nothing: () => ({}),
  setColumn: (_, __, one) => one,
  setInLine: ({ lines }) => ({ lines: atFirst(lines, { quantity: lines[0]?.quantity + 1 }) }),
  setDeepInLine: ({ lines }, _, one) => ({ lines: atFirst(lines, { all: { ...lines[0]?.all, ...one } }) }),
  replacePart: ({ lines }, { Part }, _, step) => ({
    lines: atFirst(lines, { part: Part.create({ label: `new ${step}` }).unwrap() }),
  }),
  reverse: ({ lines, parts, grid }) => ({
    lines: lines.toReversed(),
    parts: parts.toReversed(),
    grid: grid.toReversed(),
  }),
  remove: ({ lines, parts, grid }) => ({
    lines: lines.slice(1),
    parts: parts.slice(1),
    grid: grid.map((row: Loose[]) => row.slice(1)),
  }),
  add({ lines, parts, grid }, { Line, Part }, all, step) {
    const part = Part.create({ label: `added ${step}` }).unwrap();
    const line = Line.create({ sku: `added ${step}`, quantity: 1, all, part }).unwrap();
    return { lines: [line, ...lines], parts: [part, ...parts], grid: [[{ n: step + 2 }], ...grid] };
  },
  moveLine: ({ lines, done }) => ({
    lines: lines.slice(1),
    done: [...done, ...atFirst(lines.slice(0, 1), { quantity: 0 })],
  }),
  movePart: ({ lines, parts }) => ({ lines: atFirst(lines, { part: parts[0] }) }),
  swapKeys: ({ byName }) => ({ byName: { first: byName.second, second: revised(byName.first, { quantity: 7 }) } }),
  spreadObject: ({ cell }) => ({ cell: { ...cell, n: cell.n + 1 } }),
};

/** `save` ends the command after this edit, `again` saves and goes on with what that gave, and `keep` does neither. */
export const edits = fc.array(
  fc.record({
    name: fc.constantFrom(...Object.keys(EDITS)),
    one: fc.oneof(...Object.entries(inputs).map(([name, input]) => fc.record({ [name]: input }))),
    next: fc.constantFrom("save", "again", "keep"),
  }),
  { minLength: 3, maxLength: 8 },
);
