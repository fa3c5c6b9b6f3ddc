import {
  BusinessError,
  type DomainEvent,
  Events,
  err,
  event,
  field,
  handler,
  ok,
  type Resolved,
} from "@vicander/application";
import { describe, expect, it, vi } from "vitest";
import { Accounts, account, Deposit, Deposited, Note, Noted, note, Open, Owners, source } from "./fixtures/bank.js";
import { doing, fail, openApp } from "./fixtures/harness.js";

const uses = { accounts: Accounts, events: Events, note: Note };
type Bound = Resolved<typeof uses, "write">;
type Mode = "sync" | "bestEffort" | "retryable";
const onNote = (name: string, mode: Mode, handle: (event: DomainEvent, uses: Bound) => unknown) =>
  handler(name, { on: [Noted], mode, uses, handle });
const OpenAndNote = doing(uses, ({ accounts, events }) =>
  accounts.save(account("ann")).then(() => events.publish(note())),
);
const refuse = () => err(new BusinessError("refused", "No"));

describe("in-transaction handlers", () => {
  it("run during the publish, event by event, in the order listed", async () => {
    const seen: string[] = [];
    const see = (name: string, mode: Mode) =>
      handler(name, { on: [Noted], mode, handle: ({ data }) => void seen.push(`${name} ${data.text}`) });
    const { app } = openApp({ handlers: [see("z", "bestEffort"), see("later", "retryable"), see("a", "sync")] });
    await app.run(
      doing(uses, ({ events }) => events.publish(note("1"), note("2")).then(() => seen.push("returned"))),
      {},
    );
    expect(seen).toEqual(["z 1", "a 1", "z 2", "a 2", "returned"]);
  });

  it("see the publisher's uncommitted writes", async () => {
    const counts: number[] = [];
    const { app } = openApp({
      handlers: [onNote("count", "sync", async (_, { accounts }) => counts.push(await accounts.count()))],
    });
    await app.run(OpenAndNote, {});
    expect(counts).toEqual([1]);
  });

  it("take a family of events, each once", async () => {
    const handle = vi.fn();
    const Ledger = [Deposited, Noted];
    const { app } = openApp({ handlers: [handler("all", { on: [...Ledger, Noted], mode: "sync", handle })] });
    const { id } = await app.run(Open, { owner: "ann" });
    await app.run(Deposit, { id, amount: 5 });
    await app.run(Note, {});
    expect(handle.mock.calls.map(([event]) => event)).toMatchObject([
      { type: "bank.deposited", data: { amount: 5 }, aggregateId: id, aggregateVersion: 2 },
      { type: "bank.noted", ...source, aggregateVersion: null },
    ]);
  });

  it("cannot be added once the app exists", async () => {
    const handlers = [onNote("first", "sync", () => {})];
    const { app } = openApp({ handlers });
    handlers.push(onNote("late", "sync", fail));
    await expect(app.run(Note, {})).resolves.toBeUndefined();
  });
});

describe("a sync handler", () => {
  it("gives its business error to the caller, with its name", async () => {
    const { app, warnings } = openApp({ handlers: [onNote("veto", "sync", refuse)] });
    expect((await app.attempt(OpenAndNote, {})).error).toMatchObject({
      code: "refused",
      context: { handler: "veto", command: "Do" },
    });
    expect([await app.run(Owners, {}), warnings()]).toEqual([[], []]);
  });

  it("fails a publisher that catches its error", async () => {
    const { app } = openApp({ handlers: [onNote("veto", "sync", fail)] });
    const Swallow = doing(uses, async ({ accounts, events }) => {
      await accounts.save(account("ann"));
      await events.publish(note()).catch(() => {});
    });
    await expect(app.run(Swallow, {})).rejects.toThrow("broken");
    expect(await app.run(Owners, {})).toEqual([]);
  });

  it("fails only the nested command that published, if its caller catches", async () => {
    const { app } = openApp({ handlers: [onNote("veto", "sync", fail)] });
    await app.run(
      doing(uses, ({ accounts, note }) => note({}).catch(() => accounts.save(account("bob")))),
      {},
    );
    expect(await app.run(Owners, {})).toEqual(["bob"]);
  });

  it("undoes a save by a command that has no transaction", async () => {
    const { app } = openApp({ handlers: [handler("veto", { on: [Deposited], mode: "sync", handle: fail })] });
    const Save = doing(uses, ({ accounts }) => accounts.save(account("ann").deposit(1).unwrap()), {
      transaction: false,
    });
    await expect(app.run(Save, {})).rejects.toThrow("broken");
    expect(await app.run(Owners, {})).toEqual([]);
  });
});

