import { boundedContext, command, createApp, event, field, handler, port, provide, query } from "@vicander/application";
import { memoryStore } from "@vicander/testing";
import { describe, expect, it, vi } from "vitest";
import { Accounts, Deposit, Deposited, Noted, Open, Owners } from "./fixtures/bank.js";
import { doing, openApp } from "./fixtures/harness.js";

const Mailer = port("Mailer").of<object>();
const mailer = provide(Mailer, () => ({}));
const Mail = doing({ mailer: Mailer }, () => {});
const description = "Test";

// These hand over what the compiler would refuse, as JavaScript can.
const aCommand = (options: object, name = "C") => command(name, { description, input: {}, execute() {}, ...options });
const aHandler = (options: object = {}, name = "h") =>
  handler(name, { on: [Noted], mode: "sync", handle() {}, ...options });
const aRetryable = (options: object) => aHandler({ mode: "retryable", ...options });
const aContext = (parts: object = {}, name = "A") => boundedContext(name, { description, ...parts });
const anApp = (options: object) => createApp({ store: memoryStore([]), ...options });

const mistakes: Record<string, Record<string, () => unknown>> = {
  "use cases": {
    "A command has a blank name": () => aCommand({}, " "),
    '"C" needs a description': () => aCommand({ description: undefined }),
    '"C" needs an execute function': () => aCommand({ execute: undefined }),
    '"C" needs input': () => aCommand({ input: undefined }),
    '"C", in input': () => aCommand({ input: { name: field.string } }),
    "output must be a model class or an object of fields": () => aCommand({ output: [field.string()] }),
    "transaction must be true or false": () => aCommand({ transaction: "false" }),
    "retryOnConflict must be a whole number": () => aCommand({ retryOnConflict: true }),
    "uses.accounts must be a repository": () => aCommand({ uses: { accounts: undefined } }),
    'no option "retryOnConflict"': () =>
      query("Q", { description, input: {}, execute() {}, retryOnConflict: 1 } as never),
  },
  handlers: {
    "A handler has a blank name": () => aHandler({}, ""),
    '"h" needs a mode': () => aHandler({ mode: undefined }),
    '"h", in mode sync, needs a handle function': () => aHandler({ handle: undefined }),
    "on must be a list of one or more events": () => aHandler({ on: Noted }),
    'in mode sync, has no option "maxRetries"': () => aHandler({ maxRetries: 1 }),
    "backoffMs must be a function": () => aRetryable({ backoffMs: 1000 }),
    "transaction must be true or false": () => aRetryable({ transaction: "false" }),
    "renamedFrom must be an array": () => aRetryable({ renamedFrom: "old" }),
    'from must be "now" or "beginning"': () => aRetryable({ from: "start" }),
    "cannot go with transaction: false": () => aRetryable({ transaction: false, batch: 2 }),
  },
  ports: {
    "provide() takes a port": () => provide(port("Mailer") as never, () => ({}) as never),
    'The adapter of "Mailer" must be a function': () => provide(Mailer, {} as never),
  },
  wiring: {
    "needs a store": () => anApp({ store: undefined }),
    'no option "handler"': () => anApp({ handler: [] }),
    "handlers[1] was not made by handler()": () => anApp({ handlers: [aHandler(), undefined] }),
    "adapters[0] was not made by provide()": () => anApp({ adapters: [Mailer] }),
    'The port "Mailer" has two adapters': () => anApp({ adapters: [mailer, mailer] }),
    'The handler name "h" is used twice': () => anApp({ handlers: [aHandler(), aHandler()] }),
    'The handler name "old" is used twice': () =>
      anApp({ handlers: [aHandler({}, "old"), aRetryable({ renamedFrom: ["old"] })] }),
    'The event "bank.noted" is declared twice': () =>
      anApp({ handlers: [aHandler({ on: [Noted, event("bank.noted")] })] }),
    'The handler "h" uses the port "Mailer"': () => anApp({ handlers: [aHandler({ uses: { mail: Mail } })] }),
    'The handler "h" uses "Account"': () => anApp({ handlers: [aHandler({ uses: { accounts: Accounts } })] }),
    "maxEventDepth must be a whole number": () => anApp({ maxEventDepth: 0 }),
    "The logger has no debug()": () => anApp({ logger: { info() {} } }),
    "health: timeoutMs must be a whole number": () => anApp({ health: { timeoutMs: "3s" } }),
  },
  contexts: {
    '"A" needs a description': () => aContext({ description: undefined }),
    "commands must be an array": () => aContext({ commands: { Open } }),
    "commands[0] was not made by command()": () => aContext({ commands: [Owners] }),
    "contexts[0] was not made by boundedContext()": () => anApp({ contexts: [Open] }),
    'The context "A" is listed twice': () => anApp({ contexts: [aContext(), aContext()] }),
    'The use case "C" is listed twice.': () =>
      anApp({ contexts: [aContext({ commands: [aCommand({}), aCommand({})] })] }),
    'The event "bank.noted" is listed twice, in "A" and in "B"': () =>
      anApp({ contexts: [aContext({ publishes: [Noted] }), aContext({ publishes: [Noted] }, "B")] }),
    'The command "Open" uses "Account"': () => anApp({ contexts: [aContext({ commands: [Open] })] }),
  },
};

