import { expect, test } from "vitest";
import { aggregate, entity, field, on, schemaOf, specification, valueObject } from "./index.js";

const notBlank = specification({ code: "blank", message: "is blank", test: (text: string) => text !== "" });
class Name extends valueObject("Name", { text: field.string() }) {
  override invariants() {
    return [on("text", notBlank)];
  }
}
class Line extends entity("Line", { name: field.one(Name), price: field.decimal() }) {}
class Order extends aggregate("Order", { lines: field.list(Line) }) {}

const line = { name: { text: "Tea" }, price: "1.5" };
const validate = (json) => Order["~standard"].validate(json);

test("a model reads its JSON form into an instance of the user's class, and passes an instance on", () => {
  const { value, issues } = validate({ lines: [line] });
  expect(issues).toBeUndefined();
  expect([Order.is(value), Line.is(value.lines[0]), String(value.lines[0].price)]).toEqual([true, true, "1.5"]);
  expect(validate(value).value).toBe(value);
  expect(Order["~standard"]).toMatchObject({ version: 1, vendor: "vicander" });
});

test("a broken field or invariant is an issue at its path", () => {
  expect(validate({ lines: [line, { name: { text: "" }, price: "x" }] }).issues).toMatchObject([
    { path: ["lines", 1, "name", "text"], message: "is blank" },
    { path: ["lines", 1, "price"], message: expect.stringContaining("decimal") },
  ]);
  for (const nothing of [undefined, null, "text"]) expect(validate(nothing).issues).toHaveLength(1);
});

test("a sender cannot choose the timestamps or the version", () => {
  const old = { createdAt: "2001-01-01T00:00:00Z", updatedAt: "2001-01-01T00:00:00Z" };
  const { value } = validate({ ...old, version: 9, lines: [{ ...line, ...old }] });
  expect(value.version).toBe(0);
  expect(JSON.stringify(value)).not.toContain("2001-01-01");
});

test("schemaOf gives the same schema with no parse, which some libraries would call instead", () => {
  expect(schemaOf(Order)).toEqual({ "~standard": Order["~standard"] });
  expect(() => schemaOf({})).toThrow("takes a class made by");
});
