import { inspect } from "node:util";
import { aggregate, entity, field, on, onEach, onItem, specification, where } from "@vicander/model";
import { describe, expect, it } from "vitest";
import { Thing } from "./fixtures/things.js";

class Line extends entity("Line", { shipped: field.boolean() }) {}
class Order extends aggregate("Order", {
  lines: field.list(Line).default([]),
  codes: field.array(field.string()).default([]).sensitive(),
}) {}

describe("a rule on a model", () => {
  it("reads a filter's values as the declared fields do", () => {
    const thing = Thing.create({ bin: "10", name: "09:00:00" }).unwrap();
    expect(
      where<Thing>({ bin: { gt: "9" } })
        .otherwise("no", "no")
        .isSatisfiedBy(thing),
    ).toBe(true);
    expect(where<Thing>({ name: "09:00" }).otherwise("no", "no").isSatisfiedBy(thing)).toBe(false);
    expect(() => where<Thing>({ token: "x" }).otherwise("no", "no").isSatisfiedBy(thing)).toThrow("must be a UUID");
  });

  it("finds an item by its id in any letter case", () => {
    const line = Line.create({ shipped: true }).unwrap();
    const shipped = where<Line>({ shipped: true }).otherwise("unshipped", "");
    expect(onItem("lines", line.id.toUpperCase(), shipped).evaluate(Order.create({ lines: [line] }).unwrap())).toEqual(
      [],
    );
  });

  it("keeps a sensitive value out of a computed message, and keeps a fixed one", () => {
    const rule = { code: "weak", test: (text: string) => text.length > 10 };
    const quoting = specification({ ...rule, message: (text) => `${text} is too short` });
    const thing = Thing.create({ name: "ann", secret: "hunter2" }).unwrap();
    const violations = [
      ...on("name", quoting).evaluate(thing),
      ...on("secret", specification({ ...rule, message: "is too short" })).evaluate(thing),
      ...on("secret", quoting).evaluate(thing),
      ...onEach("codes", quoting).evaluate(Order.create({ codes: ["hunter2"] }).unwrap()),
    ];
    expect(violations.map(({ message }) => message)).toEqual([
      "ann is too short",
      "is too short",
      "is not valid (weak)",
      "is not valid (weak)",
    ]);
    expect(inspect(violations)).not.toContain("hunter2");
  });
});
