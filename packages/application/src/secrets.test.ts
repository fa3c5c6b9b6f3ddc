import { inspect } from "node:util";
import { BusinessError, command, Events, event, field, handler, InfrastructureError } from "@vicander/application";
import { pino } from "pino";
import { describe, expect, it, vi } from "vitest";
import { Accounts, Deposit, Deposited, Open, source } from "./fixtures/bank.js";
import { doing, openApp } from "./fixtures/harness.js";

const PIN = 'ann+s3cret@"bank"';

/** Delivers to a handler that loads the account and throws, and gives everything that was logged. */
async function logOf(failure: (pin: string) => unknown, options: object = { mode: "retryable", maxRetries: 0 }) {
  const lines: Record<string, unknown>[] = [];
  const notify = handler("notify", {
    ...options,
    on: [Deposited],
    uses: { accounts: Accounts },
    async handle({ aggregateId }, { accounts }) {
      throw failure((await accounts.get(aggregateId)).pin);
    },
  } as never);
  const { app } = openApp({
    logger: pino({ level: "warn" }, { write: (line) => void lines.push(JSON.parse(line)) }),
    handlers: [notify],
  });
  const { id } = await app.run(Open, { owner: "ann", pin: PIN });
  await app.run(Deposit, { id, amount: 1 });
  await app.drain();
  return lines;
}

describe("a handler's error", () => {
  it("is logged with the sensitive values it had read masked, and the rest kept", async () => {
    expect(
      await logOf((pin) => Object.assign(new RangeError(`550 no user ${pin} here`), { status: 550 })),
    ).toMatchObject([
      {
        msg: "delivery failed",
        err: { message: "550 no user [hidden] here", status: 550, stack: expect.stringContaining("secrets.test.ts") },
      },
      { msg: "dead letter", lastError: "RangeError: 550 no user [hidden] here" },
    ]);
  });

  const circular = (pin: string) => {
    const error = new Error("refused");
    return Object.assign(error, { request: { error, to: [pin] } });
  };
  describe.each([{ mode: "bestEffort" }, { mode: "retryable", maxRetries: 0, transaction: false }])("%o", (options) => {
    it.each<[string, (pin: string) => unknown]>([
      ["a cause", (pin) => new Error("refused", { cause: new Error(pin.toUpperCase()) })],
      ["a URL", (pin) => new Error(`GET /users?to=${encodeURIComponent(pin)}`)],
      ["JSON", (pin) => new Error(JSON.stringify({ pin }))],
      ["a property", circular],
      ["an instance", (pin) => Object.assign(new Error("refused"), { url: new URL(`http://localhost/${pin}`) })],
      ["details", (pin) => new InfrastructureError("mail", "refused", { details: { [pin]: pin } })],
      ["a thrown string", (pin) => `no ${pin}`],
      ["a thrown object", (pin) => ({ pin, toString: () => pin })],
    ])("shows none in %s", async (_, failure) => {
      const log = JSON.stringify(await logOf(failure, options));
      expect(log).toContain("delivery failed");
      expect(log).not.toMatch(/s3cret/i);
    });
  });

  it("shows none from the event's data, and reaches a listener as it was thrown", async () => {
    const Invited = event("invited", { email: field.string().sensitive(), code: field.integer().sensitive() });
    const thrown: Error[] = [];
    const invite = handler("invite", {
      on: [Invited],
      mode: "bestEffort",
      handle({ data }) {
        thrown.push(Object.assign(new Error(`${data.email}: ${data.code}, not 1420`), { sent: data.code }));
        throw thrown[0];
      },
    });
    const { app, warnings } = openApp({ handlers: [invite] });
    const heard = vi.fn();
    app.on("delivery", ({ error }) => heard(error));
    await app.run(
      doing({ events: Events }, ({ events }) => events.publish(Invited.create({ email: PIN, code: 42 }, source))),
      {},
    );
    expect(warnings()).toMatchObject([
      { fields: { err: { message: "[hidden]: [hidden], not 1420", sent: "[hidden]" } } },
    ]);
    expect(heard.mock.calls[0]?.[0]).toBe(thrown[0]);
  });
});

describe("a use case's business error", () => {
  const Redeem = command("Redeem", {
    description: "Test",
    input: { token: field.string().sensitive() },
    uses: { accounts: Accounts },
    execute: ({ token }, { accounts }) => accounts.get(token),
  });

  it.each(["s3cret", "s3cret".repeat(100)])("does not quote a sensitive input (%#)", async (token) => {
    const { error } = await openApp().app.attempt(Redeem, { token });
    expect(error).toMatchObject({ code: "not_found", entity: "Account", context: { command: "Redeem" } });
    expect(inspect(error, { depth: null })).not.toContain("s3cret");
  });

  it("does not tell the caller whether its own words match a stored secret", async () => {
    const { app } = openApp();
    const { id } = await app.run(Open, { owner: "ann", pin: "1234" });
    const Guess = doing({ accounts: Accounts }, async ({ accounts }) => {
      if ((await accounts.get(id)).pin) throw new BusinessError("no_payee", "No payee 1233 1234");
    });
    expect((await app.attempt(Guess, {})).error?.message).toBe("No payee 1233 1234");
  });
});
