import { migrate } from "@vicander/postgres";
import { openEmbedded } from "@vicander/postgres/embedded";
import { drizzle as nodePostgres } from "drizzle-orm/node-postgres";
import { drizzle as postgresJs } from "drizzle-orm/postgres-js";
import { visit } from "./visit.js";

const url = process.env.DATABASE_URL ?? "";
for (const [city, db] of Object.entries({ Cork: nodePostgres(url), Oslo: postgresJs(url) })) {
  await migrate(db, { folder: "migrations" });
  await visit(db, city);
  await db.$client.end();
}

const embedded = await openEmbedded({ folder: ".data" });
await migrate(embedded.db, { folder: "migrations" });
await visit(embedded.db, "Rome");
await embedded.close();
