import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { describe, expect, it } from "vitest";
import { accounts, newAccount, openBank, rowsOf } from "../fixtures/bank.js";
import { sharedDatabase } from "../fixtures/drivers.js";

describe.runIf(available.postgres)("a client with postgres.camel", () => {
  const database = sharedDatabase();

  it("leaves the keys inside a table's JSON alone, and still transforms the user's other queries", async () => {
    await using client = postgres(database.url, { transform: postgres.camel });
    const db = drizzle(client, { schema: { accounts } });
    const bank = openBank(db);
    const notes = { snake_key: [{ inner_key: 1 }], camelKey: 2 };
    const saved = await bank.save(newAccount({ notes }));
    const read = [
      await bank.find(saved),
      ...(await db.select().from(accounts)),
      ...(await bank.write(({ tx }) => tx.select().from(accounts))),
      await db.query.accounts.findFirst(),
    ];
    expect(read.map((account) => account?.notes)).toEqual([notes, notes, notes, notes]);
    expect(await rowsOf(db, sql`select '{"a_b": 1}'::jsonb as own_value`)).toEqual([{ ownValue: { aB: 1 } }]);
    await bank.app.stop();
  });
});
