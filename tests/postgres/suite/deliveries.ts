import { createApp } from "@vicander/application";
import { handler, provide } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { type Database, postgresStore } from "@vicander/postgres";
import { sql } from "drizzle-orm";
import { expect, it, onTestFinished } from "vitest";
import { Deposited, newAccount, quiet, Sql, tables, uses, type Writing, writing } from "../fixtures/bank.js";
import { failureOf, gate } from "../fixtures/drivers.js";

const MARKER = "taken-marker@example.com";
const taken = newAccount({ email: MARKER });

export function deliveries(db: () => Database) {
  function appThat(react: (uses: Writing) => unknown) {
    const outbox = createOutbox({ db: db() });
    const name = `react.${crypto.randomUUID()}`;
    const reacting = handler(name, {
      on: [Deposited],
      mode: "retryable",
      maxRetries: 0,
      uses,
      handle: (_, bound) => react(bound),
    });
    const app = createApp({
      store: postgresStore(db(), { tables, outbox }),
      adapters: [provide(Sql, (tx: Database) => tx)],
      handlers: [reacting],
      logger: quiet,
    });
    onTestFinished(() => app.stop());
    const deposit = () =>
      app.run(
        writing(({ accounts }) => accounts.save(newAccount().deposit())),
        {},
      );
    const failures = async () => [
      ...(await outbox.deadLetters({ handler: name })).entries,
      ...(await outbox.rejections({ handler: name })).entries,
    ];
    return { app, deposit, failures };
  }

  it.each<[string, (uses: Writing) => unknown, string]>([
    [
      "swallows a failed statement",
      ({ tx }) => failureOf(tx.execute(sql`select ${MARKER}::text::int`)),
      "transaction_aborted",
    ],
    [
      "breaks a unique set",
      async ({ accounts }) => [await accounts.save(taken), await accounts.save(newAccount({ email: MARKER }))],
      "already_exists",
    ],
    [
      "saves an identity twice",
      async ({ accounts }) => [await accounts.save(taken), await accounts.save(taken)],
      "stale_aggregate",
    ],
    ["throws text that PostgreSQL cannot store", () => Promise.reject(new Error("😀 \0 \ud83d")), "😀 \ufffd \ufffd"],
  ])("records the failure of a handler that %s, with no SQL or value", async (_, react, recorded) => {
    const { app, deposit, failures } = appThat(react);
    await deposit();
    await app.drain();
    expect(await failures()).toMatchObject([{ lastError: expect.stringContaining(recorded) }]);
    expect(JSON.stringify(await failures())).not.toMatch(/marker|select |insert /);
  });

  it("refuses to start a worker inside a command, and gives one started just after it no part in its transaction", async () => {
    let seen: number | undefined;
    const [phantom, ended] = [newAccount(), gate()];
    const { app, deposit } = appThat(async ({ accounts }) => {
      seen = (await accounts.findMany([phantom.id])).length;
    });
    let starting: Promise<void> | undefined;
    const Start = writing(async ({ accounts }) => {
      await accounts.save(phantom);
      await expect(app.start()).rejects.toMatchObject({ code: "nested_run" });
      starting = ended.opened.then(() => app.start());
      throw new Error("Rolled back");
    });
    await expect(app.run(Start, {})).rejects.toThrow("Rolled back");
    ended.open();
    await starting;
    await deposit();
    await expect.poll(() => seen).toBe(0);
  });
}
