import { command } from "@vicander/application";
import type { Database } from "@vicander/postgres";
import { expect, it } from "vitest";
import { accounts, newAccount, openBank, uses, type Writing, writing } from "../fixtures/bank.js";
import { failureOf, gate } from "../fixtures/drivers.js";

/** A command that does `beside` while a nested command, whose failure it catches, is half done. */
function overlapping(beside: (uses: Writing) => PromiseLike<unknown>, { innerFails = true } = {}) {
  const [inside, done] = [gate(), gate()];
  const inner = writing(async ({ accounts }) => {
    await accounts.save(newAccount());
    inside.open();
    await done.opened;
    if (innerFails) throw new Error("no");
  });
  return command("Overlap", {
    description: "Does two things at once",
    input: {},
    uses: { ...uses, inner },
    async execute(_, bound) {
      const other = inside.opened.then(() => beside(bound)).finally(done.open);
      await Promise.all([failureOf(bound.inner({})), other]);
      return "done";
    },
  });
}

const lostWrite = { code: "transaction_aborted", message: expect.stringContaining("one after the other") };
const insert = ({ tx }: Writing) => tx.insert(accounts).values({ ...newAccount() });

export function savepoints(db: () => Database) {
  it("fails a command whose adapter's write was rolled back with a nested command", async () => {
    const { app } = openBank(db());
    await expect(app.run(overlapping(insert), {})).rejects.toMatchObject(lostWrite);
    const joined = await db().transaction((tx) => failureOf(app.within(tx).run(overlapping(insert), {})));
    expect(joined).toMatchObject(lostWrite);
  });

  it("fails a command whose save was rolled back with an adapter's nested transaction", async () => {
    const run = openBank(db()).write(async ({ accounts, tx }) => {
      const saved = gate();
      const failing = failureOf(tx.transaction((inner) => saved.opened.then(() => inner.rollback())));
      await accounts.count();
      await accounts.save(newAccount()).finally(saved.open);
      await failing;
    });
    await expect(run).rejects.toMatchObject(lostWrite);
  });

  it("allows a read beside a nested command that fails, and a write beside one that succeeds", async () => {
    const { app } = openBank(db());
    const read = ({ tx }: Writing) => tx.select({ id: accounts.id }).from(accounts).limit(1);
    expect(await app.run(overlapping(read), {})).toBe("done");
    expect(await app.run(overlapping(insert, { innerFails: false }), {})).toBe("done");
  });
}
