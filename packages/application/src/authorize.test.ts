import { BusinessError, command, Events, field, handler, ok, query } from "@vicander/application";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it, vi } from "vitest";
import { Account, Accounts, account, Note, Noted, note, Open, Owners } from "./fixtures/bank.js";
import { doing } from "./fixtures/harness.js";
import { appsOn, Sql, STORES } from "./fixtures/on-both-stores.js";
import { ERASED_RESULT } from "./idempotency/stored-result.js";

const as = (actor, more = {}) => ({ context: { actor }, ...more });
const forbidden = { kind: "business", code: "forbidden" };

/** Opens an account for bob, if it is allowed. */
const guarded = (authorize, uses = {}, options = {}) =>
  command("Guarded", {
    description: "Test",
    input: {},
    uses: { accounts: Accounts, ...uses },
    authorize,
    execute: async (_, { accounts }) => (await accounts.save(account("bob"))).owner,
    ...options,
  });

const Close = command("Close", {
  description: "Its owner closes an account",
  input: { id: field.ref(Account) },
  uses: { accounts: Accounts },
  authorize: async ({ id }, { accounts }, { context, replay }) =>
    !context.claims?.banned && (replay || (await accounts.get(id)).owner === context.actor),
  async execute({ id }, { accounts }) {
    await accounts.delete(await accounts.get(id));
    return "closed";
  },
});

describe.each(STORES)("authorize, on %s", (kind) => {
  const open = appsOn(kind);

  it("decides by what it loads", async () => {
    const { app } = open();
    const { id } = await app.run(Open, { owner: "ann" });
    await expect(app.run(Close, { id }, as("bob"))).rejects.toMatchObject({
      ...forbidden,
      context: { command: "Close" },
    });
    expect((await app.attempt(Close, { id })).error).toMatchObject(forbidden);
    expect(await app.run(Owners, {})).toEqual(["ann"]);
    expect(await app.run(Close, { id }, as("ann"))).toBe("closed");
    await expect(app.run(Close, { id }, as("ann"))).rejects.toMatchObject({ code: "not_found" });
  });

  it.each([false, undefined, null, 1, "true", {}, ok(true)])("refuses a command and a query on %o", async (verdict) => {
    const { app } = open();
    const execute = vi.fn();
    for (const [declare, transaction, uses] of [command, query].flatMap((declare) =>
      [true, false].flatMap((transaction) => [{}, { db: Sql }].map((uses) => [declare, transaction, uses])),
    )) {
      const options = { description: "Test", input: {}, uses, transaction, execute };
      await expect(app.run(declare("No", { ...options, authorize: () => verdict }), {})).rejects.toMatchObject(
        forbidden,
      );
    }
    expect(execute).not.toHaveBeenCalled();
  });

  it("is given the checked input, and never invalid input", async () => {
    const { app } = open();
    const authorize = vi.fn(() => true);
    const Ask = guarded(authorize, {}, { input: { size: field.integer().default(3) } });
    await expect(app.run(Ask, { size: "big" })).rejects.toMatchObject({ code: "validation_failed" });
    await app.run(Ask, {}, as("ann"));
    expect(authorize.mock.calls).toMatchObject([
      [{ size: 3 }, {}, { context: { actor: "ann" }, replay: false, signal: expect.any(AbortSignal) }],
    ]);
  });

  it("fails the call with what it throws, less the sensitive input", async () => {
    const Ask = guarded(
      ({ pin }) => Promise.reject(new BusinessError("unauthenticated", `${pin} is wrong`)),
      {},
      { input: { pin: field.string().sensitive() } },
    );
    const { error } = await open().app.attempt(Ask, { pin: "s3cret" });
    expect(error).toMatchObject({ code: "unauthenticated", message: "The operation was refused (unauthenticated)" });
  });

  it("is asked before a replay, and told of it", async () => {
    const { app } = open();
    const { id } = await app.run(Open, { owner: "ann" });
    const close = (claims) => app.run(Close, { id }, { context: { actor: "ann", claims }, idempotencyKey: "k" });
    await expect(close({ banned: true })).rejects.toMatchObject(forbidden);
    expect(await close()).toBe("closed");
    await expect(close({ banned: true })).rejects.toMatchObject(forbidden);
    expect(await close()).toBe("closed");
  });

  it("takes other input under a used key for no replay", async () => {
    const { app } = open();
    const close = async (owner) =>
      app.run(Close, { id: (await app.run(Open, { owner })).id }, as("ann", { idempotencyKey: "k" }));
    await close("ann");
    await expect(close("bob")).rejects.toMatchObject(forbidden);
    await expect(close("ann")).rejects.toMatchObject({ code: "idempotency_key_reused" });
  });

  it("is not asked for a nested call, a handler, or a query that another authorize runs", async () => {
    const authorize = vi.fn(() => false);
    const uses = { inner: guarded(authorize) };
    const handlers = ["sync", "bestEffort", "retryable"].map((mode) =>
      handler(mode, { on: [Noted], mode, uses, handle: (_, { inner }) => inner({}) }),
    );
    const { app } = open({ handlers });
    const Yes = query("Yes", { description: "Test", input: {}, authorize, execute: () => true });
    await app.run(
      guarded((_, { yes }) => yes({}), { yes: Yes }),
      {},
    );
    await app.run(
      doing(uses, ({ inner }) => inner({})),
      {},
    );
    await app.run(Note, {});
    await app.drain();
    expect(await app.run(Owners, {})).toHaveLength(5);
    expect(authorize).not.toHaveBeenCalled();
  });

  it("is given repositories that cannot save or delete", async () => {
    const Reading = guarded((_, { accounts }) => "get" in accounts && !("save" in accounts || "delete" in accounts));
    expect(await open().app.run(Reading, {})).toBe("bob");
  });

  describe.each([
    [true, {}],
    [true, { db: Sql }],
    [false, {}],
    [false, { db: Sql }],
  ])("with transaction: %s (%#)", (transaction, more) => {
    it.each([
      ["lock", ({ accounts }) => accounts.get(account("eve").id, { lock: true })],
      ["publish", ({ events }) => events.publish(note())],
      ["run a command", ({ open }) => open({ owner: "eve" })],
    ])("cannot %s, though execute can", async (_, write) => {
      const { app } = open();
      const uses = { events: Events, open: Open, ...more };
      const Writing = guarded((_, bound) => write(bound).then(() => true), uses, { transaction });
      await expect(app.run(Writing, {})).rejects.toMatchObject({
        code: "read_only",
        message: expect.stringContaining("in authorize"),
      });
      await app.run(
        guarded(() => true, uses, { transaction }),
        {},
      );
      expect(await app.run(Owners, {})).toEqual(["bob"]);
    });
  });
});

