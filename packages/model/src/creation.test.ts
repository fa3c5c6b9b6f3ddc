import { FieldSet, jsonSchemaOf } from "@vicander/core/internal";
import { afterEach, describe, expect, it, vi } from "vitest";
import { load } from "./fixtures/loading.js";
import { faults, Item, List, listOf, newItem, Opened, Title } from "./fixtures/todo.js";
import { aggregate, entity, equals, field, pendingEvents, specification, validate, valueObject } from "./index.js";

const OLD = "2020-01-01T00:00:00.000000Z";

afterEach(() => void vi.useRealTimers());

describe("create", () => {
  it("gives an aggregate a UUIDv7, defaults, timestamps and version 0", () => {
    vi.useFakeTimers({ now: new Date(OLD) });
    const list = List.create({ name: "Home" }).unwrap();
    expect(list.toJSON()).toEqual({
      id: expect.stringMatching(/^.{14}7/),
      name: "Home",
      items: [],
      pinned: null,
      createdAt: OLD,
      updatedAt: OLD,
      version: 0,
    });
    expect(list.identity).toBe(list.id);
  });

  it("gives a value object its fields alone", () => {
    const title = Title.create({ value: "Milk" }).unwrap();
    expect([title.toJSON(), "update" in title]).toEqual([{ value: "Milk" }, false]);
  });

  it("keeps a given id, and ignores given timestamps and version", () => {
    const old = load(List, { name: "Home", createdAt: OLD, updatedAt: OLD, version: 7 });
    const list = List.create({ ...old }).unwrap();
    expect([list.id, list.version, list.createdAt > OLD]).toEqual([old.id, 0, true]);
  });

  it("reports every malformed field, and runs no invariant on them", () => {
    const result = List.create({ name: " ", items: [{}], colour: "red" });
    expect(faults(result)).toEqual(["items.0 invalid_type", "colour unknown_field"]);
    expect(result.error).toMatchObject({
      kind: "business",
      code: "validation_failed",
      entity: "List",
      operation: "create",
    });
  });

  it("reports every broken invariant", () => {
    expect(faults(List.create({ name: "", items: ["a", "b", "c", "d"].map(newItem) }))).toEqual([
      "name blank",
      "too_many_open",
    ]);
  });

  it("refuses two entities with one identity in a list", () => {
    const item = newItem();
    expect(faults(List.create({ name: "Home", items: [item, item.complete().unwrap()] }))).toEqual([
      "items invalid_value",
    ]);
  });

  it("emits the events of a creation, once the aggregate is valid", () => {
    const list = List.open("Home").unwrap();
    expect(pendingEvents(list)).toMatchObject([
      { type: Opened.type, aggregateType: "List", aggregateId: list.id, occurredAt: list.createdAt },
    ]);
    expect(list.updatedAt).toBe(list.createdAt);
    const apply = vi.fn();
    expect(List.create({ name: "" }, apply).ok).toBe(false);
    expect(apply).not.toHaveBeenCalled();
  });
});

describe("parse", () => {
  const saved = load(List, {
    name: "Home",
    items: [{ title: { value: "Milk" }, createdAt: OLD }],
    createdAt: OLD,
    version: 4,
  });
  const json = JSON.parse(JSON.stringify(saved));

  it("rebuilds nested models, and keeps the version only on request", () => {
    expect(List.parse(json, { keepVersion: true }).unwrap()).toStrictEqual(saved);
    const list = List.parse(json).unwrap();
    expect([list.version, list.items[0].createdAt, Title.is(list.items[0].title)]).toEqual([0, OLD, true]);
  });

  it("runs the rules of nested models, under their paths", () => {
    const items = [{ title: { value: " " } }, { title: { value: "x".repeat(21) }, done: "yes" }];
    const result = List.parse({ ...json, items });
    expect(faults(result)).toEqual([
      "items.0.title.value blank",
      "items.1.title.value invalid_value",
      "items.1.done invalid_type",
    ]);
    expect(result.error).toMatchObject({ entityId: saved.id, operation: "parse" });
  });

  it("does not let a request choose an entity's timestamps", () => {
    const { item } = FieldSet.of({ item: field.one(Item) })
      .read({ item: json.items[0] }, { mode: "json" })
      .unwrap();
    expect(item.createdAt > OLD).toBe(true);
    const { properties } = jsonSchemaOf(field.one(Item)["~spec"], { direction: "input" });
    expect(Object.keys(properties)).toEqual(["id", "title", "done"]);
    expect(properties.title).toMatchObject({ title: "Title", description: "What to do" });
  });
});

