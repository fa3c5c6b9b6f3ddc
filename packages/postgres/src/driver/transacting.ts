import { InfrastructureError } from "@vicander/core";
import type { TransactionOptions } from "@vicander/core/internal";
import { untilAborted } from "@vicander/runtime";
import { type Connection, type Connector, ignore, type Lease } from "./connection.js";
import { databaseError, transactionAborted, withoutSql } from "./database-errors.js";
import type { SqlTransaction } from "./driver.js";
import { OpenTransaction, type TransactionContext } from "./open-transaction.js";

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
async function rollBack(context: TransactionContext, lease: Lease, transaction: OpenTransaction): Promise<void> {
  transaction.end("abandoned");
  const { busy } = transaction;
  try {
    if (busy) await Promise.all([lease.interrupt().catch(ignore), busy]);
    if (transaction.begun) {
      context.log("rollback");
      await lease.rollback();
    }
    lease.release(true);
  } catch {
    lease.release(false);
  }
}

function sendFollowers(context: TransactionContext, { follow }: Lease, { followers }: OpenTransaction): void {
  for (const sender of follow ? followers : []) {
    sender(async (text, parameters) => {
      context.log(text);
      return follow?.({ text, parameters, prepare: true });
    });
  }
}

async function commit(context: TransactionContext, lease: Lease, transaction: OpenTransaction): Promise<void> {
  context.log("commit");
  let committed: boolean;
  try {
    const committing = lease.commit();
    sendFollowers(context, lease, transaction);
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
  context: TransactionContext,
  connector: Connector,
  { readOnly, signal }: TransactionOptions,
  work: Work<T>,
): Promise<T> {
  const lease = await acquire(connector, signal);
  const transaction = new OpenTransaction(context, lease, { lease, mode: readOnly ? READING : WRITING });
  let result: T;
  try {
    result = await untilAborted(work(transaction), signal);
    transaction.end("closed");
    const { busy } = transaction;
    if (busy) await untilAborted(busy, signal);
    signal?.throwIfAborted();
    transaction.checkBegun();
    transaction.savepoints.check();
  } catch (error) {
    await untilAborted(rollBack(context, lease, transaction), signal).catch(ignore);
    throw withoutSql(error);
  }
  // From here on the signal is ignored: the caller must learn whether it committed.
  if (transaction.begun) await commit(context, lease, transaction);
  else lease.release(true);
  transaction.runCallbacks();
  return result;
}

export function noTransaction(reason: string): InfrastructureError {
  return new InfrastructureError(
    "no_transaction",
    `${reason} Pass the \`tx\` of a running db.transaction(async (tx) => …).`,
  );
}

/** Runs `work` under a savepoint of the user's own transaction. */
export async function transactWithin<T>(
  context: TransactionContext,
  connection: Connection,
  work: Work<T>,
): Promise<T> {
  const transaction = new OpenTransaction(context, connection);
  let started = false;
  let result: T;
  try {
    result = await transaction.savepoint(async () => {
      started = true;
      const value = await work(transaction);
      transaction.savepoints.check();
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
