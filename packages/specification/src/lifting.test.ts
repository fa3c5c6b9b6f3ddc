import { describe, expect, it } from "vitest";
import { on, onEach, onItem, specification } from "./index.js";

type Item = { identity: string; title: string };
const notBlank = specification({ code: "blank", message: "is blank", test: (text: string) => text.trim() !== "" });
const titled = specification({ code: "untitled", message: "", test: (item: Item) => item.title !== "" });
const list = { items: ["", "milk", ""].map((title, index) => ({ identity: `item-${index}`, title })) };

describe("on", () => {
  it("reports under whichever field it is bound to", () => {
    const person = { name: " ", nickname: "" };
    expect(on("name", notBlank).evaluate(person)).toMatchObject([{ code: "blank", path: ["name"] }]);
    expect(on("nickname", notBlank).evaluate(person)).toMatchObject([{ code: "blank", path: ["nickname"] }]);
  });

  it("skips null", () => {
    expect(on("name", notBlank).isSatisfiedBy({ name: null })).toBe(true);
  });

  it("refuses a field that the subject lacks, instead of checking nothing", () => {
    expect(() => on("nmae", notBlank).evaluate({ name: "" } as never)).toThrow(/Did you mean "name"/);
    expect(() => on("name", notBlank).evaluate(null as never)).toThrow(/no such field/);
  });
});

describe("onEach", () => {
  it("reports each failing item with the whole path to it", () => {
    const violations = onEach("items", on("title", notBlank)).evaluate(list);
    expect(violations.map(({ path }) => path.join("."))).toEqual(["items.0.title", "items.2.title"]);
  });

  it.each([[[]], [null]])("is satisfied by the list %j", (items) => {
    expect(onEach("items", titled).isSatisfiedBy({ items } as never)).toBe(true);
  });

  it("refuses a field that is not a list", () => {
    expect(() => onEach("name", notBlank).evaluate({ name: "abc" } as never)).toThrow(/Use on\(\)/);
  });
});

describe("onItem", () => {
  it("checks only the item with the identity", () => {
    expect(onItem("items", "item-1", titled).evaluate(list)).toEqual([]);
    expect(onItem("items", "item-2", titled).evaluate(list)).toMatchObject([{ code: "untitled", path: ["items", 2] }]);
  });

  it.each([list, { items: [] }])("fails when there is no such item", (subject) => {
    expect(onItem("items", "other", titled).evaluate(subject)).toMatchObject([
      { code: "item_not_found", path: ["items"], details: { id: "other" } },
    ]);
  });
});
