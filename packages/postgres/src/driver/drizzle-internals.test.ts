import { PGlite } from "@electric-sql/pglite";
import { DrizzleQueryError, sql } from "drizzle-orm";
import { drizzle as onNodePostgres } from "drizzle-orm/node-postgres";
import { pgTable, text } from "drizzle-orm/pg-core";
import { drizzle as onPglite } from "drizzle-orm/pglite";
import { drizzle as onPostgresJs } from "drizzle-orm/postgres-js";
import pg from "pg";
import postgres from "postgres";
import { describe, expect, it } from "vitest";
import type { Database } from "./driver.js";
import {
  casingOf,
  databaseHandle,
  isDrizzleWrapper,
  kindOf,
  type NativeSession,
  sessionOf,
  transactionHandle,
} from "./drizzle-internals.js";

const notes = pgTable("notes", { bodyText: text() });
const config = { schema: { notes }, casing: "snake_case" } as const;

// None of these clients ever connects or starts.
describe.each([
  ["PostgresJsSession", onPostgresJs(postgres(), config)],
  ["NodePgSession", onNodePostgres(new pg.Pool(), config)],
  ["PgliteSession", onPglite(Object.create(PGlite.prototype) as PGlite, config)],
])("what is read from drizzle's %s, which drizzle-internals.ts must follow if this fails", (kind, db) => {
  const session = sessionOf(db) as NativeSession;

  it("has its name, client, schema and casing", () => {
    expect(kindOf(session)).toBe(kind);
    expect(session.client).toBe(db.$client);
    expect(Object.keys(session.schema?.schema ?? {})).toEqual(["notes"]);
    expect(casingOf(db as Database).getColumnCasing(notes.bodyText)).toBe("body_text");
  });

  it.each([databaseHandle, transactionHandle])("sends all of a $name by its route, and tells reads", async (make) => {
    const sent: [string, boolean][] = [];
    const handle = make(session, {
      run: async ({ text, onlyReads }) => (sent.push([text, onlyReads === true]) && []) as never,
      transaction: async () => "routed" as never,
    });
    await handle.select().from(notes);
    for (const lock of ["update", "no key update", "share", "key share"] as const) {
      await handle.select().from(notes).for(lock);
    }
    await handle.insert(notes).values({});
    await handle.execute(sql`select write()`);
    await (handle as typeof db).query.notes.findMany();
    expect(sent[0]).toEqual(['select "body_text" from "notes"', true]);
    expect(sent.slice(1).map(([, onlyReads]) => onlyReads)).toEqual(Array(7).fill(false));
    expect(await handle.transaction(async () => "own")).toBe("routed");
  });

  it("runs a statement on the route's client", async () => {
    const refuse = () => {
      throw new Error("the route's client");
    };
    const client = { query: refuse, unsafe: refuse };
    const handle = databaseHandle(session, { run: (_, execute) => execute(client), transaction: refuse });
    const error = await handle.execute(sql`select 1`).catch((thrown) => thrown);
    expect([isDrizzleWrapper(error), error.cause.message]).toEqual([true, "the route's client"]);
    expect(error).toBeInstanceOf(DrizzleQueryError);
  });
});
