import { randomBytes } from "node:crypto";
import postgres from "postgres";

export interface ThrowawayDatabase extends AsyncDisposable {
  readonly url: string;
}

/** An empty database on the test run's server, dropped on disposal even if clients are still connected. */
export async function throwawayDatabase(serverUrl = process.env.DATABASE_URL): Promise<ThrowawayDatabase> {
  if (!serverUrl) throw new Error("No PostgreSQL server. Guard this suite with `describe.runIf(available.postgres)`.");
  const name = `vicander_test_${randomBytes(6).toString("hex")}`;
  const administer = async (statement: string) => {
    const sql = postgres(serverUrl, { max: 1 });
    await sql.unsafe(statement).finally(() => sql.end());
  };
  await administer(`create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, [Symbol.asyncDispose]: () => administer(`drop database ${name} with (force)`) };
}
