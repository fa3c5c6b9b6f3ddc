import type { PGliteInterface } from "@electric-sql/pglite";
import { definitionError } from "@vicander/core/internal";
import type { Pool } from "pg";
import type { Sql } from "postgres";
import type { Connector } from "./connection.js";
import { kindOf, type NativeSession } from "./drizzle-internals.js";
import { nodePostgresConnector } from "./node-postgres.js";
import { pgliteConnector } from "./pglite.js";
import { SharedPool } from "./pool/shared-pool.js";
import { postgresJsConnector } from "./postgres-js.js";

const pools = new WeakMap<object, SharedPool>();

export function unsupportedDatabase(db: unknown): Error {
  const given = kindOf(db) ?? (db === undefined || db === null ? String(db) : "something that drizzle() did not make");
  return definitionError(
    `Expected a drizzle database on postgres.js, node-postgres or PGlite, and got ${given}. Pass the result of drizzle() from "drizzle-orm/postgres-js", "drizzle-orm/node-postgres" or "drizzle-orm/pglite".`,
  );
}

// Each cast follows from the kind of session that holds the client.
function createConnector(db: unknown, session: NativeSession): Connector {
  const { client } = session;
  switch (kindOf(session)) {
    case "PostgresJsSession":
      if ("batch" in client && "reserve" in client && "stats" in client) return postgresJsConnector(client as Sql);
      throw definitionError(
        "This postgres.js client is older than 4.3, which can commit half a transaction after a lost connection, or is a reserved connection. Install postgres@^4.3 and pass the pool.",
      );
    case "NodePgSession":
      if ("totalCount" in client) return nodePostgresConnector(client as Pool);
      throw definitionError(
        "A single node-postgres Client would mix the statements of concurrent transactions. Give drizzle() a Pool: new Pool({ max: 1 }) also uses one connection.",
      );
    case "PgliteSession":
      return pgliteConnector(client as PGliteInterface);
    default:
      throw unsupportedDatabase(db);
  }
}

/** One for each client, however many drizzle databases are made on it. */
export function poolOf(db: unknown, session: NativeSession): SharedPool {
  const pool = pools.get(session.client) ?? new SharedPool(createConnector(db, session));
  pools.set(session.client, pool);
  return pool;
}
