import assert from "node:assert/strict";
import { migrate } from "@vicander/postgres";
import { drizzle } from "drizzle-orm/node-postgres";
import { drizzle as postgresJs } from "drizzle-orm/postgres-js";
import { openShop } from "./shop.js";
import { visit } from "./visit.js";

async function main(url = process.env.DATABASE_URL ?? "") {
  assert.throws(() => openShop(postgresJs(url)), /older than 4\.3/);
  const db = drizzle(url);
  await migrate(db, { folder: "migrations" });
  await visit(db, "Node");
  await db.$client.end();
}

main();