describe.each(Object.entries(mistakes))("a mistake in %s", (_, cases) => {
  it.each(Object.entries(cases))("says: %s", (message, declare) => {
    expect(declare).toThrow(
      expect.objectContaining({ code: "invalid_definition", message: expect.stringContaining(message) }),
    );
  });
});

it("checks a use case outside any context when it is run", async () => {
  const { app } = openApp();
  await expect(app.run(Mail as never, {})).rejects.toThrow(
    'The command "Do" uses the port "Mailer", which has no adapter',
  );
  await expect(app.run(undefined as never, {})).rejects.toThrow("import cycle");
});

it("registers a context's handlers, which may listen to another's events", async () => {
  const handle = vi.fn();
  const Bank = boundedContext("Bank", {
    description,
    commands: [Open, Deposit],
    queries: [Owners],
    publishes: [Deposited],
  });
  const Audit = boundedContext("Audit", {
    description,
    handlers: [handler("audit", { on: [Deposited], mode: "sync", handle })],
  });
  const { app } = openApp({ contexts: [Bank, Audit] });
  await app.run(Deposit, { id: (await app.run(Open, { owner: "ann" })).id, amount: 1 });
  expect(handle).toHaveBeenCalledOnce();
});

describe("the app's life", () => {
  async function withPendingEvent() {
    const handle = vi.fn();
    const { app } = openApp({ handlers: [handler("later", { on: [Deposited], mode: "retryable", handle })] });
    const { id } = await app.run(Open, { owner: "ann" });
    return { app, handle, deposit: () => app.run(Deposit, { id, amount: 1 }) };
  }

  it("delivers between start and disposal", async () => {
    const { app, handle, deposit } = await withPendingEvent();
    await app.start();
    await deposit();
    await expect.poll(() => handle.mock.calls.length).toBe(1);
    await app[Symbol.asyncDispose]();
    await deposit();
    await new Promise(setImmediate);
    expect((await app.health()).handlers).toMatchObject([{ pending: 1 }]);
  });

  it("only publishes with deliver: false", async () => {
    const { app, deposit } = await withPendingEvent();
    await app.start({ deliver: false });
    await deposit();
    await new Promise(setImmediate);
    expect((await app.health()).handlers).toMatchObject([{ pending: 1 }]);
  });

  it("refuses options that it would misread", async () => {
    const { app } = openApp();
    await expect(app.start({ deliver: "false" } as never)).rejects.toThrow("deliver must be true or false");
    await expect(app.stop({ timeoutMs: -1 })).rejects.toThrow("timeoutMs must be a whole number");
    await expect(app.pruneIdempotencyKeys(undefined as never)).rejects.toThrow("olderThanMs must be a whole number");
  });
});
