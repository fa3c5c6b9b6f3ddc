import { InfrastructureError } from "@vicander/core";
import type { TransactionOptions } from "@vicander/core/internal";
import { untilAborted } from "@vicander/runtime";
import { type Connection, type Connector, ignore, type Lease, logStatement } from "./connection.js";
import { databaseError, noTransaction, transactionAborted, withoutSql } from "./database-errors.js";
import type { SqlTransaction } from "./driver.js";
import type { NativeSession } from "./drizzle-internals.js";
import { OpenTransaction, type Sender } from "./open-transaction.js";

type Work<T> = (transaction: SqlTransaction) => Promise<T>;

const WRITING = "isolation level read committed";
const READING = "isolation level repeatable read read only";

async function acquire(connector: Connector, signal: AbortSignal | undefined): Promise<Lease> {
  signal?.throwIfAborted();
  const leasing = connector.lease(signal);
  try {
    return await untilAborted(leasing, signal);
  } catch (error) {
    leasing.then((late) => late.release(true), ignore);
    signal?.throwIfAborted();
    throw databaseError(error);
  }
}

/** Never rejects. */
async function rollBack(lease: Lease, transaction: OpenTransaction, begun: () => boolean): Promise<void> {
  transaction.end("abandoned");
  const { busy } = transaction.statements;
  try {
    if (busy) await Promise.all([lease.interrupt().catch(ignore), busy]);
    if (begun()) {
      logStatement("rollback");
      await lease.rollback();
    }
    lease.release(true);
  } catch {
    lease.release(false);
  }
}

async function commit(lease: Lease, transaction: OpenTransaction): Promise<void> {
  logStatement("commit");
  let committed: boolean;
  try {
    const committing = lease.commit();
    for (const sender of lease.follow ? transaction.followers : []) {
      sender(async (text, parameters) => {
        logStatement(text);
        return lease.follow?.(text, parameters);
      });
    }
    committed = await committing;
  } catch (thrown) {
    lease.release(false);
    const error = databaseError(thrown);
    if (error.code === "transaction_aborted") throw transactionAborted(transaction.failure);
    if (error.code !== "database_unavailable") throw error;
    throw new InfrastructureError(
      error.code,
      "The connection was lost before the commit was confirmed, so the work may or may not be stored. Check before repeating it, or use an idempotency key.",
      { details: { ...error.details, commitUnknown: true }, cause: error },
    );
  }
  lease.release(true);
  if (!committed) throw transactionAborted(transaction.failure);
}

export async function transact<T>(
  session: NativeSession,
  connector: Connector,
  { readOnly, signal }: TransactionOptions,
  work: Work<T>,
): Promise<T> {
  const lease = await acquire(connector, signal);
  const mode = readOnly ? READING : WRITING;
  let begin = "unsent" as "unsent" | "unconfirmed" | "done";
  const begun = () => begin !== "unsent";
  const first: Sender = async ({ text, parameters, prepare = true }, execute) => {
    begin = "unconfirmed";
    const together = parameters && lease.beginWith?.(mode, text, parameters, prepare);
    const rows = await (together ?? lease.begin(mode));
    begin = "done";
    return together ? rows : execute();
  };
  const transaction: OpenTransaction = new OpenTransaction(session, lease, false, (statement, execute) => {
    // Unless BEGIN is known to have worked, a later statement might commit on its own.
    if (begin === "unconfirmed") throw transactionAborted(transaction.failure);
    if (begin === "unsent") logStatement(`begin ${mode}`);
    logStatement(statement.text);
    return begin === "done" ? execute() : first(statement, execute);
  });
  let result: T;
  try {
    result = await untilAborted(work(transaction), signal);
    transaction.end("closed");
    const { busy } = transaction.statements;
    if (busy) await untilAborted(busy, signal);
    signal?.throwIfAborted();
    if (begin === "unconfirmed") throw transactionAborted(transaction.failure);
    transaction.checkWhole();
  } catch (error) {
    await untilAborted(rollBack(lease, transaction, begun), signal).catch(ignore);
    throw withoutSql(error);
  }
  // From here on the signal is ignored: the caller must learn whether it committed.
  if (begun()) await commit(lease, transaction);
  else lease.release(true);
  transaction.runCallbacks();
  return result;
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
      return value;
    });
  } catch (thrown) {
    if (started) throw thrown;
    const error = databaseError(thrown);
    const ended = error.code === "transaction_closed" || error.details.sqlState === "25P01";
    throw ended ? noTransaction("The transaction has already ended.") : error;
  } finally {
    transaction.end("abandoned");
  }
  transaction.runCallbacks();
  return result;
}
