import { fileURLToPath } from "node:url";
import { createApp, provide } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { openEmbedded } from "@vicander/postgres/embedded";
import { Orders } from "./order.js";
import { Mailer, SendConfirmation } from "./send-confirmation.js";

export const tables = [table("orders", Orders)];
export const migrations = fileURLToPath(new URL("../migrations", import.meta.url));

const dataFolder = fileURLToPath(new URL("../.data", import.meta.url));
const print = (text: string): unknown => console.log(text);

export async function openShop({ folder = dataFolder, send = print } = {}) {
  // For a PostgreSQL server, use drizzle(process.env.DATABASE_URL) from "drizzle-orm/postgres-js" instead.
  const database = await openEmbedded({ folder });
  const { db } = database;
  const outbox = createOutbox({ db });
  const app = createApp({
    store: postgresStore(db, { tables, outbox }),
    adapters: [provide(Mailer, () => ({ send }))],
    handlers: [SendConfirmation],
  });
  return { db, app, outbox, close: () => database.close() };
}
