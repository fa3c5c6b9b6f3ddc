import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { Decimal, field } from "../index.js";
import { FieldSet } from "./field-set.js";

const read = (of, input, mode = "input") => of["~spec"].read(input, { mode });
const url = field.custom({
  column: "text",
  decode: v.pipe(
    v.string(),
    v.startsWith("http"),
    v.transform((text) => new URL(text)),
  ),
  encode: (value) => value.href,
});
const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);
const circular: Record<string, unknown> = {};
circular.self = circular;

describe("a value of the wrong type", () => {
  it.each([
    ["string", field.string(), 1],
    ["enum", field.enum(["a"]), "b"],
    ["uuid", field.uuid(), "not-a-uuid"],
    ["integer", field.integer(), 1.5],
    ["integer", field.integer(), "1"],
    ["bigint", field.bigint(), 1],
    ["float", field.float(), "1"],
    ["decimal", field.decimal(), 0.1],
    ["decimal", field.decimal(), "1,5"],
    ["boolean", field.boolean(), "true"],
    ["date", field.date(), new Date(0)],
    ["instant", field.instant(), 0],
    ["binary", field.binary(), "AA=="],
    ["json", field.json(), { at: new Date(0) }],
    ["json", field.json(), [undefined]],
    ["array", field.array(field.string()), "a"],
    ["map", field.map(field.string()), new Map()],
    ["object", field.object({}), new Date(0)],
    ["money", field.money(), "9.99 EUR"],
    ["custom", url, "http://a.test"],
  ])("is refused by %s (%#)", (_, of, input) => {
    expect(read(of, input).error.violations).toMatchObject([{ code: "invalid_type", path: [] }]);
  });
});

describe("what PostgreSQL cannot store", () => {
  it.each([
    ["NUL", field.text(), "a\0"],
    ["half a surrogate pair", field.string(), "\ud83d"],
    ["NUL in JSON", field.json(), { a: ["\0"] }],
    ["NUL in a JSON key", field.json(), { "\0": 1 }],
    ["half a pair in a map's key", field.map(field.integer()), { "\udc00": 1 }],
    ["NaN", field.float(), Number.NaN],
    ["infinity in JSON", field.json(), [Number.POSITIVE_INFINITY]],
    ["an unsafe integer", field.integer(), 2 ** 53],
    ["65 bits", field.bigint(), 2n ** 63n],
    ["101 levels of JSON", field.json(), nested(101)],
    ["circular JSON", field.json(), circular],
  ])("is a violation: %s", (_, of, input) => {
    expect(read(of, input).error.violations).toMatchObject([{ code: "invalid_value" }]);
  });
});

describe("accepted input", () => {
  it.each([
    [field.string(), "", ""],
    [field.string(), " 😀 ", " 😀 "],
    [field.float(), -0, 0],
    [field.integer(), -0, 0],
    [field.uuid(), " 0190A1B2-0000-7000-8000-00000000000F", "0190a1b2-0000-7000-8000-00000000000f"],
    [field.json(), null, null],
    [field.json(), { a: undefined, b: 1 }, { b: 1 }],
    [field.json(), nested(100), nested(100)],
    [field.binary(), Buffer.from([1]), new Uint8Array([1])],
  ])("becomes canonical (%#)", (of, input, value) => {
    expect(read(of, input).unwrap()).toStrictEqual(value);
  });

  it.each([
    [field.bigint(), "9007199254740993", 9007199254740993n],
    [field.bigint(), 42, 42n],
    [field.decimal(), 9.99, Decimal.from("9.99")],
    [field.binary(), "-_8\n", new Uint8Array([251, 255])],
    [url, "http://a.test", new URL("http://a.test/")],
  ])("is decoded from JSON (%#)", (of, input, value) => {
    expect(read(of, input, "json").unwrap()).toStrictEqual(value);
  });

  it.each([
    [field.bigint(), 2 ** 53],
    [field.decimal(), 0.1 + 0.2],
    [field.binary(), "not base64!"],
    [field.binary(), "AAAAA"],
    [field.money(), { amount: "1", currency: "euro" }],
    [url, "ftp://a.test"],
    [url, "http://"],
    [url, "http://a.test/\0"],
  ])("is not made up from JSON that is inexact or malformed (%#)", (of, input) => {
    expect(read(of, input, "json").error.violations).toHaveLength(1);
  });

  it("keeps a key named __proto__ as data", () => {
    const input = JSON.parse('{"__proto__":{"admin":true}}');
    for (const of of [field.json(), field.map(field.json())]) {
      const value = read(of, input).unwrap();
      expect([Object.keys(value), value.admin]).toEqual([["__proto__"], undefined]);
    }
  });
});

