import {
  BusinessError,
  command,
  err,
  field,
  InfrastructureError,
  ok,
  port,
  provide,
  query,
} from "@vicander/application";
import { describe, expect, it, vi } from "vitest";
import { Account, Accounts, account, Deposit, Open, Owners } from "./fixtures/bank.js";
import { doing, fail, gate, never, openApp } from "./fixtures/harness.js";

const accounts = Accounts;
const Context = query("Context", { description: "Test", input: {}, execute: (_, __, call) => call.context });

describe("input", () => {
  it("is refused with every violation, before any dependency is made", async () => {
    const Clock = port("Clock").of<object>();
    const create = vi.fn(() => ({}));
    const input = { name: field.string(), age: field.integer() };
    const Greet = command("Greet", { description: "Test", input, uses: { clock: Clock }, execute: fail });
    const { app } = openApp({ adapters: [provide(Clock, create)] });
    await expect(app.run(Greet, { age: "3", Name: "x" } as never)).rejects.toMatchObject({
      code: "validation_failed",
      context: { command: "Greet" },
      violations: [{ code: "required" }, { code: "invalid_type" }, { code: "unknown_field" }],
    });
    expect(create).not.toHaveBeenCalled();
  });

  it("is checked for a query too, which is named in the error", async () => {
    await expect(openApp().app.run(Context, { extra: 1 } as never)).rejects.toMatchObject({
      code: "validation_failed",
      context: { query: "Context" },
    });
  });

  it("arrives frozen, with its defaults", async () => {
    const Echo = query("Echo", {
      description: "Test",
      input: { size: field.integer().default(5) },
      execute: (input) => input,
    });
    const echoed = await openApp().app.run(Echo, undefined as never);
    expect([echoed, Object.isFrozen(echoed)]).toEqual([{ size: 5 }, true]);
  });
});

describe("results", () => {
  const refusal = new BusinessError("refused", "No");

  it("unwraps a result", async () => {
    expect(
      await openApp().app.run(
        doing({}, () => ok(3)),
        {},
      ),
    ).toBe(3);
  });

  it("returns business errors from attempt, after rolling back, and rejects with the others", async () => {
    const { app } = openApp();
    const Refuse = doing({ accounts }, ({ accounts }) => accounts.save(account("ann")).then(() => err(refusal)));
    expect(await app.attempt(Refuse, {})).toMatchObject({ ok: false, error: { code: "refused" } });
    expect(await app.attempt(Owners, {})).toMatchObject({ ok: true, value: [] });
    await expect(app.attempt(doing({}, fail), {})).rejects.toThrow("broken");
  });

  it("leaves an error that is kept in a constant as it was", async () => {
    await expect(
      openApp().app.run(
        doing({}, () => err(refusal)),
        {},
      ),
    ).rejects.toMatchObject({ context: { command: "Do" } });
    expect(refusal.context).toEqual({});
  });

  it("gives only the declared output", async () => {
    const output = { owner: field.string(), extra: field.object({ a: field.integer() }) };
    const execute = () => ({ owner: "ann", hash: "x", extra: { a: 1, b: 2 } });
    const Show = query("Show", { description: "Test", input: {}, output, execute });
    expect(await openApp().app.run(Show, {})).toEqual({ owner: "ann", extra: { a: 1 } });
  });

  it.each([
    ["fields", { id: field.uuid() }],
    ["a class", Account],
  ])("rolls back a result that does not fit %s", async (_, output) => {
    const { app } = openApp();
    const Wrong = command("Wrong", {
      description: "Test",
      input: {},
      output,
      uses: { accounts },
      execute: (_, { accounts }) => accounts.save(account("ann")).then(() => ({ id: 1 }) as never),
    });
    await expect(app.run(Wrong, {})).rejects.toMatchObject({ kind: "infrastructure", code: "invalid_output" });
    expect(await app.run(Owners, {})).toEqual([]);
  });
});

describe("the call's context", () => {
  it("gets a correlation id of its own unless it has one", async () => {
    const { app } = openApp();
    const [first, second] = [await app.run(Context, {}), await app.run(Context, {}, { context: { actor: undefined } })];
    expect(second).toStrictEqual({ correlationId: expect.stringMatching(/^[0-9a-f-]{36}$/) });
    expect(first).not.toEqual(second);
  });

  it("reaches nested use cases", async () => {
    const context = { actor: "ann", tenant: "acme", correlationId: "r1" };
    expect(
      await openApp().app.run(
        doing({ inner: Context }, ({ inner }) => inner({})),
        {},
        { context },
      ),
    ).toEqual(context);
  });

  it.each([" ", "a\0", "\ud800", "é".repeat(257), 7])("refuses the actor %#", async (actor) => {
    const run = openApp().app.run(Context, {}, { context: { actor } } as never);
    await expect(run).rejects.toMatchObject({ kind: "business", code: "invalid_context" });
  });

  it.each([
    [{ idempotency_key: "k" }, 'Did you mean "idempotencyKey"'],
    [{ context: { user: "ann" } }, 'no option "user"'],
    [{ signal: new AbortController() }, "controller.signal"],
  ])("names the mistake in the options %o", async (options, message) => {
    await expect(openApp().app.run(Context, {}, options as never)).rejects.toThrow(message);
  });
});

