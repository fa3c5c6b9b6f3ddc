import { InfrastructureError, VicanderError } from "@vicander/core";
import { clip } from "@vicander/core/internal";
import { isDrizzleWrapper } from "./drizzle-internals.js";

/** SQLSTATE classes whose messages name objects and limits. Values go in their `detail`, which is never read. */
const NAMES_ONLY = /^(08|0A|21|23|25|26|28|2B|3B|3D|3F|40|42|53|54|55|57)/;
const UNAVAILABLE = /^(08(?!P01)|28|3D000|53300|57P0|25P03|25P04)/;
const LOST_CODE = /^(CONNECT|QUEUE_TIMEOUT|CANCEL_UNANSWERED|E[A-Z]+$|EAI_)/;
/** node-postgres and PGlite give these no code. */
const LOST_MESSAGE =
  /^(Connection terminated|Client (has encountered|was closed)|timeout (exceeded|expired)|Cannot use a pool|PGlite is clos)/;
/** PGlite's and Kysely's. */
const CLOSED_MESSAGE = /^Transaction is (closed|already)/;

const PREPARED =
  " A prepared statement was lost or doubled, as happens behind a pooler in transaction mode. Pass `prepare: false` to the client.";
const MIGRATE = " If a migration is owed, run `vic migrate`.";
const HINTS: Readonly<Record<string, string>> = {
  "08P01":
    " The server or a pooler could not follow the client. A statement takes at most 65,535 values, and text holds no NUL. Behind a pooler in transaction mode, pass `prepare: false` and `max_pipeline: 1` to postgres(), and read the pooler's log.",
  "26000": PREPARED,
  "42P05": PREPARED,
  "42P01": MIGRATE,
  "42703": MIGRATE,
};

function textOf(error: unknown, key: string): string | undefined {
  const value: unknown = Reflect.get(Object(error), key);
  return typeof value === "string" ? value : undefined;
}

const isServerError = (error: unknown) =>
  textOf(error, "severity") !== undefined && /^[0-9A-Z]{5}$/.test(textOf(error, "code") ?? "");

export function transactionClosed(): InfrastructureError {
  return new InfrastructureError(
    "transaction_closed",
    "A transaction was used after it had ended. Await every call before returning.",
  );
}

export function transactionAborted(cause: unknown): InfrastructureError {
  return new InfrastructureError(
    "transaction_aborted",
    "A statement failed and its error was caught, so PostgreSQL rolled the work back. Let the error through, or run that statement in a nested transaction.",
    cause === undefined ? {} : { cause },
  );
}

export function lostWrite(): InfrastructureError {
  return new InfrastructureError(
    "transaction_aborted",
    "A statement ran at the same time as a nested command, handler or transaction that failed, and was rolled back with it, so nothing was stored. Await them one after the other.",
  );
}

export function noTransaction(reason: string): InfrastructureError {
  const fix =
    "Pass the `tx` of a running db.transaction(async (tx) => …), or foreignTransaction() on the connection that ran BEGIN.";
  return new InfrastructureError("no_transaction", `${reason} ${fix}`);
}

export function noDrizzleTransaction(): InfrastructureError {
  return new InfrastructureError(
    "no_transaction",
    "A drizzle query cannot run in a foreignTransaction(). Make the handler that runs it retryable, or use the `tx` of db.transaction(async (tx) => …).",
  );
}

function safeMessage(error: unknown, sqlState: string): string {
  const message = textOf(error, "message") ?? "";
  if (textOf(error, "routine") === "exec_stmt_raise") return "a function or trigger raised an exception";
  // A syntax error quotes the statement, which may hold a literal.
  if (NAMES_ONLY.test(sqlState) && sqlState !== "42601") return clip(message, 300);
  return message.replace(/[^\p{L} /-].*/su, "…");
}

function fromServer(error: unknown): InfrastructureError {
  const sqlState = textOf(error, "code") ?? "";
  const constraint = textOf(error, "constraint_name") ?? textOf(error, "constraint");
  const said = safeMessage(error, sqlState);
  // Code written for drizzle looks for the driver's error under `cause`. This stands in for it.
  const cause = Object.assign(
    new Error(said),
    { code: sqlState },
    constraint && { constraint, constraint_name: constraint },
  );
  const table = textOf(error, "table_name") ?? textOf(error, "table");
  const options = { details: { sqlState, ...(constraint && { constraint }), ...(table && { table }) }, cause };
  const summary = `${said} (SQLSTATE ${sqlState}).`;
  if (sqlState === "25P02") return transactionAborted(cause);
  // PgBouncer gives 08P01 to all its own failures, such as having no server. Only PostgreSQL names a routine.
  if (UNAVAILABLE.test(sqlState) || (sqlState === "08P01" && !textOf(error, "routine"))) {
    return new InfrastructureError("database_unavailable", `The database is unavailable: ${summary}`, options);
  }
  if (sqlState === "40001" || sqlState === "40P01") {
    return new InfrastructureError("transaction_conflict", `Two transactions clashed: ${summary} Try again.`, options);
  }
  const hint = HINTS[sqlState] ?? "";
  return new InfrastructureError("database_error", `The database refused a statement: ${summary}${hint}`, options);
}

/** What a driver, or drizzle, rejected with, as an error that holds neither SQL nor values. */
export function databaseError(thrown: unknown): VicanderError {
  const error = isDrizzleWrapper(thrown) ? thrown.cause : thrown;
  if (error instanceof VicanderError) return error;
  if (isServerError(error)) return fromServer(error);
  const code = textOf(error, "code");
  const message = textOf(error, "message") ?? "";
  if (code === "UNSAFE_TRANSACTION" || CLOSED_MESSAGE.test(message)) return transactionClosed();
  const lost = LOST_CODE.test(code ?? "") ? code : LOST_MESSAGE.test(message) ? message : undefined;
  if (lost) {
    const advice = "Check that it is running, and that the connection settings are right.";
    return new InfrastructureError("database_unavailable", `The database is unavailable (${lost}). ${advice}`);
  }
  // Errors about logging in and TLS are worth reading. One about a parameter may quote it.
  const said = message.replace(/["'].*/s, "…");
  return new InfrastructureError("database_error", `The database driver failed: ${code ?? clip(said, 200)}`);
}

/** For what the user's code threw: only errors that plainly come from a database are replaced. */
export function withoutSql(thrown: unknown): unknown {
  const fromPostgresJs = thrown instanceof Error && "query" in thrown && "parameters" in thrown && "args" in thrown;
  return isDrizzleWrapper(thrown) || isServerError(thrown) || fromPostgresJs ? databaseError(thrown) : thrown;
}