describe("a value that was read", () => {
  it("is frozen all the way down, and the input is not", () => {
    const input = { json: { list: [1] }, map: { a: [1] }, object: { tags: ["a"] } };
    const fields = {
      json: field.json(),
      map: field.map(field.array(field.integer())),
      object: field.object({ tags: field.array(field.string()) }),
    };
    const value = FieldSet.of(fields).read(input, { mode: "input" }).unwrap();
    const parts = (of) => [of, of.json, of.json.list, of.map, of.map.a, of.object, of.object.tags];
    expect(parts(value).filter((part) => !Object.isFrozen(part))).toEqual([]);
    expect(parts(input).filter(Object.isFrozen)).toEqual([]);
  });

  it("hands out copies of what cannot be frozen", () => {
    const bytes = new Uint8Array([1]);
    const fields = { bytes: field.binary(), list: field.array(field.binary()), map: field.map(field.binary()), url };
    const value = FieldSet.of(fields)
      .read({ bytes, list: [bytes], map: { a: bytes }, url: new URL("http://a.test") }, { mode: "input" })
      .unwrap();
    for (const held of [bytes, value.bytes, value.list[0], value.map.a]) held[0] = 9;
    value.url.host = "b.test";
    expect([value.bytes[0], value.list[0][0], value.map.a[0], value.url.host]).toEqual([1, 1, 1, "a.test"]);
  });
});

it("gives each type its column", () => {
  const columnOf = (of) => of["~spec"].type.column;
  const columns = {
    string: "text",
    text: "text",
    integer: "bigint",
    bigint: "bigint",
    float: "double precision",
    decimal: "numeric",
    boolean: "boolean",
    uuid: "uuid",
    date: "date",
    time: "time(6)",
    localDateTime: "timestamp(6)",
    instant: "timestamptz(6)",
    binary: "bytea",
    json: "jsonb",
    money: "jsonb",
  };
  expect(Object.fromEntries(Object.keys(columns).map((type) => [type, columnOf(field[type]())]))).toEqual(columns);
  const arrays = [field.uuid(), field.binary(), field.money(), field.array(field.string())].map(field.array);
  expect(arrays.map(columnOf)).toEqual(["uuid[]", "bytea[]", "jsonb", "jsonb"]);
});

it.each([
  [() => field.enum([]), "one or more strings"],
  [() => field.enum("open"), "one or more strings"],
  [() => field.array(field.string), "is not a field"],
  [() => field.object({ constructor: field.string() }), "cannot name a field"],
  [() => field.object({ a: field.string(), b: field.string().renamedFrom("a") }), "still a field"],
  [() => field.string().check(v.trim()), '"trim" is not one'],
  [() => field.string().check(v.checkAsync(async () => true)), "synchronous"],
  [() => field.string().check((text) => text !== ""), "v.check(fn)"],
  [() => field.one(class {}), "Expected a class made by"],
  [() => field.ref("User"), "a name and a function"],
  [() => field.custom({ column: "text; drop table x", decode: v.string(), encode: String }), "not a PostgreSQL type"],
])("refuses a wrong declaration (%#)", (declare, message) => {
  expect(declare).toThrow(
    expect.objectContaining({ code: "invalid_definition", message: expect.stringContaining(message) }),
  );
});
