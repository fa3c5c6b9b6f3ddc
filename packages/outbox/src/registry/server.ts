import { definitionError, type Host } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import { driverOf, type SqlSession } from "@vicander/postgres/internal";
import type { Tables } from "../storage/tables.js";

interface Server {
  readonly readCommitted: boolean;
  readonly utf8: boolean;
  readonly identity: string;
}

async function serverBehind(session: SqlSession): Promise<Server | undefined> {
  const [server] = await session.query<Server>(
    `select current_setting('transaction_isolation') = 'read committed' as "readCommitted",
       current_setting('server_encoding') = 'UTF8' as utf8,
       extract(epoch from pg_postmaster_start_time()) || current_database() as identity`,
  );
  return server;
}

/** Learns what the outbox's statements depend on, and refuses a store on another database, where no worker would look. */
export async function meetServer(tables: Tables, { transactor, telemetry }: Host<Database>): Promise<void> {
  const own = await serverBehind(tables.driver.direct);
  if (own) tables.server = own;
  for (const doubt of await tables.driver.doubts()) telemetry.logger.warn({ doubt }, "unsupported database");
  if (transactor === tables.driver) return;
  if ((await serverBehind(driverOf(transactor.direct.handle).direct))?.identity === own?.identity) return;
  throw definitionError(
    "The store and its outbox are on different databases, so events would never be delivered. Give postgresStore() and createOutbox() the same db.",
  );
}
