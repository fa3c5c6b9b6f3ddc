import type { Database } from "@vicander/postgres";
import { openEmbedded } from "@vicander/postgres/embedded";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";

export interface OpenDatabase {
  readonly db: Database;
  close(): Promise<void>;
}

export async function openDatabase(url: string | undefined, folder: string): Promise<OpenDatabase> {
  if (!url) return openEmbedded({ folder });
  const client = postgres(url);
  return { db: drizzle(client), close: () => client.end({ timeout: 5 }) };
}
