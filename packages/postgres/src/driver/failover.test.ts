import { createApp } from "@vicander/application";
import { handler, type InfrastructureError, provide } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { type Database, postgresStore } from "@vicander/postgres";
import { testDatabase } from "@vicander/testing/postgres";
import { available, startFaultProxy, startPostgres, startStandby, waitFor } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { expect, it } from "vitest";
import { Deposited, newAccount, quiet, rowsOf, Sql, tables, writing } from "../fixtures/bank.js";
import { type ServerDriver, serverDrivers } from "../fixtures/drivers.js";

const WRITERS = 4;
const EACH_SIDE = 15;

/** Writers deposit 1, 2, 3… in an account each, and repeat a failed command under its key. */
async function load(client: ServerDriver, url: string) {
  const { db, end } = client.connect(url, { max: 6 });
  await db.execute(sql`create table seen (turn bigserial, account text, amount int)`);
  const Record = handler("record", {
    on: [Deposited],
    mode: "retryable",
    uses: { tx: Sql },
    async handle({ aggregateId, data }, { tx }) {
      await tx.execute(sql`insert into seen (account, amount) values (${aggregateId}, ${data.amount})`);
    },
  });
  const app = createApp({
    store: postgresStore(db, { tables, outbox: createOutbox({ db, leaseMs: 3000 }) }),
    adapters: [provide(Sql, (tx: Database) => tx)],
    handlers: [Record],
    logger: quiet,
  });
  await app.start();
  const failures: InfrastructureError[] = [];
  let writes = true;
  const writers = Array.from({ length: WRITERS }, () => ({ id: "", confirmed: 0 }));
  const running = writers.map(async (writer) => {
    const { id } = await app.run(
      writing(({ accounts }) => accounts.save(newAccount())),
      {},
    );
    writer.id = id;
    while (writes) {
      const amount = writer.confirmed + 1;
      const Deposit = writing(
        async ({ accounts }) => (await accounts.save((await accounts.get(id)).deposit(amount))).version,
      );
      const attempt = () => app.run(Deposit, {}, { idempotencyKey: `${id} ${amount}` });
      await waitFor("a deposit", () => attempt().catch((error) => void failures.push(error)));
      writer.confirmed = amount;
    }
  });
  return {
    sawReadOnly: () => failures.some(({ details }) => details.sqlState === "25006"),
    async progress() {
      const goals = writers.map(({ confirmed }) => confirmed + EACH_SIDE);
      await waitFor("more deposits", () => writers.every(({ confirmed }, index) => confirmed >= (goals[index] ?? 0)));
    },
    async audit() {
      writes = false;
      await Promise.all(running);
      const expected = writers.map(({ confirmed }) => Array.from({ length: confirmed }, (_, index) => index + 1));
      const seenBy = async ({ id }: { id: string }) =>
        (await rowsOf(db, sql`select amount from seen where account = ${id} order by turn`)).map(
          ({ amount }) => amount,
        );
      await expect.poll(() => Promise.all(writers.map(seenBy))).toEqual(expected);
      for (const { id, confirmed } of writers) {
        const balance = (confirmed * (confirmed + 1)) / 2;
        expect(await rowsOf(db, sql`select balance::int from accounts where id = ${id}`)).toEqual([{ balance }]);
      }
      expect(failures.filter(({ code }) => code !== "database_unavailable").map(String)).toEqual([]);
      expect((await app.health()).status).toBe("ok");
    },
    async close() {
      writes = false;
      await app.stop().finally(end);
    },
  };
}

it.runIf(available.initdb)(
  "goes on through a failover, and loses, doubles and reorders nothing",
  async () => {
    await using primary = await startPostgres();
    await using standby = await startStandby(primary);
    const nodes = [];
    for (const client of serverDrivers) {
      const database = await testDatabase({ tables, url: primary.url });
      const proxy = await startFaultProxy(database.url ?? "");
      nodes.push({ database, proxy, ...(await load(client, proxy.url)) });
    }
    try {
      await Promise.all(nodes.map(({ progress }) => progress()));
      await primary.stop("crash");
      // The address moves first, so that connections are made while the standby is still read-only.
      for (const { proxy } of nodes) proxy.moveTo(standby.url);
      for (const { sawReadOnly } of nodes) await waitFor("a write on the standby", sawReadOnly);
      await standby.promote();
      await Promise.all(nodes.map(({ progress, audit }) => progress().then(audit)));
    } finally {
      for (const { close, proxy, database } of nodes) {
        await close();
        await proxy[Symbol.asyncDispose]();
        // Its server is gone.
        await database.close().catch(() => {});
      }
    }
  },
  120_000,
);
