import { untilAborted } from "@vicander/runtime";
import { commit } from "./committing.js";
import { type Connection, ignore, logStatement } from "./connection.js";
import { databaseError, noTransaction, transactionAborted, withoutSql } from "./database-errors.js";
import type { BeginOptions, SqlTransaction } from "./driver.js";
import type { NativeSession } from "./drizzle-internals.js";
import { OpenTransaction, type Sender } from "./open-transaction.js";
import { Deadline } from "./pool/deadline.js";
import type { SharedPool } from "./pool/shared-pool.js";
import type { WatchedLease } from "./pool/watched-lease.js";
import { beginNext, takeBegun } from "./series.js";

type Work<T> = (transaction: SqlTransaction) => Promise<T>;

const WRITING = "isolation level read committed";
const READING = "isolation level repeatable read read only";
/** How long a cancelled statement, and the rollback after it, may take. */
const CANCEL_MS = 2000;

/** Leaves the connection outside any transaction, or else releases it as unfit. Never rejects. */
async function rollBack(watched: WatchedLease, transaction: OpenTransaction, begun: boolean, hurry: boolean) {
  transaction.end("abandoned");
  const { busy } = transaction.statements;
  const timer = busy || hurry ? setTimeout(() => watched.abandon(CANCEL_MS), CANCEL_MS) : undefined;
  try {
    if (busy) await Promise.all([watched.asked && watched.lease.interrupt().catch(ignore), busy]);
    if (!begun) return;
    logStatement("rollback");
    await watched.send({ text: "rollback" }, () => watched.lease.rollback());
  } catch {
    watched.abandon(undefined);
  } finally {
    clearTimeout(timer);
  }
}

export async function transact<T>(
  session: NativeSession,
  pool: SharedPool,
  options: BeginOptions,
  work: Work<T>,
): Promise<T> {
  const deadline = new Deadline(options, options.signal);
  const { signal } = deadline;
  try {
    const { series } = options;
    const begun = takeBegun(series);
    const watched = begun?.watched ?? (await pool.take(options, deadline, true));
    deadline.holder = watched;
    const { lease } = watched;
    const mode = options.readOnly ? READING : WRITING;
    let begin = "unsent" as "unsent" | "unconfirmed" | "done";
    const first: Sender = async ({ text, parameters, prepare = true }, execute) => {
      begin = "unconfirmed";
      const together = begun?.rows ?? (parameters && lease.beginWith?.(mode, text, parameters, prepare));
      const rows = await (together ?? lease.begin(mode));
      begin = "done";
      return together ? rows : execute();
    };
    const transaction: OpenTransaction = new OpenTransaction(session, lease, false, (statement, execute) => {
      // Unless BEGIN is known to have worked, a later statement might commit on its own.
      if (begin === "unconfirmed") throw transactionAborted(transaction.failure);
      if (begin === "unsent") logStatement(`begin ${mode}`);
      logStatement(statement.text);
      return watched.send(statement, begin === "done" ? execute : () => first(statement, execute));
    });
    let result: T;
    try {
      result = await untilAborted(work(transaction), signal);
      transaction.end("closed");
      const { busy } = transaction.statements;
      if (busy) await untilAborted(busy, signal);
      signal?.throwIfAborted();
      watched.throwIfAbandoned();
      if (begin === "unconfirmed") throw transactionAborted(transaction.failure);
      transaction.checkWhole();
    } catch (thrown) {
      const error = withoutSql(thrown);
      const explained = rollBack(
        watched,
        transaction,
        begin !== "unsent" || begun !== undefined,
        signal?.aborted === true,
      )
        .then(() => (options.readOnly ? error : watched.explain(error)))
        .finally(() => watched.release(true));
      throw await untilAborted(explained, signal).catch(() => error);
    }
    // From here on the caller's signal is ignored: it must learn whether it committed.
    if (begin === "unsent") watched.release(!begun);
    else {
      const follow = () => series && beginNext(series, pool, watched, mode);
      const next = await commit(pool.connector, watched, transaction, options.readOnly === true, follow);
      if (series) series.begun = next;
    }
    transaction.runCallbacks();
    return result;
  } finally {
    deadline.clear();
  }
}

/** Runs `work` under a savepoint of the user's own transaction. */
export async function transactWithin<T>(session: NativeSession, connection: Connection, work: Work<T>): Promise<T> {
  const transaction = new OpenTransaction(session, connection, true);
  let started = false;
  let result: T;
  try {
    result = await transaction.savepoint(async () => {
      started = true;
      const value = await work(transaction);
      transaction.checkWhole();
      await transaction.restoreTenant();
      return value;
    });
  } catch (thrown) {
    if (started) throw thrown;
    const error = databaseError(thrown);
    const outside = error.code === "transaction_closed" || error.details.sqlState === "25P01";
    throw outside ? noTransaction("The transaction has already ended, or never began.") : error;
  } finally {
    transaction.end("abandoned");
  }
  transaction.runCallbacks();
  return result;
}