describe("a bestEffort handler", () => {
  it.each([
    ["failed", fail],
    ["failed", () => Promise.reject("text")],
    ["failed", () => Promise.reject(undefined)],
    ["rejected", refuse],
  ])("that %s is undone and warned about, and the rest goes on (%#)", async (outcome, ending) => {
    const delivered = vi.fn();
    const { app, warnings } = openApp({
      handlers: [
        onNote("shaky", "bestEffort", (_, { accounts }) =>
          accounts.save(account("bob").deposit(1).unwrap()).then(ending),
        ),
        onNote("next", "sync", (_, { accounts }) => accounts.save(account("cy"))),
        handler("deposits", { on: [Deposited], mode: "retryable", handle: delivered }),
      ],
    });
    await app.run(OpenAndNote, {});
    await app.drain();
    expect(await app.run(Owners, {})).toEqual(["ann", "cy"]);
    expect(delivered).not.toHaveBeenCalled();
    expect(warnings()).toMatchObject([{ message: `delivery ${outcome}`, fields: { handler: "shaky" } }]);
  });

  it("does not swallow a cancellation", async () => {
    const controller = new AbortController();
    const cancel = (_: unknown, { accounts }: Bound) => {
      controller.abort("gone");
      return accounts.count();
    };
    const { app, warnings } = openApp({ handlers: [onNote("slow", "bestEffort", cancel)] });
    await expect(app.run(OpenAndNote, {}, { signal: controller.signal })).rejects.toBe("gone");
    expect([await app.run(Owners, {}), warnings()]).toEqual([[], []]);
  });
});

describe("a retryable handler", () => {
  async function outcomeOf(handle: (event: DomainEvent, uses: Resolved<{ open: typeof Open }, "write">) => unknown) {
    const { app } = openApp({
      handlers: [handler("h", { on: [Noted], mode: "retryable", uses: { open: Open }, handle })],
    });
    const outcomes: string[] = [];
    app.on("delivery", ({ outcome }) => outcomes.push(outcome));
    await app.run(Note, {});
    await app.drain();
    return outcomes;
  }

  it.each([undefined, false, "error", { ok: false }, ok(1)])(
    "has handled its event if it returns %j",
    async (value) => {
      expect(await outcomeOf(() => value)).toEqual(["ok"]);
    },
  );

  it("rejects its event when a command that it calls refuses", async () => {
    expect(await outcomeOf((_, { open }) => open({} as never))).toEqual(["rejected"]);
  });
});

describe("publishing", () => {
  const publishing = (...events: unknown[]) => doing(uses, (bound) => bound.events.publish(...(events as never[])));

  it("fails at once with no transaction", async () => {
    const Loose = doing(uses, ({ events }) => events.publish(note()), { transaction: false });
    await expect(openApp().app.run(Loose, {})).rejects.toMatchObject({ code: "no_transaction" });
  });

  it.each([[{ ...note() }], [undefined], [[note()]]])("refuses what is not an event (%#)", async (wrong) => {
    await expect(openApp().app.run(publishing(wrong, note()), {})).rejects.toMatchObject({ code: "unsealed" });
  });

  it("refuses an event that is repeated, or passed on by its handler", async () => {
    const { app } = openApp({ handlers: [onNote("echo", "sync", (event, { events }) => events.publish(event))] });
    const once = note();
    await expect(openApp().app.run(publishing(once, once), {})).rejects.toMatchObject({ code: "already_published" });
    await expect(app.run(Note, {})).rejects.toMatchObject({ code: "already_published" });
  });

  it("refuses a second declaration of a handled type", async () => {
    const { app } = openApp({ handlers: [onNote("any", "sync", () => {})] });
    const twin = event("bank.noted", { other: field.integer() }).create({ other: 1 }, source);
    await expect(app.run(publishing(twin), {})).rejects.toThrow('"bank.noted" is declared twice');
  });
});

