import { BusinessError, command, handler, query } from "@vicander/application";
import { aggregate, event, field, repository } from "@vicander/model";
import { table } from "@vicander/postgres";
import { available } from "@vicander/tooling/test";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { gate } from "../../fixtures/stores.js";
import { loadRecipe, openApp } from "./fixtures/recipe.js";

const { page, statements } = await loadRecipe("audit-log");

const Opened = event("bank.opened", { pin: field.string().sensitive() });
const Approved = event("bank.approved");

class Account extends aggregate("Account", { pin: field.string().sensitive() }) {
  approve() {
    return this.operation("approve", { apply: (account) => account.emit(Approved, {}) });
  }
}
const Accounts = repository(Account);
const uses = { accounts: Accounts };

const Open = command("Open", {
  description: "Open an account",
  input: { pin: field.string().sensitive() },
  uses,
  authorize: (_input, _uses, { context }) => context.actor !== "guest",
  async execute(input, { accounts }) {
    const account = await accounts.save(Account.create(input, (it) => it.emit(Opened, input)).unwrap());
    if (input.pin === "0000") throw new BusinessError("weak_pin", "Choose another");
    return account;
  },
});
const Count = query("Count", { description: "Count", input: {}, uses, execute: (_, { accounts }) => accounts.count() });
const Approve = handler("bank.approve", {
  on: [Opened],
  mode: "retryable",
  uses,
  handle: async ({ aggregateId }, { accounts }) => accounts.save((await accounts.get(aggregateId)).approve().unwrap()),
});

const context = { actor: "ann", tenant: "acme" };

async function openBank() {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const bank = await openApp({
    tables: [table("accounts", Accounts)],
    drizzleTables: [page.auditLog],
    statements,
    around: [page.logRefusals, page.auditCommands],
    handlers: [page.AuditEvents, Approve],
    adapters: [page.auditTx],
  });
  const log = () => bank.db.select().from(page.auditLog).orderBy(page.auditLog.id);
  return { ...bank, warn, log, actions: async () => (await log()).map(({ action }) => action) };
}

describe.runIf(available.postgres)("an audit log", () => {
  test("has a command and all that it led to, under its caller, and none of its data", async () => {
    const { app, log } = await openBank();
    const { id } = await app.run(Open, { pin: "secret-pin" }, { context });
    await app.run(Count, {}, { context });
    await app.drain();

    const entries = await log();
    const call = { ...context, correlationId: entries[0].correlationId };
    expect(call.correlationId).toEqual(expect.any(String));
    expect(entries).toMatchObject([
      { ...call, action: "bank.opened", subject: `Account:${id}` },
      { ...call, action: "Open", subject: null },
      { ...call, action: "bank.approved", subject: `Account:${id}` },
    ]);
    expect(JSON.stringify(entries)).not.toContain("secret-pin");
  });

  test("has a command once, though it is repeated under its key", async () => {
    const { app, actions } = await openBank();
    for (const _ of [1, 2]) await app.run(Open, { pin: "1234" }, { context, idempotencyKey: "k" });
    expect(await actions()).toEqual(["bank.opened", "Open"]);
  });

  test("has a command once, though it ran again after a conflict", async () => {
    const { app, rows, actions } = await openBank();
    const { id } = await app.run(Open, { pin: "1234" });
    const loaded = gate();
    const execute = vi.fn(async (_, { accounts }) => {
      const account = await accounts.get(id);
      await loaded.pass();
      await accounts.save(account.approve().unwrap());
    });
    const running = app.run(
      command("Review", { description: "Review", input: {}, uses, retryOnConflict: 1, execute }),
      {},
    );
    await loaded.reached;
    await rows("update accounts set version = version + 1");
    loaded.open();
    await running;

    expect(execute).toHaveBeenCalledTimes(2);
    expect(await actions()).toEqual(["bank.opened", "Open", "bank.approved", "Review"]);
  });

  test("has nothing of a refused command, which goes to the logs", async () => {
    const { app, warn, actions } = await openBank();
    await app.attempt(Open, { pin: "0000" }, { context });
    await app.attempt(Open, { pin: "1234" }, { context: { ...context, actor: "guest" } });

    expect(await actions()).toEqual([]);
    expect(warn.mock.calls).toEqual([
      ["refused", { name: "Open", tenant: "acme", actor: "ann", code: "weak_pin" }],
      ["refused", { name: "Open", tenant: "acme", actor: "guest", code: "forbidden" }],
    ]);
  });

  test.each(["Open", "bank.opened"])("undoes a command if the row for %s cannot be written", async (action) => {
    const { app, rows, actions } = await openBank();
    await rows(`alter table audit_log add check (action <> '${action}')`);
    await expect(app.run(Open, { pin: "1234" })).rejects.toMatchObject({ code: "database_error" });
    expect([await app.run(Count, {}), await actions()]).toEqual([0, []]);
  });

  test("has only the saves' events of a command that has no transaction and fails", async () => {
    const { app, actions } = await openBank();
    const OpenAndFail = command("OpenAndFail", {
      description: "Fail after a save",
      input: {},
      uses: { open: Open },
      transaction: false,
      async execute(_, { open }) {
        await open({ pin: "1234" });
        await open({ pin: "0000" });
      },
    });
    expect((await app.attempt(OpenAndFail, {})).error?.code).toBe("weak_pin");
    expect([await app.run(Count, {}), await actions()]).toEqual([1, ["bank.opened"]]);
  });

  test("cannot be changed", async () => {
    const { app, rows, actions } = await openBank();
    await app.run(Open, { pin: "1234" });
    for (const change of ["update audit_log set actor = 'bob'", "delete from audit_log", "truncate audit_log"]) {
      await expect(rows(change)).rejects.toMatchObject({ cause: { message: "The audit log only grows" } });
    }
    expect(await actions()).toEqual(["bank.opened", "Open"]);
  });
});
