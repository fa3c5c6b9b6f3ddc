import {
  BusinessError,
  command,
  createApp,
  Events,
  err,
  handler,
  InfrastructureError,
  provide,
  query,
} from "@vicander/application";
import { aggregate, field, repository } from "@vicander/model";
import { postgresStore, table } from "@vicander/postgres";
import { testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it, vi } from "vitest";
import { Accounts, account, Note, Noted, note, Open, Owners } from "./fixtures/bank.js";
import { doing, fail, gate, openApp, recordingLogger } from "./fixtures/harness.js";
import { appsOn, Sql, STORES } from "./fixtures/on-both-stores.js";
import { connect } from "./fixtures/on-postgres.js";

const onCommands = (wrapper) => (call, next) => (call.kind === "command" ? wrapper(call, next) : next());
const recording = (calls) => (call, next) => {
  calls.push(call);
  return next();
};

describe.each(STORES)("around, on %s", (kind) => {
  const open = appsOn(kind);

  it("runs first to last, then authorize and execute, and back", async () => {
    const steps = [];
    const wrapper = (name) => async (_, next) => {
      steps.push(name);
      steps.push(`${name} saw ${await next()}`);
      return "ignored";
    };
    const Ask = command("Ask", {
      description: "Test",
      input: {},
      authorize: () => steps.push("authorize") > 0,
      execute: () => steps.push("execute"),
    });
    expect(await open({ around: [wrapper("a"), wrapper("b")] }).app.run(Ask, {})).toBe(4);
    expect(steps).toEqual(["a", "b", "authorize", "execute", "b saw 4", "a saw 4"]);
  });

  it("sees each valid call from outside, and no nested call or handler", async () => {
    const calls = [];
    const uses = { open: Open, note: Note };
    const handlers = ["sync", "retryable"].map((mode) =>
      handler(mode, { on: [Noted], mode, uses, handle: (_, { open }) => open({ owner: mode }) }),
    );
    const { app } = open({ around: [recording(calls)], handlers });
    await app.run(Open, { owner: "ann" }, { context: { actor: "ann" } });
    await app.attempt(Open, {});
    await app.run(
      doing(uses, ({ note }) => note({})),
      {},
    );
    await app.drain();
    expect(await app.run(Owners, {})).toEqual(["ann", "retryable", "sync"]);
    expect(calls.map(({ kind, name }) => `${kind} ${name}`)).toEqual(["command Open", "command Do", "query Owners"]);
    expect(calls[0]).toMatchObject({ input: { owner: "ann", pin: null }, context: { actor: "ann" }, replay: false });
    expect([calls[0].use === Open, calls[0].signal.aborted]).toEqual([true, false]);
  });

  const closed = new BusinessError("closed", "Closed");
  it.each([
    ["throws first", () => Promise.reject(closed), "Closed"],
    ["throws afterwards", (_, next) => next().then(fail), "broken"],
    ["throws meanwhile", (_, next) => fail(next()), "broken"],
    ["returns a failed Result", (_, next) => next().then(() => err(closed)), "Closed"],
    ["does not call next", () => "cached", 'around[0] did not call next() for the command "Open"'],
    ["calls next twice", (_, next) => next().then(next), "called next() twice"],
    ["hides a second next", (_, next) => Promise.allSettled([next(), next()]), "called next() twice"],
  ])("stores nothing, not even the key, if it %s", async (_, wrapper, message) => {
    let active = wrapper;
    const { app } = open({ around: [onCommands((call, next) => active(call, next))] });
    await expect(app.run(Open, { owner: "ann" }, { idempotencyKey: "k" })).rejects.toThrow(message);
    await expect(app.run(Open, { owner: "ann" })).rejects.toThrow(message);
    active = (_, next) => next();
    await app.run(Open, { owner: "bob" }, { idempotencyKey: "k" });
    expect(await app.run(Owners, {})).toEqual(["bob"]);
  });

  it("runs nothing for a next that is called after the wrapper has ended", async () => {
    let kept = async () => {};
    const keep = (_, next) => {
      kept = next;
    };
    const { app } = open({ around: [onCommands(keep)] });
    await expect(app.run(Open, { owner: "ann" })).rejects.toMatchObject({ code: "invalid_around" });
    await expect(kept()).rejects.toThrow("too late");
    expect(await app.run(Owners, {})).toEqual([]);
  });

  it("cannot commit a failed command by catching its error, and need not await next", async () => {
    const { app } = open({ around: [(_, next) => void next().catch(() => {})] });
    const Half = doing({ accounts: Accounts }, ({ accounts }) => accounts.save(account("eve")).then(fail));
    await expect(app.run(Half, {})).rejects.toThrow("broken");
    await app.run(Open, { owner: "ann" });
    expect(await app.run(Owners, {})).toEqual(["ann"]);
  });

  it("sees a refusal, and a failure that the command hid", async () => {
    const seen = [];
    const handlers = [handler("broken", { on: [Noted], mode: "sync", handle: fail })];
    const { app } = open({ handlers, around: [(_, next) => next().catch(({ message }) => seen.push(message))] });
    await app.attempt(command("No", { description: "Test", input: {}, authorize: () => false, execute() {} }), {});
    const Hiding = doing({ events: Events }, ({ events }) => events.publish(note()).catch(() => {}));
    await expect(app.run(Hiding, {})).rejects.toThrow("broken");
    expect(seen).toEqual(["You are not allowed to do this.", "broken"]);
  });

  it("leaves a query read-only", async () => {
    const Sneak = query("Sneak", {
      description: "Test",
      input: {},
      uses: { open: Open },
      execute: (_, { open }) => open({ owner: "eve" }),
    });
    await expect(open({ around: [recording([])] }).app.run(Sneak, {})).rejects.toMatchObject({ code: "read_only" });
  });

  it("runs again, as does authorize, for each retry after a conflict", async () => {
    const steps = [];
    const Contested = command("Contested", {
      description: "Test",
      input: {},
      retryOnConflict: 1,
      authorize: () => steps.push("authorize") > 0,
      execute() {
        if (steps.length === 1) throw new InfrastructureError("stale_aggregate", "Lost");
        return "won";
      },
    });
    const around = [async (_, next) => steps.push(await next().catch(({ code }) => code))];
    expect(await open({ around }).app.run(Contested, {})).toBe("won");
    expect(steps).toEqual(["authorize", "stale_aggregate", "authorize", "won"]);
  });

  it("wraps a replay, and is told of it", async () => {
    const seen = [];
    const { app } = open({ around: [async ({ replay }, next) => seen.push([replay, (await next()).id])] });
    const send = () => app.run(Open, { owner: "ann" }, { idempotencyKey: "k" });
    const [{ id }] = await Promise.all([send(), send()]);
    expect(seen).toEqual([
      [false, id],
      [true, id],
    ]);
  });

  it("has sensitive input taken out of its business error", async () => {
    const { app } = open({ around: [({ input }) => err(new BusinessError("weak", `${input.pin} is weak`))] });
    expect((await app.attempt(Open, { owner: "ann", pin: "s3cret" })).error?.message).toBe(
      "The operation was refused (weak)",
    );
  });
});

