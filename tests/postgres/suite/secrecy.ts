import { inspect } from "node:util";
import type { Database } from "@vicander/postgres";
import { sql } from "drizzle-orm";
import { expect, it, onTestFinished, vi } from "vitest";
import { newAccount, openBank } from "../fixtures/bank.js";
import { failureOf } from "../fixtures/drivers.js";

const MARKER = "marker@example.com";

export function secrecy(db: () => Database) {
  it.each([
    ["a bad cast", sql`select ${MARKER}::text::uuid`],
    ["bad JSON", sql`select ${MARKER}::text::jsonb`],
    ["a null in a required column", sql`insert into accounts (id, owner) values (null, ${MARKER})`],
    ["a syntax error", sql.raw(`select 1 1 '${MARKER}'`)],
    ["a raised exception", sql.raw(`do $$ begin raise exception '${MARKER}'; end $$`)],
  ])("keeps SQL and values out of the error for %s", async (_, statement) => {
    const bank = openBank(db());
    const viaAdapter = await failureOf(bank.write(async ({ tx }) => tx.execute(statement)));
    const raw = await failureOf(db().execute(statement));
    const rethrown = await failureOf(bank.write(() => Promise.reject(raw)));
    for (const error of [viaAdapter, rethrown]) {
      expect(error).toMatchObject({ kind: "infrastructure", code: "database_error" });
      expect(inspect(error, { depth: null, showHidden: true })).not.toMatch(/marker|select |insert /);
    }
  });

  it("prints statements with SQL=1, without their values, and nothing otherwise", async () => {
    const printed = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => void [printed.mockRestore(), vi.unstubAllEnvs()]);
    const bank = openBank(db());
    vi.stubEnv("SQL", "");
    const account = await bank.save(newAccount());
    expect(printed).not.toHaveBeenCalled();

    vi.stubEnv("SQL", "1");
    await bank.write(async ({ accounts, tx }) => {
      await accounts.save(account.update({ email: MARKER }).unwrap());
      await tx.execute(sql`select ${MARKER}::text`);
    });
    expect(printed.mock.calls.flat()).toEqual([
      "[sql] begin isolation level read committed",
      expect.stringMatching(/^\[sql\] update "accounts" set .*"email" = \$\d/),
      "[sql] select $1::text",
      "[sql] commit",
    ]);
    expect(printed.mock.calls.join()).not.toContain("marker");
  });
}
