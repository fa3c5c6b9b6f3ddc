import { jsonSchemaOf } from "@vicander/core/internal";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { faults, Item, List } from "./fixtures/todo.js";
import { aggregate, event, field, pendingEvents, uuid, valueObject } from "./index.js";

class Product extends aggregate(
  "Product",
  { shop: field.string(), sku: field.string(), stock: field.integer().default(0) },
  { identity: ["shop", "sku"] },
) {}
class Invoice extends aggregate(
  "Invoice",
  { number: field.integer().check(v.minValue(1)) },
  { identity: ["number"] },
) {}
class Tag extends aggregate("Tag", { id: field.string() }, { identity: ["id"] }) {}

describe("a given identity", () => {
  it("is required, and is its own string", () => {
    expect(faults(Tag.create({}))).toEqual(["id required"]);
    expect([Tag.create({ id: "a:b" }).unwrap().identity, Invoice.create({ number: 7 }).unwrap().identity]).toEqual([
      "a:b",
      "7",
    ]);
    expect(Invoice.identityParts("7")).toEqual({ number: 7 });
  });

  it("is never generated, even if it is a UUID named id", () => {
    expect(faults(aggregate("Given", { id: field.uuid() }, { identity: ["id"] }).create({}))).toEqual(["id required"]);
  });

  it.each(["", "x".repeat(513)])("has 1 to 512 characters (%#)", (id) => {
    expect(faults(Tag.create({ id }))).toEqual(["id invalid_value"]);
  });
});

