import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import pg from "pg";
import postgres from "postgres";
import { describe, expect, it } from "vitest";
import { rowsOf } from "../fixtures/bank.js";
import { failureOf, sharedDatabase } from "../fixtures/drivers.js";
import type { Values } from "./connection.js";
import { type NativeSession, sessionOf } from "./drizzle-internals.js";
import { transactWithin } from "./transacting.js";

type Query = (text: string, values: Values) => Promise<unknown[]>;

const owners = {
  async pg(url: string, work: (query: Query) => Promise<void>) {
    const client = new pg.Client(url);
    await client.connect();
    await client.query("begin");
    await work(async (text, values) => (await client.query(text, [...values])).rows)
      .then(() => client.query("commit"))
      .finally(() => client.end());
  },
  async "sql.begin"(url: string, work: (query: Query) => Promise<void>) {
    await using client = postgres(url);
    await client.begin((tx) => work((text, values) => tx.unsafe(text, [...values])));
  },
};

describe.runIf(available.postgres).each(Object.entries(owners))("a bare function of %s", (name, own) => {
  const database = sharedDatabase({ holding: [] });

  it("is a transaction with savepoints, which commits or not with its owner's", async () => {
    await database.db.execute(sql`create table marks (mark text)`);
    const mark = (query: Query, value: string) =>
      transactWithin(sessionOf(database.db) as NativeSession, { query }, async (transaction) => {
        const insert = (text: string) => transaction.query("insert into marks values ($1::text)", [text]);
        await insert(value);
        await failureOf(transaction.savepoint(() => insert("undone").then(() => Promise.reject(new Error("no")))));
        expect(() => transaction.handle).toThrow("needs a drizzle transaction");
      });
    await own(database.url, (query) => mark(query, name));
    const failing = own(database.url, (query) => mark(query, "lost").then(() => Promise.reject(new Error("late"))));
    await expect(failing).rejects.toThrow("late");
    expect(await rowsOf(database.db, sql`select mark from marks`)).toEqual([{ mark: name }]);
  });
});
