import { command, createApp, field, handler } from "@vicander/application";
import { aggregate, repository } from "@vicander/model";
import { describe, expect, it } from "vitest";
import { Account, Accounts, account, Deposit, Open, Owners } from "./fixtures/bank.js";
import { doing, openApp } from "./fixtures/harness.js";

describe.each([{}, { idempotencyKey: "k" }])("a write that was not awaited, with %o", (options) => {
  it.each([
    ["a stale save", "stale_aggregate", ({ accounts }, stale) => accounts.save(stale)],
    ["a nested command", "not_found", ({ deposit }) => deposit({ id: crypto.randomUUID(), amount: 1 })],
  ])("rolls the command back when %s fails", async (_, code, write) => {
    const { app } = openApp();
    const stale = await app.run(Open, { owner: "ann" });
    await app.run(Deposit, { id: stale.id, amount: 1 });
    const Forgetful = doing({ accounts: Accounts, deposit: Deposit }, async (uses) => {
      await uses.accounts.save(account("bob"));
      write(uses, stale).catch(() => {});
    });
    await expect(app.run(Forgetful, {}, options)).rejects.toMatchObject({ code });
    expect(await app.run(Owners, {})).toEqual(["ann"]);
  });
});

describe("a second repository of one name", () => {
  class Savings extends Account {}
  const count = (accounts) =>
    openApp().app.run(
      doing({ accounts }, (uses) => uses.accounts.count()),
      {},
    );

  it.each([
    ["another class", repository(Savings)],
    ["a unique set that the store lacks", repository(Account, { unique: [["owner"]] })],
  ])("is refused for %s", async (_, accounts) => {
    await expect(count(accounts)).rejects.toThrow("Declare it once");
  });

  it("is accepted if the store keeps all that it promises", async () => {
    expect(await count(repository(Account))).toBe(0);
  });
});

it.each([
  ["Promise", Promise.resolve({ limit: 1 })],
  ["Map", new Map([["limit", 1]])],
  ["URLSearchParams", new URLSearchParams("limit=1")],
  ["FormData", new FormData()],
])("refuses a %s as input, which would give every field its default", async (name, input) => {
  const Limit = command("Limit", { description: "Test", input: { limit: field.integer().default(9) }, execute() {} });
  const { error } = await openApp().app.attempt(Limit, input as never);
  expect(error?.message).toBe(`must be an object of fields, not a ${name}`);
});

it.each([
  [command, 'The command "X" takes an object of options: description'],
  [handler, 'The handler "X" needs a mode'],
  [aggregate, "X needs an object of fields"],
  [createApp, "createApp() takes an object of options: store"],
])("names what a declaration lacks (%#)", (declare: (name: never) => unknown, message) => {
  expect(() => declare("X" as never)).toThrow(message);
});