describe("a composite identity", () => {
  it("joins its escaped parts", () => {
    const parts = { shop: "a:b", sku: "c\\" };
    expect([Product.create(parts).unwrap().identity, Product.identityOf(parts)]).toEqual([
      "a\\:b:c\\\\",
      "a\\:b:c\\\\",
    ]);
  });

  it("is named in an error when its parts are there", () => {
    expect(Product.create({ shop: "a", sku: "b", stock: "x" }).error.entityId).toBe("a:b");
    expect(Product.create({ shop: "a" }).error.entityId).toBeUndefined();
    expect(() => Product.identityOf({ shop: "a" })).toThrow("sku: is required");
  });

  it("may have an enum and a date as parts", () => {
    const Shift = aggregate(
      "Shift",
      { day: field.date(), half: field.enum(["am", "pm"]) },
      { identity: ["day", "half"] },
    );
    const parts = { day: "2030-01-31", half: "pm" };
    expect([Shift.identityOf(parts), Shift.identityParts("2030-01-31:pm")]).toEqual(["2030-01-31:pm", parts]);
  });

  it("has no part that update or an operation can change", () => {
    const product = Product.create({ shop: "a", sku: "b" }).unwrap();
    expect(product.update({ sku: "c", stock: 1 }).unwrap()).toMatchObject({ identity: "a:b", sku: "b", stock: 1 });
    expect(product.operation("move", { apply: (it) => it.set({ shop: "c" }) }).error).toMatchObject({
      code: "identity_changed",
      entityId: "a:b",
    });
  });

  it("is the source of the aggregate's events", () => {
    const product = Product.create({ shop: "a", sku: "b" }, (it) => it.emit(event("product.listed"), {})).unwrap();
    expect(pendingEvents(product)).toMatchObject([{ aggregateType: "Product", aggregateId: "a:b" }]);
  });

  it.each(["a", "a:b:c", "a:b\\", "a\\x:b", "a:\0", 7])("does not decode %j", (text) => {
    expect(Product.identityParts(text)).toBeUndefined();
  });

  const awkward = fc.string({ unit: fc.constantFrom(":", "\\", "a", " ", "😀", "$&"), maxLength: 8 });

  it("decodes back to its parts, so no two share a string", () => {
    const parts = {
      a: field.string(),
      b: field.string(),
      n: field.integer(),
      id: field.uuid(),
      at: field.instant(),
      of: field.ref(Product),
    };
    const Wide = aggregate("Wide", parts, { identity: Object.keys(parts) });
    const at = fc.date({ min: new Date(0), max: new Date("9999-01-01"), noInvalidDate: true });
    const of = fc.record({ shop: awkward, sku: awkward }).map(Product.identityOf);
    fc.assert(
      fc.property(fc.record({ a: awkward, b: awkward, n: fc.maxSafeInteger(), id: fc.uuid(), at, of }), (input) => {
        const wide = Wide.create(input).unwrap();
        expect(Wide.identityParts(wide.identity)).toEqual({ ...input, at: wide.at });
        expect(Wide.identityOf(input)).toBe(wide.identity);
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  it("has one spelling", () => {
    const decodable = fc
      .tuple(awkward, awkward)
      .map((halves) => halves.join(":"))
      .filter((text) => Product.identityParts(text) !== undefined);
    fc.assert(
      fc.property(decodable, (text) => void expect(Product.identityOf(Product.identityParts(text))).toBe(text)),
      { seed: 5 },
    );
  });
});

it.each([
  [{ a: field.string() }, ["b"], "It is not a field"],
  [{ a: field.string().nullable() }, ["a"], "It is nullable"],
  [{ a: field.string().sensitive() }, ["a"], "It is sensitive"],
  [{ a: field.float() }, ["a"], "one of these types"],
  [{ a: field.string() }, ["a", "a"], "each once"],
  [{ a: field.string() }, "a", "must list one or more"],
])("refuses a wrong identity (%#)", (fields, identity, message) => {
  expect(() => aggregate("X", fields, { identity })).toThrow(message);
});

describe("a ref", () => {
  const Links = valueObject("Links", {
    list: field.ref(List),
    product: field.ref(Product),
    invoice: field.ref(Invoice),
  });

  it("takes the target's identity, in its canonical form and its column type", () => {
    const id = uuid.v7();
    expect(Links.create({ list: id.toUpperCase(), product: "a:b", invoice: "007" }).unwrap().toJSON()).toEqual({
      list: id,
      product: "a:b",
      invoice: "7",
    });
    expect(Object.values(Links.fields).map((of) => of["~spec"].type.column)).toEqual(["uuid", "text", "bigint"]);
    expect(jsonSchemaOf(Links.fields.list["~spec"], { direction: "input" })).toMatchObject({
      type: "string",
      format: "uuid",
    });
  });

  it("refuses what cannot be that identity", () => {
    expect(faults(Links.create({ list: "7", product: "a", invoice: "x" }))).toEqual([
      "list invalid_type",
      "product invalid_type",
      "invoice invalid_type",
    ]);
  });

  it("may name an aggregate that is declared later", () => {
    class Node extends aggregate("Node", { parent: field.ref("Node", () => Node).nullable() }) {}
    const root = Node.create({}).unwrap();
    expect(Node.create({ parent: root.id }).unwrap().parent).toBe(root.id);
  });

  it("is checked against its target when the model is walked", () => {
    expect(() => field.array(field.ref("Lsit", () => List))["~spec"].nestedModels()).toThrow(
      "Make the two names agree",
    );
    expect(() => field.ref("Item", () => Item)["~spec"].nestedModels()).toThrow("made by aggregate()");
  });
});

describe("uuid", () => {
  it("makes each random version", () => {
    expect([uuid.v1(), uuid.v4(), uuid.v7()].map((id) => id[14])).toEqual(["1", "4", "7"]);
  });

  it("makes version 7 in order, even within a millisecond", () => {
    const ids = Array.from({ length: 1000 }, uuid.v7);
    expect([...new Set(ids)].sort()).toEqual(ids);
  });

  it("makes the name-based examples of RFC 9562", () => {
    expect(uuid.v3("www.example.com", uuid.DNS)).toBe("5df41881-3aed-3515-88a7-2f4a814cf09e");
    expect(uuid.v5("www.example.com", uuid.DNS)).toBe("2ed6657d-e927-568b-95e1-2665a8aea6a2");
    expect(() => uuid.v5(uuid.DNS, "www.example.com")).toThrow("It comes after the name");
  });
});
