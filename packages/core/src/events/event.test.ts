import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { toJson } from "../fields/to-json.js";
import { Decimal, event, field } from "../index.js";
import { SealedEvent } from "./sealed-event.js";

const source = { aggregateType: "Order", aggregateId: "7" };
const Placed = event("shop.placed", {
  total: field.decimal(),
  serial: field.bigint(),
  card: field.string().sensitive(),
});
const data = { total: "9.90", serial: 2n ** 53n + 1n, card: "4111-1111" };
const store = (made) => JSON.parse(JSON.stringify(made.toStored(undefined, [])));

describe("an event", () => {
  it("has a time-ordered id, its source and typed data, and is frozen", () => {
    const [first, second] = [Placed.create(data, source), Placed.create(data, source)];
    expect(first).toMatchObject({
      type: "shop.placed",
      ...source,
      aggregateVersion: null,
      data: { total: Decimal.from("9.9") },
    });
    expect(first.id < second.id).toBe(true);
    expect([first, first.data, first.context].map(Object.isFrozen)).toEqual([true, true, true]);
    expect(inspect(first)).not.toContain(data.card);
  });

  it("needs no fields", () => {
    expect(event("shop.closed").create({}, source).data).toEqual({});
  });

  it("refuses bad data, naming its type", () => {
    expect(() => Placed.create({ ...data, total: "x" }, source)).toThrow(
      expect.objectContaining({ code: "validation_failed", context: { event: "shop.placed" } }),
    );
  });

  it.each([undefined, "", "a\0", "x".repeat(513)])("refuses a source that cannot be stored (%#)", (aggregateId) => {
    expect(() => Placed.create(data, { ...source, aggregateId })).toThrow(/^aggregateId: /);
  });

  it("refuses a source with a key that it would drop, and takes another event as one", () => {
    const refusal = { code: "validation_failed", message: expect.stringMatching(/^occuredAt: is not a field/) };
    expect(() => Placed.create(data, { ...source, occuredAt: "2020-01-01T00:00:00Z" })).toThrow(
      expect.objectContaining(refusal),
    );
    expect(Placed.create(data, Placed.create(data, source))).toMatchObject(source);
  });

  it("cannot be published as a copy", () => {
    expect(() => SealedEvent.definitionOf({ ...Placed.create(data, source) })).toThrow(
      expect.objectContaining({ code: "unsealed" }),
    );
  });

  it("comes back from storage with its declared types", () => {
    const placed = Placed.create(data, source);
    expect(SealedEvent.fromStored(Placed, store(placed))).toEqual(placed);
  });

  it("has a JSON form, whatever its fields", () => {
    const logged = JSON.parse(JSON.stringify(Placed.create(data, source)));
    expect(logged).toMatchObject({
      type: "shop.placed",
      ...source,
      data: { total: "9.9", serial: "9007199254740993" },
    });
    expect(toJson(Placed.create(data, source), { sensitive: "omit" }).data).toEqual({
      total: "9.9",
      serial: "9007199254740993",
    });
  });
});

describe("versions", () => {
  const V1 = event("user.named", { name: field.string() });
  const V3 = event(
    "user.named",
    { names: field.array(field.string()) },
    { version: 3, upcast: { 1: ({ name }) => ({ full: name }), 2: ({ full }) => ({ names: full.split(" ") }) } },
  );

  it("upcast a stored payload one step at a time", () => {
    expect(SealedEvent.fromStored(V3, store(V1.create({ name: "a b" }, source))).data).toEqual({ names: ["a", "b"] });
  });

  it("are not needed for a field that is renamed with renamedFrom", () => {
    const Renamed = event("user.named", { fullName: field.string().renamedFrom("name") });
    expect(SealedEvent.fromStored(Renamed, store(V1.create({ name: "a b" }, source))).data).toEqual({
      fullName: "a b",
    });
  });

  it("refuse a payload that is newer than the code, or no longer fits", () => {
    const undecodable = expect.objectContaining({ code: "undecodable_event" });
    expect(() => SealedEvent.fromStored(V1, store(V3.create({ names: [] }, source)))).toThrow(undecodable);
    expect(() =>
      SealedEvent.fromStored(event("user.named", { age: field.integer() }), store(V1.create({ name: "a" }, source))),
    ).toThrow(undecodable);
  });

  it.each([
    [{ version: 2 }, "needs upcast[1]"],
    [{ version: 2, upcast: { 1: {} } }, "needs upcast[1]"],
    [{ upcast: { 1: (payload) => payload } }, "Raise its version"],
    [{ version: 0 }, "whole number"],
    [{ verison: 2 }, 'Did you mean "version"?'],
  ])("refuse the options %j", (options, message) => {
    expect(() => event("x", {}, options)).toThrow(message);
  });
});
