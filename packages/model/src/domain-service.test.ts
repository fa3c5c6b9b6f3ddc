import { expect, it } from "vitest";
import { type Item, List, listOf, newItem } from "./fixtures/todo.js";
import { domainService, field, specification, valueObject } from "./index.js";

const copyItems = domainService("CopyItems", {
  description: "Copies items to a list",
  run: (items: Item[], to: List) => to.update({ items }),
});

it("is a named function", () => {
  const item = newItem();
  expect([copyItems.name, copyItems.description]).toEqual(["CopyItems", "Copies items to a list"]);
  expect(copyItems([item], listOf()).unwrap().items).toEqual([item]);
});

it("names itself in a failure", () => {
  expect(copyItems(["a", "b", "c", "d"].map(newItem), listOf()).error).toMatchObject({
    entity: "List",
    context: { service: "CopyItems" },
  });
});

it("refuses a forged argument", () => {
  const unsealed = expect.objectContaining({ code: "unsealed", operation: "CopyItems" });
  expect(() => copyItems([], Object.create(List.prototype))).toThrow(unsealed);
  expect(() => copyItems([Object.create(newItem())], listOf())).toThrow(unsealed);
});

it("can be called by an invariant", () => {
  const postage = domainService("Postage", { run: (parcel: Parcel) => parcel.weight * 2 });
  class Parcel extends valueObject("Parcel", { weight: field.integer() }) {
    override invariants() {
      return [specification({ code: "too_dear", message: "", test: (parcel: Parcel) => postage(parcel) < 10 })];
    }
  }
  expect([1, 5].map((weight) => Parcel.create({ weight }).ok)).toEqual([true, false]);
});

it("must be a synchronous function", () => {
  expect(domainService("Rates", { run: () => Promise.reject(new Error("offline")) })).toThrow(
    "Do the I/O in a command",
  );
  expect(() => domainService("Rates", {})).toThrow("needs a run function");
});