describe.runIf(available.postgres)("around, with SQL", () => {
  const open = appsOn("postgres");

  it("writes in the call's transaction, also under within()", async () => {
    const audit = async ({ tx, input }, next) => {
      await tx.execute(sql`insert into audit values (${input.owner})`);
      if ((await next()).owner === "eve") fail();
    };
    const { app, db } = open({ around: [audit] });
    await db.execute(sql`create table audit (owner text)`);
    await app.run(Open, { owner: "ann" });
    await expect(app.run(Open, { owner: "eve" })).rejects.toThrow("broken");
    await db.transaction(async (tx) => {
      await expect(app.within(tx).run(Open, { owner: "eve" })).rejects.toThrow("broken");
      await app.within(tx).run(Open, { owner: "bob" });
    });
    const rows = await db.select({ owner: sql`owner` }).from(sql`audit`).orderBy(sql`owner`);
    expect(rows).toEqual([{ owner: "ann" }, { owner: "bob" }]);
  });

  it("runs once for a call that waited while another node had its key", async () => {
    const calls = [];
    const [entered, finish] = [gate(), gate()];
    const Slow = doing({}, () => {
      entered.open();
      return finish.opened;
    });
    const { app } = open({ around: [recording(calls)] });
    const first = open().app.run(Slow, {}, { idempotencyKey: "k" });
    await entered.opened;
    const begin = vi.spyOn(app["~host"].transactor, "begin");
    const second = app.run(Slow, {}, { idempotencyKey: "k" });
    await expect.poll(() => begin.mock.calls.length).toBeGreaterThan(2);
    finish.open();
    await Promise.all([first, second]);
    expect(calls.map(({ replay }) => replay)).toEqual([true]);
  });
});

describe.runIf(available.postgres)("under row security", () => {
  it.each([true, false])(
    "around, authorize and execute see one tenant's rows (transaction: %s)",
    async (transaction) => {
      class Memo extends aggregate("Memo", { text: field.string() }) {}
      const Memos = repository(Memo, { tenant: true });
      const tables = [table("memos", Memos, { rowSecurity: true })];
      await using database = await testDatabase({ tables });
      // A superuser would bypass the policy.
      const url = new URL(database.url);
      url.searchParams.set("options", "-c role=pg_read_all_data");
      const Add = doing({ memos: Memos }, ({ memos }) => memos.save(Memo.create({ text: "" }).unwrap()));
      const owner = createApp({ store: postgresStore(database.db, { tables }), logger: recordingLogger().logger });
      for (const tenant of ["acme", "bolt"]) await owner.run(Add, {}, { context: { tenant } });

      const seen = [];
      const look = async (db) => seen.push([...(await db.execute(sql`select tenant from memos`))]) > 0;
      const app = createApp({
        store: postgresStore(connect(url.href), { tables }),
        adapters: [provide(Sql, (tx) => tx)],
        around: [
          ({ tx }, next) =>
            look(tx)
              .then(next)
              .then(() => look(tx)),
        ],
      });
      const Look = command("Look", {
        description: "Test",
        input: {},
        uses: { db: Sql },
        transaction,
        authorize: (_, { db }) => look(db),
        execute: (_, { db }) => look(db),
      });
      await app.run(Look, {}, { context: { tenant: "bolt" } });
      expect(seen).toEqual(Array(4).fill([{ tenant: "bolt" }]));
    },
  );
});

it.each([[() => {}], [[undefined]]])("refuses around: %o", (around) => {
  expect(() => openApp({ around })).toThrow("around must be a list of functions");
});