describe("a signal", () => {
  const reason = new Error("cancelled");

  it("that has aborted runs nothing", async () => {
    await expect(openApp().app.run(doing({}, fail), {}, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  });

  it("rolls back a command that hangs", async () => {
    const { app } = openApp();
    const [controller, saved] = [new AbortController(), gate()];
    const Hang = doing({ accounts }, ({ accounts }) => accounts.save(account("ann")).then(saved.open).then(never));
    const run = app.run(Hang, {}, { signal: controller.signal });
    await saved.opened;
    controller.abort(reason);
    await expect(run).rejects.toBe(reason);
    expect(await app.run(Owners, {})).toEqual([]);
  });

  it("stops a command with no transaction at its next step", async () => {
    const { app } = openApp();
    const controller = new AbortController();
    const Import = doing(
      { open: Open },
      async ({ open }) => {
        await open({ owner: "ann" });
        controller.abort(reason);
        await open({ owner: "bob" });
      },
      { transaction: false },
    );
    await expect(app.run(Import, {}, { signal: controller.signal })).rejects.toBe(reason);
    expect(await app.run(Owners, {})).toEqual(["ann"]);
  });

  it("is always there for execute, also in a spread of its call", async () => {
    const { app } = openApp();
    const Signal = query("Signal", { description: "Test", input: {}, execute: (_, __, call) => ({ ...call }).signal });
    const { signal } = new AbortController();
    expect(await app.run(Signal, {}, { signal })).toBe(signal);
    expect((await app.run(Signal, {})).aborted).toBe(false);
  });
});

describe("retryOnConflict", () => {
  const failing = (code: string, options: { retryOnConflict?: number } = {}) => {
    const execute = vi.fn(() => Promise.reject(new InfrastructureError(code, "Lost")));
    return { execute, Lose: doing({}, execute, options) };
  };

  it.each([
    ["stale_aggregate", 2, 3],
    ["transaction_conflict", 2, 3],
    ["database_unavailable", 2, 1],
    ["stale_aggregate", 0, 1],
  ])("after %s, with %s retries, runs %i times", async (code, retryOnConflict, runs) => {
    const { execute, Lose } = failing(code, { retryOnConflict });
    await expect(openApp().app.run(Lose, {})).rejects.toMatchObject({ code });
    expect(execute).toHaveBeenCalledTimes(runs);
  });

  it.each([
    [true, 1],
    [false, 3],
  ])("under a caller with transaction: %s runs %i times", async (transaction, runs) => {
    const { execute, Lose } = failing("stale_aggregate", { retryOnConflict: 2 });
    const Outer = doing({ lose: Lose }, ({ lose }) => lose({}), { transaction });
    await expect(openApp().app.run(Outer, {})).rejects.toMatchObject({ code: "stale_aggregate" });
    expect(execute).toHaveBeenCalledTimes(runs);
  });

  it("stops waiting when the signal aborts", async () => {
    const { app } = openApp();
    const controller = new AbortController();
    const { execute, Lose } = failing("stale_aggregate", { retryOnConflict: 5 });
    app.on("retry", () => controller.abort("enough"));
    await expect(app.run(Lose, {}, { signal: controller.signal })).rejects.toBe("enough");
    expect(execute).toHaveBeenCalledOnce();
  });

  it("lets 20 racing commands all win in the end", async () => {
    const { app } = openApp();
    const { id } = await app.run(Open, { owner: "ann" });
    const conflicts = vi.fn();
    app.on("conflict", conflicts);
    const Add = doing({ deposit: Deposit }, ({ deposit }) => deposit({ id, amount: 1 }), { retryOnConflict: 19 });
    const results = await Promise.all(Array.from({ length: 20 }, () => app.run(Add, {})));
    expect(new Set(results.map(({ balance }) => balance)).size).toBe(20);
    expect(conflicts).toHaveBeenCalledWith({ aggregateType: "Account", aggregateId: id });
  });
});
