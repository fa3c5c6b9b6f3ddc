import { event, field } from "@vicander/core";
import { describe, expect, it } from "vitest";

const Paid = event("shop.paid", { total: field.decimal(), email: field.string().sensitive() });
const Shipped = event(
  "shop.shipped",
  { parcels: field.array(field.string()) },
  { version: 2, upcast: { 1: ({ parcel }) => ({ parcels: [(parcel as string).trim()] }) } },
);
const data = { total: "9.90", email: "ada@example.com" };
const source = { aggregateType: "Order", aggregateId: "42" };
const id = "0198a3a2-7c00-7000-8000-000000000001";
const occurredAt = "2020-01-02T03:04:05.000000Z";
const json = { id, type: "shop.paid", data: { ...data, total: "9.9" }, occurredAt, ...source };
const pathsOf = (result: ReturnType<typeof Paid.parse | typeof Shipped.parse>) =>
  result.ok ? [] : result.error.violations.map(({ path }) => path.join("."));

describe("create", () => {
  it("takes an id and a time", () => {
    expect(Paid.create(data, { ...source, id, occurredAt: new Date(occurredAt) })).toMatchObject({ id, occurredAt });
    expect(Paid.create(data, { ...source, id: undefined, occurredAt: undefined }).id).not.toBe(id);
  });

  it("takes only the source of another event", () => {
    const next = Paid.create(data, Paid.create(data, { ...source, id, occurredAt }));
    expect(next).toMatchObject(source);
    expect([next.id === id, next.occurredAt === occurredAt]).toEqual([false, false]);
  });

  it.each([{ id: "42" }, { occurredAt: "yesterday" }, { tenant: "acme" }])("refuses %j", (wrong) => {
    expect(() => Paid.create(data, { ...source, ...wrong })).toThrow(Object.keys(wrong)[0]);
  });
});

describe("parse", () => {
  it("reads what JSON.stringify wrote, as text, as an object or as the event itself", () => {
    const paid = Paid.create(data, source);
    const text = JSON.stringify(paid);
    expect(JSON.parse(text)).toMatchObject({ version: 1, data: { email: data.email } });
    for (const given of [text, JSON.parse(text), paid]) expect(Paid.parse(given).unwrap()).toEqual(paid);
  });

  it("keeps the context and the trace, and passes over keys that it does not know", () => {
    const whole = { ...json, version: 1, aggregateVersion: 3, context: { tenant: "acme" }, traceParent: "00-a-b-01" };
    const parsed = Paid.parse({ ...whole, later: true }).unwrap();
    expect(JSON.parse(JSON.stringify(parsed))).toEqual({ ...whole, data: { ...data, total: expect.any(String) } });
  });

  it("reads an event with no fields, and hides a sensitive value that does not fit", () => {
    expect(event("shop.paid").parse(json).unwrap().data).toEqual({});
    const refused = Paid.parse({ ...json, data: { ...data, email: ["ada@example.com"] } });
    expect(pathsOf(refused)).toEqual(["data.email"]);
    expect(JSON.stringify(refused)).not.toContain("ada@");
  });

  it("upcasts an earlier version, and leaves what it was given alone", () => {
    const old = Object.freeze({ ...json, type: "shop.shipped", version: 1, data: Object.freeze({ parcel: " p " }) });
    expect(JSON.parse(JSON.stringify(Shipped.parse(old).unwrap()))).toMatchObject({
      version: 2,
      data: { parcels: ["p"] },
    });
    expect(pathsOf(Shipped.parse({ ...old, data: {} }))).toEqual(["data"]);
    expect(pathsOf(Shipped.parse({ ...old, version: undefined }))).toEqual(["version"]);
  });

  it.each([
    ["", "{ not json"],
    ["", null],
    ["id", { ...json, id: 1 }],
    ["type", { ...json, type: "shop.shipped" }],
    ["version", { ...json, version: 2 }],
    ["data", { ...json, data: [] }],
    ["data.total", { ...json, data: { ...data, total: "much" } }],
  ])("fails at %j", (path, given) => {
    expect(pathsOf(Paid.parse(given))).toEqual([path]);
  });
});
