import { randomBytes } from "node:crypto";
import { definitionError } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import { driverOf, refuseReentry } from "@vicander/postgres/internal";
import { missing } from "./optional-peer.js";
import { serverClient } from "./server-client.js";

export interface EmptyDatabase {
  readonly db: Database;
  readonly url: string | undefined;
  close(): Promise<void>;
}

export type Casing = "snake_case" | "camelCase";

export async function inProcess(config: { casing?: Casing }): Promise<EmptyDatabase> {
  const purpose = "when there is neither a url nor DATABASE_URL";
  const { drizzle } = await import("drizzle-orm/pglite").catch(missing("@electric-sql/pglite", purpose));
  const db = drizzle(config);
  refuseReentry(db.$client);
  return { db, url: undefined, close: () => db.$client.close() };
}

export async function onServer(serverUrl: string, config: { casing?: Casing }): Promise<EmptyDatabase> {
  const url = URL.canParse(serverUrl) ? new URL(serverUrl) : undefined;
  if (!url || !["postgres:", "postgresql:"].includes(url.protocol)) {
    throw definitionError("testDatabase(): the url, or DATABASE_URL, must look like postgres://user@host:5432/name.");
  }
  const name = `vicander_test_${randomBytes(8).toString("hex")}`;
  url.pathname = name;
  // Left in the query string, these would lead back to the database that the URL names.
  for (const parameter of ["database", "dbname", "db"]) url.searchParams.delete(parameter);

  const administer = async (statement: string) => {
    const { db, close } = await serverClient(serverUrl);
    await driverOf(db).direct.script(statement).finally(close);
  };
  await administer(`create database ${name}`);
  const client = await serverClient(url.href, config);
  return {
    db: client.db,
    url: url.href,
    async close() {
      await client.close();
      await administer(`drop database if exists ${name} with (force)`);
    },
  };
}
