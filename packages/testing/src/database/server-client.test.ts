import { createApp } from "@vicander/application";
import { postgresStore, table } from "@vicander/postgres";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { Pay, Wallets } from "../fixtures/bank.js";
import { testDatabase } from "../postgres.js";
import { missing } from "./optional-peer.js";

// A client with none of the methods that 4.3 added.
vi.mock("postgres", () => ({
  default: () => Object.assign(() => {}, { options: { parsers: {}, serializers: {} }, unsafe() {} }),
}));

test.runIf(available.postgres)("with an old postgres.js it uses pg, and drops a database that is busy", async () => {
  const wallets = table("wallets", Wallets);
  const database = await testDatabase({ tables: [wallets] });
  await using observer = await testDatabase();
  await createApp({ store: postgresStore(database.db, { tables: [wallets] }) }).run(Pay, { amount: "1" });
  expect(await database.db.$count(wallets)).toBe(1);

  const held = await database.db.$client.connect();
  await database.close();
  held.release();
  const name = new URL(database.url).pathname.slice(1);
  expect(await observer.db.$count(sql`pg_database`, sql`datname = ${name}`)).toBe(0);
});

test.each(["ERR_MODULE_NOT_FOUND", "MODULE_NOT_FOUND"])("%s names the package to install", (code) => {
  expect(() => missing("drizzle-kit", "to create tables")({ code })).toThrow("npm install --save-dev drizzle-kit");
});
