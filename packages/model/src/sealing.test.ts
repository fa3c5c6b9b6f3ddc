import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { faults, Item, List, listOf, newItem, Title } from "./fixtures/todo.js";
import { aggregate, Decimal, equals, field, ok, pendingEvents, specification, validate, valueObject } from "./index.js";

const COPIES = {
  "a spread": (model) => ({ ...model }),
  "a structured clone": (model) => structuredClone(model),
  "a copy with the prototype": (model) => Object.assign(Object.create(Object.getPrototypeOf(model)), model),
  "an heir": (model) => Object.create(model),
  "a proxy": (model) => new Proxy(model, {}),
};
const unsealed = expect.objectContaining({ kind: "business", code: "unsealed" });

describe.each(Object.entries(COPIES))("%s", (_, copy) => {
  const item = newItem();
  const list = listOf(item);

  it("is not an instance, and cannot be operated on", () => {
    const forged = copy(list);
    expect([List.is(list), List.is(forged)]).toEqual([true, false]);
    expect([
      list.update.call(forged, {}).error,
      list.operation.call(forged, "x", { apply: (it) => it }).error,
      validate(forged).error,
    ]).toEqual([unsealed, unsealed, unsealed]);
    expect(() => pendingEvents(forged)).toThrow(unsealed);
    expect(() => equals(list, forged)).toThrow(unsealed);
  });

  it("cannot be put into a model", () => {
    expect(list.add(copy(newItem())).error).toEqual(unsealed);
    expect(list.operation("x", { apply: (it) => it.item("items", item.id, () => ok(copy(item))) }).error).toEqual(
      unsealed,
    );
    expect(faults(list.update({ pinned: copy(item) }))).toEqual(["pinned invalid_type"]);
    expect(faults(Item.create({ title: copy(item.title) }))).toEqual(["title invalid_type"]);
  });
});

describe("an argument that an operation only reads", () => {
  class Named extends aggregate("Label", { text: field.string() }) {
    copyFrom(item: Item) {
      return this.write(item.title.value);
    }

    write(text: string) {
      return this.operation("write", { apply: (label) => label.set({ text }) });
    }
  }
  class Label extends Named {
    copyFirst({ items }: { items: Item[] }) {
      return this.operation("copyFirst", { apply: (label) => label.set({ text: items[0].title.value }) });
    }
  }
  const label = Label.create({ text: "" }).unwrap();

  it.each(["a copy with the prototype", "an heir", "a proxy"])("cannot be %s", (kind) => {
    const forged = COPIES[kind](newItem());
    expect(label.copyFrom(forged).error).toMatchObject({ code: "unsealed", entity: "Item", entityId: forged.id });
    expect(label.copyFirst({ items: [newItem(), forged] }).error).toEqual(unsealed);
    expect(label.copyFrom(newItem()).unwrap().text).toBe("Milk");
  });

  it("is forgotten when its method throws", () => {
    expect(() => label.copyFrom(Object.create(Item.prototype))).toThrow(TypeError);
    expect(label.write("x").ok).toBe(true);
    expect([label.write.name, label.write.length]).toEqual(["write", 1]);
  });
});

it("does not keep a clone of a decimal", () => {
  class Price extends valueObject("Price", { amount: field.decimal() }) {}
  const clone = COPIES["a copy with the prototype"](Decimal.from("1"));
  const { amount } = Price.create({ amount: clone }).unwrap();
  clone.text = "-1";
  expect(String(amount.add("1"))).toBe("2");
});

it("refuses a subclass, whose rules may be weaker", () => {
  class AnyTitle extends Title {
    override invariants() {
      return [];
    }
  }
  expect(faults(Item.create({ title: AnyTitle.create({ value: "" }).unwrap() }))).toEqual(["title invalid_type"]);
});

it("does not accept an invalid object that a rule held on to", () => {
  let seen: unknown;
  class Never extends valueObject("Never", {}) {
    override invariants() {
      seen = this;
      return [specification({ code: "never", message: "", test: () => false })];
    }
  }
  expect(Never.create({}).ok).toBe(false);
  expect([seen instanceof Never, Never.is(seen)]).toEqual([true, false]);
});

function isDeeplyFrozen(value: unknown): boolean {
  return (
    typeof value !== "object" ||
    value === null ||
    (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen))
  );
}

it("lets no sequence of operations give an invalid or unsealed object", () => {
  const name = fc.oneof(fc.constantFrom("Home", "", " ", "\0", "\ud83d"), fc.string());
  const at = (list, index) => list.items[index % list.items.length] ?? newItem();
  const copy = fc.constantFrom(...Object.values(COPIES));
  // Each step comes with the number of events that it emits when it succeeds.
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.constant([1, (list) => list.add(newItem())]) },
    fc.nat().map((index) => [1, (list) => list.complete(at(list, index).id)]),
    fc.nat().map((index) => [1, (list) => list.add(at(list, index))]),
    fc.nat().map((index) => [0, (list) => list.update({ pinned: at(list, index) })]),
    name.map((given) => [0, (list) => list.update({ name: given })]),
    copy.map((forge) => [1, (list) => list.add(forge(newItem()))]),
    fc.constant([0, (list) => list.update({ items: list.items.map((item) => item.update({ done: false }).unwrap()) })]),
    fc
      .dictionary(fc.constantFrom("id", "name", "items", "pinned", "version", "other"), fc.anything())
      .map((patch) => [0, (list) => list.update(patch)]),
  );
  const outcomes = new Set<string>();

  fc.assert(
    fc.property(fc.array(step, { minLength: 5, maxLength: 30 }), (steps) => {
      let list = listOf();
      let emitted = 0;
      const { id } = list;
      for (const [events, run] of steps) {
        const [before, snapshot] = [list, JSON.stringify(list)];
        const result = run(list);
        for (const { code } of result.error?.violations ?? [{ code: "ok" }]) outcomes.add(code);
        if (result.ok) [list, emitted] = [result.value, emitted + events];

        expect(JSON.stringify(before)).toBe(snapshot);
        expect([list.id, list.version, pendingEvents(list).length]).toEqual([id, 0, emitted]);
        expect(List.is(list) && list.items.every((item) => Item.is(item)) && isDeeplyFrozen(list)).toBe(true);
        expect(isDeeplyFrozen(pendingEvents(list))).toBe(true);
        expect(list.name.trim()).not.toBe("");
        expect(list.items.filter((item) => !item.done).length).toBeLessThanOrEqual(3);
        expect(new Set(list.items.map((item) => item.id)).size).toBe(list.items.length);
        expect(validate(list).error).toBeUndefined();
      }
    }),
    { seed: 7 },
  );
  expect([...outcomes]).toEqual(
    expect.arrayContaining([
      "ok",
      "blank",
      "too_many_open",
      "already_done",
      "item_not_found",
      "invalid_type",
      "invalid_value",
    ]),
  );
});
