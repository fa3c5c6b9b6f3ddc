import { available, freePort } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { newAccount, writing } from "../fixtures/bank.js";
import { bankOn, failureOf, proxyTo, serverDrivers, sharedDatabase } from "../fixtures/drivers.js";

describe.runIf(available.postgres).each(serverDrivers)("a COMMIT with no answer, on $name", (client) => {
  const database = sharedDatabase();
  async function setUp(options = {}) {
    const proxy = await proxyTo(database.url);
    const bank = bankOn(client, proxy.url, options);
    await bank.save(newAccount());
    return { proxy, bank, account: newAccount().deposit() };
  }

  it("succeeds if the server says that it committed", async () => {
    const { proxy, bank, account } = await setUp();
    const [, saved] = await Promise.all([proxy.cutAfterCommit(), bank.save(account)]);
    expect([saved, await bank.find(account), await bank.eventCount(account)]).toMatchObject([
      { version: 1 },
      { version: 1 },
      1,
    ]);
  });

  it.each([false, true])("fails for certain if it never arrived (silently: %s)", async (silently) => {
    const { proxy, bank, account } = await setUp();
    void proxy.cutAfterCommit({ forward: false, silently });
    const save = writing(({ accounts }) => accounts.save(account));
    const error = await failureOf(bank.app.run(save, {}, { "~limits": { patienceMs: 200 } }));
    expect(error).toMatchObject({
      code: "database_unavailable",
      message: expect.stringContaining("nothing was stored"),
    });
    expect([error.details.commitUnknown, await bank.find(account)]).toEqual([undefined, undefined]);
  });

  it("is unknown if the server cannot be asked", async () => {
    const { proxy, bank, account } = await setUp();
    const cut = proxy.cutAfterCommit();
    const error = await failureOf(
      bank.write(async ({ accounts }) => {
        await accounts.save(account);
        proxy.moveTo(`postgres://127.0.0.1:${await freePort()}`);
      }),
    );
    await cut;
    expect(error).toMatchObject({ code: "database_unavailable", details: { commitUnknown: true } });
  });

  it("is treated alike when the client's own query_timeout ends the wait", async () => {
    const { proxy, bank, account } = await setUp({ queryTimeoutMs: 1000 });
    void proxy.cutAfterCommit({ silently: true });
    expect(await bank.save(account)).toMatchObject({ version: 1 });
    void proxy.cutAfterCommit({ silently: true });
    const byAdapter = bank.write(({ tx }) => tx.execute(sql`update accounts set owner = 'x' where id = ${account.id}`));
    await expect(byAdapter).rejects.toMatchObject({ code: "database_unavailable", details: { commitUnknown: true } });
  });
});
