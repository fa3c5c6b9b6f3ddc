import type { Database } from "@vicander/postgres";
import { driverOf } from "@vicander/postgres/internal";
import type { DrizzleConfig } from "drizzle-orm";
import { missing } from "./optional-peer.js";

export interface ServerClient {
  readonly db: Database;
  /** It does not wait for running statements. */
  close(): Promise<void>;
}

const ignore = () => {};

async function postgresJs(url: string, config: DrizzleConfig): Promise<ServerClient> {
  const { default: postgres } = await import("postgres").catch(missing("postgres", 'or "pg" to reach a server'));
  const { drizzle } = await import("drizzle-orm/postgres-js");
  const client = postgres(url, { onnotice: ignore });
  const db = drizzle(client, config);
  // This refuses a release that is too old.
  driverOf(db);
  return { db, close: () => client.end({ timeout: 0 }) };
}

async function nodePostgres(url: string, config: DrizzleConfig): Promise<ServerClient> {
  const { drizzle } = await import("drizzle-orm/node-postgres");
  const db = drizzle(url, config);
  // Dropping the database ends its connections, and an error that nobody hears would end the process.
  const pool = db.$client.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return { db, close: async () => void pool.end().catch(ignore) };
}

/** On postgres.js, or on node-postgres in a project that has no usable postgres.js. */
export function serverClient(url: string, config: DrizzleConfig = {}): Promise<ServerClient> {
  return postgresJs(url, config).catch((refusal) => nodePostgres(url, config).catch(() => Promise.reject(refusal)));
}
