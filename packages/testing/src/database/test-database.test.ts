import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createApp } from "@vicander/application";
import { postgresStore, table } from "@vicander/postgres";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { bigint, pgEnum, pgTable } from "drizzle-orm/pg-core";
import postgres from "postgres";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Pay, Wallets } from "../fixtures/bank.js";
import { testDatabase } from "../postgres.js";

const wallets = table("wallets", Wallets, { schema: "bank" });

async function migrationsOf(statement: string) {
  const folder = await mkdtemp(join(tmpdir(), "migrations-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, "meta"));
  const entries = [{ idx: 0, version: "7", when: 1, tag: "0000_first", breakpoints: true }];
  await writeFile(join(folder, "meta/_journal.json"), JSON.stringify({ version: "7", dialect: "postgresql", entries }));
  await writeFile(join(folder, "0000_first.sql"), statement);
  return folder;
}

it("runs on PGlite without DATABASE_URL, with the framework's tables", async () => {
  vi.stubEnv("DATABASE_URL", "");
  onTestFinished(() => void vi.unstubAllEnvs());
  await using database = await testDatabase({ tables: [wallets], schema: "framework" });
  const app = createApp({ store: postgresStore(database.db, { tables: [wallets], schema: "framework" }) });
  for (const _ of [1, 2]) await app.run(Pay, { amount: "1" }, { idempotencyKey: "once" });
  expect([database.url, await database.db.$count(wallets)]).toEqual([undefined, 1]);
});

it.each<[object, string]>([
  [{ tabels: [] }, 'Did you mean "tables"?'],
  [{ tables: [], migrations: "migrations" }, "leave out tables"],
  [{ tables: [Wallets] }, "table("],
  [{ url: "mysql://root:secret@127.0.0.1/app" }, "must look like postgres://"],
])("refuses %o", async (options, message) => {
  await expect(testDatabase(options)).rejects.toThrow(message);
});

describe.runIf(available.postgres)("on a server", () => {
  it("keeps databases apart, and drops each even while a client is connected", async () => {
    const [one, other] = await Promise.all([testDatabase({ tables: [wallets] }), testDatabase({ tables: [wallets] })]);
    onTestFinished(other.close);
    await createApp({ store: postgresStore(one.db, { tables: [wallets] }) }).run(Pay, { amount: "1" });
    expect([await one.db.$count(wallets), await other.db.$count(wallets)]).toEqual([1, 0]);

    const client = postgres(one.url ?? "");
    onTestFinished(() => client.end({ timeout: 0 }));
    const name = (await client`select current_database() as name`)[0]?.name;
    await Promise.all([one.close(), one.close()]);
    expect(await other.db.$count(sql`pg_database`, sql`datname = ${name}`)).toBe(0);
  });

  it("creates the drizzle tables and enums among a module's exports", async () => {
    const level = pgEnum("level", ["low", "high"]);
    const notes = pgTable("notes", { riskLevel: level(), big: bigint({ mode: "bigint" }).default(2n ** 53n + 1n) });
    await using database = await testDatabase({ tables: { level, notes, other: 1 }, casing: "snake_case" });
    await database.db.execute(sql`insert into notes (risk_level) values ('low')`);
    expect(await database.db.select().from(notes)).toEqual([{ riskLevel: "low", big: 2n ** 53n + 1n }]);
  });

  it("runs a migrations folder", async () => {
    await using database = await testDatabase({
      migrations: await migrationsOf("create table notes as select 1 as n"),
    });
    expect(await database.db.$count(sql`notes`)).toBe(1);
  });

  it("leaves no database behind when a migration fails", async () => {
    const migrations = await migrationsOf("do $$ begin execute format('select from %I', current_database()); end $$");
    const { code, message } = await testDatabase({ migrations }).catch((error) => error);
    const [name] = /vicander_test_\w+/.exec(message) ?? [];
    await using observer = await testDatabase();
    expect([code, name]).toEqual(["migration_failed", expect.any(String)]);
    expect(await observer.db.$count(sql`pg_database`, sql`datname = ${name}`)).toBe(0);
  });
});
