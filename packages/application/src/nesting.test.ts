import { command, Events, field, port, provide, query } from "@vicander/application";
import { describe, expect, it, vi } from "vitest";
import { Accounts, account, note, Open, Owners } from "./fixtures/bank.js";
import { doing, fail, gate, openApp } from "./fixtures/harness.js";

const accounts = Accounts;

describe("a nested use case", () => {
  it("sees its caller's writes, and rolls back with it", async () => {
    const { app } = openApp();
    const Outer = doing({ open: Open, owners: Owners }, async ({ open, owners }) => {
      await open({ owner: "ann" });
      throw new Error(`saw ${await owners({})}`);
    });
    await expect(app.run(Outer, {})).rejects.toThrow("saw ann");
    expect(await app.run(Owners, {})).toEqual([]);
  });

  it("validates its input, and is named in its error", async () => {
    const run = openApp().app.run(
      doing({ open: Open }, ({ open }) => open({} as never)),
      {},
    );
    await expect(run).rejects.toMatchObject({ code: "validation_failed", context: { command: "Open" } });
  });

  it("takes its turn under Promise.all, so that a failure undoes nobody else", async () => {
    const { app } = openApp();
    const steps: string[] = [];
    const Inner = command("Inner", {
      description: "Test",
      input: { owner: field.string() },
      uses: { accounts },
      async execute({ owner }, { accounts }) {
        steps.push(owner);
        await accounts.save(account(owner));
        steps.push(owner);
        if (owner === "bob") fail();
      },
    });
    const Outer = doing({ inner: Inner, accounts }, ({ inner, accounts }) =>
      Promise.allSettled([inner({ owner: "ann" }), inner({ owner: "bob" }), accounts.save(account("cy"))]),
    );
    await app.run(Outer, {});
    expect(steps).toEqual(["ann", "ann", "bob", "bob"]);
    expect(await app.run(Owners, {})).toEqual(["ann", "cy"]);
  });

  it("finishes before the commit even if nobody awaits it", async () => {
    const { app } = openApp();
    await app.run(
      doing({ open: Open }, ({ open }) => void open({ owner: "ann" })),
      {},
    );
    expect(await app.run(Owners, {})).toEqual(["ann"]);
  });

  it("is refused its caller's dependency, for which it would wait for ever", async () => {
    let borrowed = (): Promise<unknown> => fail();
    const Outer = doing({ accounts, inner: doing({}, () => borrowed()) }, ({ accounts, inner }) => {
      borrowed = () => accounts.count();
      return inner({});
    });
    await expect(openApp().app.run(Outer, {})).rejects.toMatchObject({ code: "nested_run" });
  });
});

describe("a query", () => {
  it("is given no way to save", async () => {
    const Peek = query("Peek", {
      description: "Test",
      input: {},
      uses: { accounts },
      execute: (_, uses) => "save" in uses.accounts,
    });
    expect(await openApp().app.run(Peek, {})).toBe(false);
  });

  it.each([true, false])("with transaction: %s can neither run a command nor publish", async (transaction) => {
    const Sneak = query("Sneak", {
      description: "Test",
      input: {},
      uses: { open: Open, events: Events },
      transaction,
      // biome-ignore lint/suspicious/noExplicitAny: the compiler refuses both, and JavaScript has none
      execute: (_, { open, events }: any) => Promise.allSettled([open({ owner: "ann" }), events.publish(note())]),
    });
    expect(await openApp().app.run(Sneak, {})).toMatchObject([
      { reason: { code: "read_only" } },
      { reason: { code: "read_only" } },
    ]);
  });
});

describe("calling the app from inside its own transaction", () => {
  it("fails at once, naming uses", async () => {
    const { app } = openApp();
    const run = app.run(
      doing({}, () => app.run(Owners, {})),
      {},
    );
    await expect(run).rejects.toMatchObject({ code: "nested_run", message: expect.stringContaining("`uses`") });
  });

  it.each(["start", "drain", "stop", "health"] as const)("fails for %s()", async (method) => {
    const { app } = openApp();
    await expect(
      app.run(
        doing({}, (): Promise<unknown> => app[method]()),
        {},
      ),
    ).rejects.toMatchObject({ code: "nested_run" });
  });

  it("fails through another app, which may itself be called", async () => {
    const [first, second] = [openApp().app, openApp().app];
    await first.run(
      doing({}, () => second.run(Open, { owner: "ann" })),
      {},
    );
    expect([await first.run(Owners, {}), await second.run(Owners, {})]).toEqual([[], ["ann"]]);
    const Back = doing({}, () => first.run(Owners, {}));
    await expect(
      first.run(
        doing({}, () => second.run(Back, {})),
        {},
      ),
    ).rejects.toMatchObject({ code: "nested_run" });
  });

  it("works with no transaction, and once the transaction has ended", async () => {
    const { app } = openApp();
    await app.run(
      doing({}, () => app.run(Open, { owner: "ann" }), { transaction: false }),
      {},
    );
    const ended = gate();
    const { later } = await app.run(
      doing({}, () => ({ later: ended.opened.then(() => app.run(Owners, {})) })),
      {},
    );
    ended.open();
    expect(await later).toEqual(["ann"]);
  });
});

it.each(["commit", "rollback"])("refuses a save that comes after the %s", async (ending) => {
  const { app } = openApp();
  const ended = gate();
  let late: Promise<unknown> | undefined;
  const Leak = doing({ accounts }, ({ accounts }) => {
    late = ended.opened.then(() => accounts.save(account("ann")));
    if (ending === "rollback") fail();
  });
  await app.run(Leak, {}).catch(() => {});
  ended.open();
  await expect(late).rejects.toMatchObject({ code: "transaction_closed" });
  expect(await app.run(Owners, {})).toEqual([]);
});

it("makes an adapter once for each transaction", async () => {
  const Mailer = port("Mailer").of<object>();
  const create = vi.fn(() => ({}));
  const { app } = openApp({ adapters: [provide(Mailer, create)] });
  const Inner = doing({ mailer: Mailer }, ({ mailer }) => mailer);
  const Outer = doing({ mailer: Mailer, inner: Inner }, async ({ mailer, inner }) => mailer === (await inner({})));
  expect([await app.run(Outer, {}), await app.run(Outer, {})]).toEqual([true, true]);
  expect(create).toHaveBeenCalledTimes(2);
});