describe("a chain of events", () => {
  it.each(["sync", "bestEffort", "retryable"] as const)(
    "carries its context and causes through a %s handler",
    async (mode) => {
      const seen: DomainEvent[] = [];
      const { app } = openApp({
        handlers: [
          handler("see", { on: [Deposited, Noted], mode: "sync", handle: (event) => void seen.push(event) }),
          handler("relay", { on: [Deposited], mode, uses, handle: (_, { note }) => note({}) }),
        ],
      });
      const { id } = await app.run(Open, { owner: "ann" });
      const context = { actor: "ann", tenant: "acme", correlationId: "r1" };
      await app.run(Deposit, { id, amount: 1 }, { context });
      await app.drain();
      expect(seen.map((event) => event.context)).toEqual([context, { ...context, causationId: seen[0]?.id }]);
    },
  );

  it("stops at maxEventDepth, and shows itself", async () => {
    const { app } = openApp({ maxEventDepth: 2, handlers: [onNote("again", "sync", (_, { note }) => note({}))] });
    await expect(app.run(OpenAndNote, {})).rejects.toMatchObject({
      code: "event_cycle",
      message: expect.stringContaining("more than 2 deep: bank.noted → bank.noted → bank.noted."),
    });
    expect(await app.run(Owners, {})).toEqual([]);
  });

  const branches: Record<string, (uses: Bound) => unknown> = {
    "two events": ({ events }) => events.publish(note(), note()),
    "two commands at once": ({ note }) => Promise.all([note({}), note({})]),
    "two commands whose errors are ignored": ({ note }) => note({}).catch(() => note({})),
  };
  describe.each(Object.entries(branches))("that branches into %s", (_, branch) => {
    // The bound keeps a regression from running 2³² times.
    const bounded = () => {
      const handle = vi.fn((_: unknown, uses: Bound): unknown =>
        handle.mock.calls.length < 500 ? branch(uses) : undefined,
      );
      return handle;
    };

    it("ends at the first descent through sync handlers", async () => {
      const handle = bounded();
      await expect(openApp({ handlers: [onNote("again", "sync", handle)] }).app.run(Note, {})).rejects.toMatchObject({
        code: "event_cycle",
      });
      expect(handle).toHaveBeenCalledTimes(32);
    });

    it("is one failure of the first bestEffort handler", async () => {
      const handle = bounded();
      const { app, warnings } = openApp({ handlers: [onNote("again", "bestEffort", handle)] });
      await app.run(OpenAndNote, {});
      expect(handle).toHaveBeenCalledTimes(32);
      expect([await app.run(Owners, {}), warnings()]).toMatchObject([
        ["ann"],
        [{ fields: { err: { code: "event_cycle" } } }],
      ]);
    });
  });

  it("ends as a dead letter through retryable handlers", async () => {
    const again = handler("again", {
      on: [Noted],
      mode: "retryable",
      maxRetries: 0,
      uses,
      handle: (_, { note }) => note({}),
    });
    const { app } = openApp({ maxEventDepth: 3, handlers: [again] });
    const dead = vi.fn();
    app.on("deadLetter", dead);
    await app.run(Note, {});
    await app.drain();
    expect(dead.mock.calls).toMatchObject([
      [{ handler: "again", lastError: expect.stringContaining("more than 3 deep") }],
    ]);
  });
});
