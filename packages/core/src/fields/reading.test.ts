import { inspect } from "node:util";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { Decimal, field } from "../index.js";
import { FieldSet } from "./field-set.js";
import { toJson } from "./to-json.js";

const read = (fields, input, options = {}) => FieldSet.of(fields).read(input, { mode: "input", ...options });
const faults = (result) => result.error.violations.map(({ code, path }) => `${path.join(".")} ${code}`);

describe("reading fields", () => {
  it("reports everything wrong at once, each with its code and path", () => {
    const fields = {
      name: field.string(),
      code: field.string().check(v.minLength(3), v.regex(/^\d+$/)),
      lines: field.array(field.object({ price: field.money() })),
    };
    const result = read(fields, { nmae: "x", code: "a", lines: [{ price: { amount: "1", currency: "?" } }, {}] });
    expect(faults(result)).toEqual([
      "name required",
      "code invalid_value",
      "code invalid_value",
      "lines.0.price.currency invalid_value",
      "lines.1.price required",
      "nmae unknown_field",
    ]);
    expect(result.error.messagesByField().nmae).toEqual(['is not a field. Did you mean "name"?']);
  });

  it("stops collecting at 100 violations", () => {
    const extra = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`key${index}`, 1]));
    expect(faults(read({ tags: field.array(field.string()) }, { tags: Array(500).fill(1), ...extra }))).toHaveLength(
      100,
    );
  });

  it.each([null, undefined, "{}", []])("refuses %j in place of an object", (input) => {
    expect(faults(read({}, input))).toEqual([" invalid_type"]);
  });

  it("fills what is left out, and keeps an explicit null", () => {
    let count = 0;
    const fields = {
      note: field.string().check(v.minLength(1)).nullable(),
      label: field.string().nullable().default("new"),
      none: field.string().nullable().default(null),
      price: field.decimal().default("1.50"),
      serial: field.integer().default(() => ++count),
    };
    expect(read(fields, { note: undefined }).unwrap()).toEqual({
      note: null,
      label: "new",
      none: null,
      price: Decimal.from("1.5"),
      serial: 1,
    });
    expect(read(fields, { label: null }).unwrap()).toMatchObject({ label: null, serial: 2 });
    expect(faults(read(fields, { price: null }))).toEqual(["price required"]);
  });

  it("checks a default like any other value", () => {
    expect(faults(read({ size: field.integer().check(v.minValue(1)).default(0) }, {}))).toEqual(["size invalid_value"]);
  });

  it("leaves a field unchanged when a method derives another from it", () => {
    const name = field.string();
    name.nullable().check(v.minLength(9));
    expect(faults(read({ a: name, b: name }, { a: "x" }))).toEqual(["b required"]);
  });

  it("unquotes on request, and only where the JSON form is not a string", () => {
    const fields = {
      n: field.integer(),
      on: field.boolean(),
      tags: field.array(field.float()),
      text: field.string(),
      json: field.json(),
    };
    const input = { n: "3", on: "TRUE", tags: '["1.5"]', text: '{"a":1}', json: "1" };
    expect(read(fields, input, { mode: "json", coerce: true }).unwrap()).toEqual({
      n: 3,
      on: true,
      tags: [1.5],
      text: '{"a":1}',
      json: "1",
    });
    expect(faults(read(fields, { ...input, n: "three" }, { mode: "json", coerce: true }))).toEqual(["n invalid_type"]);
    expect(faults(read(fields, input, { mode: "json" }))).toHaveLength(3);
  });
});

describe("reading stored data", () => {
  const fields = {
    name: field.string().check(v.minLength(9)).renamedFrom("title", "label"),
    size: field.bigint().default(1n),
  };

  it("runs no check, reads old keys, fills defaults and drops removed fields", () => {
    expect(read(fields, { label: "a", size: null, removed: 1 }, { mode: "stored" }).unwrap()).toEqual({
      name: "a",
      size: 1n,
    });
    expect(read(fields, { label: "a", title: "b" }, { mode: "stored" }).unwrap().name).toBe("b");
  });

  it("still checks types", () => {
    expect(faults(read(fields, { name: 1 }, { mode: "stored" }))).toEqual(["name invalid_type"]);
  });
});

describe("a sensitive field", () => {
  const SECRET = "hunter2-secret";

  it.each([
    ["a check", field.string().check(v.email()), SECRET],
    [
      "a computed message",
      field.string().check(
        v.check(
          () => false,
          (issue) => `${issue.input}`,
        ),
      ),
      SECRET,
    ],
    ["an item's check", field.array(field.string().check(v.email())), [SECRET]],
    ["a map's key", field.map(field.integer()), { [SECRET]: "x" }],
    ["an unknown key", field.object({}), { [SECRET]: 1 }],
    [
      "a custom decoder",
      field.custom({ column: "text", decode: v.pipe(v.string(), v.email()), encode: String }),
      SECRET,
    ],
  ])("stays out of the error from %s", (_, of, value) => {
    const shown = (declared) => inspect(read({ value: declared }, { value }).error, { depth: null });
    expect(shown(of)).toContain(SECRET);
    expect(shown(of.sensitive())).not.toContain(SECRET);
  });

  it("keeps a message that was written as a constant", () => {
    const email = field.string().check(v.email("is not an address")).sensitive();
    expect(read({ email }, { email: SECRET }).error.message).toBe("email: is not an address");
  });

  it("is readable, and hidden from inspection and on request from JSON", () => {
    const secret = field.string().sensitive();
    const fields = { name: field.string(), inner: field.object({ secret }), codes: field.array(secret) };
    const input = { name: "Ann", inner: { secret: SECRET }, codes: [SECRET] };
    const value = read(fields, input).unwrap();
    expect(value).toEqual(input);
    expect(inspect(value) + inspect(value, { customInspect: false, depth: null })).not.toContain(SECRET);
    expect(toJson([value])).toEqual([input]);
    expect(toJson(value, { sensitive: "omit" })).toEqual({ name: "Ann", inner: {} });
    expect(toJson(value, { sensitive: "mask" })).toEqual({
      name: "Ann",
      inner: { secret: "[hidden]" },
      codes: "[hidden]",
    });
  });
});

describe("the JSON form of an undeclared value", () => {
  it("encodes values as their fields do", () => {
    const shared = new Set([1n]);
    const value = {
      price: Decimal.from("1.5"),
      bytes: new Uint8Array([1]),
      map: new Map([["a", shared]]),
      shared,
      none: undefined,
      list: [undefined, Number.NaN, true],
    };
    expect(toJson(value)).toStrictEqual({
      price: "1.5",
      bytes: "AQ==",
      map: { a: ["1"] },
      shared: ["1"],
      list: [null, null, true],
    });
  });

  it("does not exist for a value that contains itself", () => {
    const list: unknown[] = [];
    list.push({ list });
    expect(() => toJson(list)).toThrow(expect.objectContaining({ code: "invalid_output" }));
  });
});