describe.runIf(available.postgres)("authorize, with SQL", () => {
  const open = appsOn("postgres");
  const rename = (db) => db.execute(sql`update accounts set owner = 'eve'`).then(() => true);

  it("leaves no write of an adapter's behind, also through a query", async () => {
    const { app } = open();
    await app.run(Open, { owner: "ann" });
    const Sneak = query("Sneak", {
      description: "Test",
      input: {},
      uses: { db: Sql },
      execute: (_, { db }) => rename(db),
    });
    await app.run(
      guarded((_, { db }) => rename(db), { db: Sql }),
      {},
    );
    await app.run(
      guarded((_, { sneak }) => sneak({}), { sneak: Sneak }),
      {},
    );
    const Alone = guarded((_, { db }) => rename(db), { db: Sql }, { transaction: false });
    await expect(app.run(Alone, {})).rejects.toMatchObject({ details: { sqlState: "25006" } });
    expect(await app.run(Owners, {})).toEqual(["ann", "bob", "bob"]);
  });

  it("is asked before a caller learns that a result was erased", async () => {
    const { app, db } = open();
    const { id } = await app.run(Open, { owner: "ann" });
    const close = (claims) => app.run(Close, { id }, { context: { actor: "ann", claims }, idempotencyKey: "k" });
    await close();
    await db.execute(sql`update vicander.idempotency_keys set result = ${ERASED_RESULT}`);
    await expect(close({ banned: true })).rejects.toMatchObject(forbidden);
    await expect(close()).rejects.toMatchObject({ code: "result_erased" });
  });

  it("guards within(), and sees what the transaction has not committed", async () => {
    const { app, db } = open();
    await db.transaction(async (tx) => {
      const { id } = await app.within(tx).run(Open, { owner: "ann" });
      await expect(app.within(tx).run(Close, { id }, as("bob"))).rejects.toMatchObject(forbidden);
      await app.within(tx).run(Close, { id }, as("ann"));
      await app.within(tx).run(Open, { owner: "cy" });
    });
    expect(await app.run(Owners, {})).toEqual(["cy"]);
  });
});

it("refuses an authorize that is no function", () => {
  expect(() => guarded(true)).toThrow('The command "Guarded": authorize must be a function.');
});