describe("stored data that breaks today's rules", () => {
  const list = load(List, { name: " ", items: [{ title: { value: "" } }] });

  it("loads, and can be mended but not otherwise changed", () => {
    expect(faults(list.add(newItem()))).toEqual(["name blank"]);
    expect(list.update({ name: "Home" }).ok).toBe(true);
  });

  it("is found by validate, which changes nothing", () => {
    expect(faults(validate(list))).toEqual(["items.0.title.value blank"]);
    const valid = List.open("Home").unwrap();
    expect(validate(valid).unwrap()).toBe(valid);
  });
});

describe("equals", () => {
  class Price extends valueObject("Price", { amount: field.decimal(), tags: field.map(field.binary()).default({}) }) {}
  const price = (amount: string, tags = {}) => Price.create({ amount, tags }).unwrap();

  it("compares value objects by value", () => {
    const [a, b] = [new Uint8Array([1]), new Uint8Array([2])];
    expect(equals(price("1.0", { a, b }), price("1", { b, a }))).toBe(true);
    expect(
      [price("2"), price("1", { a }), Title.create({ value: "1" }).unwrap(), null].map((other) =>
        equals(price("1"), other),
      ),
    ).toEqual([false, false, false, false]);
    expect(equals(null, null)).toBe(true);
  });

  it("compares entities by identity", () => {
    const item = newItem();
    expect([equals(item, item.complete().unwrap()), equals(item, newItem())]).toEqual([true, false]);
  });

  it("can be used by an invariant", () => {
    const origin = load(class extends valueObject("Origin", {}) {}, {});
    class Point extends valueObject("Point", {}) {
      override invariants() {
        return [specification({ code: "origin", message: "", test: (point: Point) => !equals(point, origin) })];
      }
    }
    expect(Point.create({}).ok).toBe(true);
  });
});

describe("a declaration", () => {
  it("describes itself", () => {
    expect([Title.typeName, Title.description, List.operations, List.identityFields]).toEqual([
      "Title",
      "What to do",
      { add: "Adds an item" },
      ["id"],
    ]);
  });

  it.each([
    ["is reserved", () => aggregate("X", { version: field.integer() })],
    ["is reserved", () => valueObject("X", { $or: field.string() })],
    ['{ identity: ["id"] }', () => entity("X", { id: field.string() })],
    ["blank name", () => entity("", {})],
    ['no option "identity"', () => valueObject("X", {}, { identity: ["id"] })],
    ["Use field.ref(List)", () => entity("X", { list: field.one(List) })],
    ["no method of that name", () => entity("X", {}, { operations: { ship: "Ships" } }).create({})],
    [
      "both a field and a method",
      () =>
        class extends entity("X", { total: field.integer() }) {
          total() {}
        }.create({ total: 1 }),
    ],
    [
      "must give an array",
      () =>
        class extends valueObject("X", {}) {
          invariants() {}
        }.create({}),
    ],
    [
      "call it: maxItems(10)",
      () =>
        class extends valueObject("X", {}) {
          invariants() {
            return [() => {}];
          }
        }.create({}),
    ],
    ["without its class", () => [{ value: "a" }].map(Title.create)],
    ["Use List.create()", () => new List({ ...listOf() })],
  ])("is refused: %s (%#)", (message, declare) => {
    expect(declare).toThrow(
      expect.objectContaining({ code: "invalid_definition", message: expect.stringContaining(message) }),
    );
  });
});
