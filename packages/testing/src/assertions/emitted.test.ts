import { AssertionError } from "node:assert";
import { createApp } from "@vicander/application";
import { pendingEvents } from "@vicander/model";
import { describe, expect, it } from "vitest";
import { Frozen, Paid, Pay, Wallet, Wallets } from "../fixtures/bank.js";
import { assertEmitted, assertNotEmitted, memoryStore, recordEvents } from "../index.js";

const empty = Wallet.create({}).unwrap();
const wallet = empty
  .pay({ amount: "1", card: "4111" })
  .unwrap()
  .pay({ amount: "9.9", at: "2026-01-01T01:00:00+01:00" })
  .unwrap();

describe("assertEmitted", () => {
  it("returns the first event that has the given fields, read as input", () => {
    const [first, second] = pendingEvents(wallet);
    expect(assertEmitted(wallet, Paid)).toBe(first);
    expect(assertEmitted(wallet, Paid, { amount: "9.90", at: new Date("2026-01-01T00:00:00Z") })).toBe(second);
    expect(assertEmitted(pendingEvents(wallet), Paid, { card: null })).toBe(second);
  });

  it("lists the events there are, without sensitive values", () => {
    const fails = () => assertEmitted(wallet, Paid, { amount: "1", card: "5500" });
    expect(fails).toThrow(AssertionError);
    expect(fails).toThrow(
      'Expected "bank.paid" with {"amount":"1","card":"[hidden]"}. The events are:\n  bank.paid {"amount":"1","at":null,"card":"[hidden]"}\n',
    );
    expect(() => assertEmitted(Array(25).fill(pendingEvents(wallet)[0]), Frozen)).toThrow(/and 5 more$/);
    expect(() => assertEmitted(empty, Paid)).toThrow("There are no events");
  });
});

describe("assertNotEmitted", () => {
  it("fails only for an event that matches", () => {
    assertNotEmitted(wallet, Frozen);
    assertNotEmitted(wallet, Paid, { amount: "2" });
    expect(() => assertNotEmitted(wallet, Paid, { amount: "9.9" })).toThrow(
      /^Expected no "bank.paid".*\n {2}bank.paid .*9\.9[^\n]*$/,
    );
  });

  it.each<[string, Parameters<typeof assertNotEmitted>, string]>([
    ["a misspelled field", [wallet, Paid, { amuont: "1" } as never], 'Did you mean "amount"?'],
    ["a value of the wrong type", [wallet, Paid, { amount: "one" } as never], "can hold this data"],
    ["an event's name", [wallet, "bank.paid" as never], "made by event()"],
    ["a Result", [empty.pay({ amount: "1" }) as never, Paid], "Call unwrap()"],
    ["a copy of an aggregate", [{ ...wallet } as never, Paid], "pendingEvents"],
    ["a type that is not recorded", [recordEvents([Frozen]), Paid], "List it in recordEvents()"],
  ])("refuses %s, with which it could never fail", (_, given, message) => {
    expect(() => assertNotEmitted(...given)).toThrow(message);
  });
});

it("recorders hold what commands committed, until cleared", async () => {
  const [one, other] = [recordEvents([Paid, Frozen]), recordEvents([Paid])];
  const app = createApp({ store: memoryStore([Wallets]), handlers: [one, other] });
  const { id } = await app.run(Pay, { amount: "3" }, { context: { actor: "ann" } });
  expect(assertEmitted(one, Paid, { amount: "3" })).toMatchObject({ aggregateId: id, context: { actor: "ann" } });
  one.clear();
  expect([one.events.length, other.events.length]).toEqual([0, 1]);
});
