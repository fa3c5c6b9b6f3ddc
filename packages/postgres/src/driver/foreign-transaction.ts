import type { ForeignTransaction } from "@vicander/core";
import { definitionError } from "@vicander/core/internal";
import type { TransactionSql } from "postgres";
import { COMMENT_OR_QUOTED, withoutComments } from "../migrations/sql-text.js";
import { type Connection, logStatement } from "./connection.js";
import { databaseError, noTransaction } from "./database-errors.js";
import { inTurn } from "./holding.js";
import { adopt } from "./postgres-js.js";

/** Runs one statement, whose `$1`, `$2`… are `values`, and gives its rows as objects keyed by column. */
export type ForeignQuery = (
  text: string,
  values: (string | null)[],
) => PromiseLike<readonly unknown[] | { readonly rows: readonly unknown[] }>;

const TOKEN = new RegExp(`${COMMENT_OR_QUOTED.source}|;`, "gi");
/** The same throughout one transaction, and for no other. */
const IDENTITY = "select pg_backend_pid() || ' ' || extract(epoch from now()) as identity";

/** Many clients take only one statement at a time. */
function statementsIn(script: string): string[] {
  const marked = script.replace(TOKEN, (token) => (token === ";" ? "\0" : token));
  return marked.split("\0").filter((statement) => withoutComments(statement).trim() !== "");
}

function throughFunction(send: ForeignQuery): Connection {
  async function query(text: string, values: readonly (string | null)[]): Promise<unknown[]> {
    const result: unknown = await send(text, [...values]);
    const rows = Array.isArray(result) ? result : Object(result).rows;
    // Some clients give nothing for a statement that has no rows, such as SAVEPOINT.
    return Array.isArray(rows) ? rows : [];
  }
  return {
    query,
    async script(text) {
      for (const statement of statementsIn(text)) await query(statement, []);
    },
  };
}

function throughPostgresJs(sql: TransactionSql): Connection {
  // drizzle cannot use a client whose serializers it has not set.
  const { client: _notForDrizzle, savepoint, ...connection } = adopt(sql);
  // A reserved connection has no savepoint(), and needs none.
  return savepoint && typeof sql.savepoint === "function" ? { ...connection, savepoint } : connection;
}

/**
 * Stands for a running transaction of another client, in `outbox.publish()` and `app.within()`. It takes a function
 * that runs a statement there, or the `tx` of postgres.js's `sql.begin()`.
 *
 * @example
 * await outbox.publish(foreignTransaction((text, values) => client.query(text, values)), [placed]);
 */
export function foreignTransaction(query: ForeignQuery | { unsafe: unknown; typed: unknown }): ForeignTransaction {
  if (typeof query !== "function") {
    throw definitionError(
      "foreignTransaction() takes a function that runs a statement, such as (text, values) => client.query(text, values).",
    );
  }
  // The parameter's type does not name postgres.js, which need not be installed.
  const connect = () =>
    "unsafe" in query ? throughPostgresJs(query as unknown as TransactionSql) : throughFunction(query as ForeignQuery);
  return Object.freeze({ "~foreign": connect });
}

export const isForeign = (given: unknown): given is ForeignTransaction => "~foreign" in Object(given);

async function identify(connection: Connection): Promise<string> {
  logStatement(IDENTITY);
  const [row] = await connection.query(IDENTITY, [], false).catch((thrown) => {
    const error = databaseError(thrown);
    throw error.code === "transaction_closed" ? noTransaction("The transaction has already ended.") : error;
  });
  const { identity } = Object(row);
  if (typeof identity === "string") return identity;
  throw definitionError(
    "The function given to foreignTransaction() must return the statement's rows as objects, in a list or as { rows }.",
  );
}

const joinedNow = new Map<string, { callers: number }>();

/**
 * Savepoints that overlap would undo each other's work, so callers in one transaction take turns. Each may have wrapped
 * it anew, and so only the server can tell that it is the same.
 */
export async function inForeignTurn<T>(
  given: ForeignTransaction,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  // Only foreignTransaction() makes one.
  const connection = given["~foreign"]() as Connection;
  const identity = await identify(connection);
  const shared = joinedNow.get(identity) ?? { callers: 0 };
  joinedNow.set(identity, shared);
  shared.callers++;
  try {
    return await inTurn(shared, () => work(connection));
  } finally {
    if (--shared.callers === 0) joinedNow.delete(identity);
  }
}
