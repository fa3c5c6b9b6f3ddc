import { Writable } from "node:stream";
import { inspect } from "node:util";
import { BusinessError, command, createApp, field, handler } from "@vicander/application";
import { memoryStore } from "@vicander/testing";
import { pino } from "pino";
import { afterEach, describe, expect, it, vi } from "vitest";
import winston from "winston";
import { Accounts, Deposit, Deposited, Note, Noted, Open, Owners } from "./fixtures/bank.js";
import { doing, fail, openApp } from "./fixtures/harness.js";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe("the default logger", () => {
  async function flow(log: string, handle: () => void) {
    vi.stubEnv("LOG", log);
    const written = vi.spyOn(console, "error").mockImplementation(() => {});
    const handlers = [handler("audit", { on: [Deposited], mode: "retryable", maxRetries: 0, handle })];
    await using app = createApp({ store: memoryStore([Accounts]), handlers });
    const { id } = await app.run(Open, { owner: "private", pin: "s3cret" });
    await app.run(Deposit, { id, amount: 1 });
    await app.drain();
    return written.mock.calls.map(([line]) => String(line));
  }
  const headOf = (line: string) => line.slice("[vicander] ".length, line.indexOf(" {"));

  it("says nothing while all is well", async () => {
    expect(await flow("", () => {})).toEqual([]);
  });

  it("shows the whole flow with LOG=1, and no input", async () => {
    const lines = await flow("1", () => {});
    expect(lines.map(headOf)).toEqual([
      ...["debug command started", "debug saved", "info command ok"],
      ...["debug command started", "debug operation ok", "debug saved", "debug published", "info command ok"],
      "info delivery ok",
    ]);
    expect(lines.join()).not.toMatch(/private|s3cret/);
  });

  it("reports a failure with its cause and place, and a dead letter, on one harmless line each", async () => {
    const lines = await flow("", () => {
      throw new Error("a\nb\u001b[2J\u009b\u202e", { cause: new RangeError("why") });
    });
    expect(lines.map(headOf)).toEqual(["warn delivery failed", "error dead letter"]);
    expect(lines.join()).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(JSON.parse(String(lines[0]?.slice(lines[0].indexOf("{"))))).toMatchObject({
      handler: "audit",
      err: "Error: a\nb\u001b[2J\u009b\u202e",
      cause: "RangeError: why",
      at: expect.arrayContaining([expect.stringContaining("logging.test.ts")]),
    });
  });
});

describe("a logger of one's own", () => {
  it("hears of each operation in a use case, by its codes alone, and of none outside", async () => {
    const { app, lines } = openApp();
    const opened = await app.run(Open, { owner: "ann" });
    opened.deposit(1);
    await app.run(
      doing({}, () => void opened.deposit(1).unwrap().deposit(0.5)),
      {},
      { context: { correlationId: "r1" } },
    );
    const fields = { entity: "Account", entityId: opened.id, operation: "deposit", correlationId: "r1" };
    expect(lines.filter(({ message }) => message.startsWith("operation"))).toEqual([
      { level: "debug", message: "operation ok", fields },
      { level: "debug", message: "operation rejected", fields: { ...fields, codes: ["invalid_type"] } },
    ]);
  });

  it("may be pino", async () => {
    const lines: object[] = [];
    const logger = pino({}, { write: (line) => void lines.push(JSON.parse(line)) });
    const { app } = openApp({
      logger,
      handlers: [handler("shaky", { on: [Noted], mode: "bestEffort", handle: fail })],
    });
    await app.run(Note, {}, { context: { correlationId: "r1" } });
    expect(lines).toMatchObject([
      { level: 40, msg: "delivery failed", handler: "shaky", err: { message: "broken" } },
      { level: 30, msg: "command ok", command: "Note", correlationId: "r1", durationMs: expect.any(Number) },
    ]);
  });

  it("may be winston", async () => {
    const lines: object[] = [];
    const stream = new Writable({ write: (line, _, done) => lines.push(JSON.parse(line)) && done() });
    const logger = winston.createLogger({ transports: [new winston.transports.Stream({ stream })] });
    const { app } = openApp({
      logger,
      handlers: [handler("shaky", { on: [Noted], mode: "bestEffort", handle: fail })],
    });
    await app.run(Note, {});
    await expect
      .poll(() => lines)
      .toMatchObject([
        { level: "warn", message: "delivery failed", handler: "shaky", err: "Error: broken" },
        { level: "info", message: "command ok", command: "Note" },
      ]);
  });

  it("may be the console", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    for (const level of ["debug", "info"] as const) vi.spyOn(console, level).mockImplementation(() => {});
    const handlers = [handler("shaky", { on: [Noted], mode: "bestEffort", handle: fail })];
    await openApp({ logger: console, handlers }).app.run(Note, {});
    expect(warn).toHaveBeenCalledWith(expect.objectContaining({ handler: "shaky" }), "delivery failed");
  });

  it("gets a use case's error codes and not its message, which may quote input", async () => {
    const { app, lines } = openApp();
    const Leak = command("Leak", {
      description: "Test",
      input: { pin: field.string().sensitive(), business: field.boolean() },
      execute: ({ pin, business }) =>
        Promise.reject(business ? new BusinessError("wrong_pin", pin) : new TypeError(pin)),
    });
    for (const business of [true, false]) await app.run(Leak, { pin: "s3cret", business }).catch(() => {});
    expect(lines.filter(({ level }) => level !== "debug")).toMatchObject([
      { level: "info", message: "command rejected", fields: { codes: ["wrong_pin"] } },
      { level: "info", message: "command failed", fields: { codes: ["TypeError"] } },
    ]);
    expect(inspect(lines, { depth: null })).not.toContain("s3cret");
  });

  it("cannot fail a command by throwing", async () => {
    const warned = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const { app } = openApp({ logger: { debug: fail, info: fail, warn: fail, error: fail } });
    await app.run(Open, { owner: "ann" });
    expect(await app.run(Owners, {})).toEqual(["ann"]);
    expect(warned).toHaveBeenCalledOnce();
  });
});

describe("app.on", () => {
  it("tells of a run until it is stopped", async () => {
    const { app } = openApp();
    const [heard, other] = [vi.fn(), openApp().app];
    const stop = app.on("useCase", heard);
    await other.run(Owners, {});
    await app.attempt(Open, {} as never, { context: { correlationId: "r1" } });
    stop();
    await app.run(Owners, {});
    expect(heard.mock.calls).toMatchObject([
      [
        {
          kind: "command",
          name: "Open",
          correlationId: "r1",
          outcome: "rejected",
          error: { code: "validation_failed" },
        },
      ],
    ]);
  });

  it.each([fail, async () => fail()])("logs a listener that fails, and goes on (%#)", async (listener) => {
    const { app, warnings } = openApp();
    const next = vi.fn();
    app.on("saved", listener);
    app.on("saved", next);
    const { id } = await app.run(Open, { owner: "ann" });
    expect(next).toHaveBeenCalledWith({ aggregateType: "Account", aggregateId: id, version: 1, deleted: false });
    expect(warnings()).toMatchObject([{ message: "listener failed", fields: { event: "saved" } }]);
  });

  it("refuses a name it would never announce, and what is no listener", () => {
    const { app } = openApp();
    expect(() => app.on("dead_letter" as never, () => {})).toThrow('Did you mean "deadLetter"?');
    expect(() => app.on("saved", undefined as never)).toThrow("must be a function");
  });
});
