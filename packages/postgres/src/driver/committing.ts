import { type Connector, ignore, logStatement } from "./connection.js";
import { databaseError, transactionAborted } from "./database-errors.js";
import type { OpenTransaction } from "./open-transaction.js";
import { commitLost } from "./pool/pool-errors.js";
import type { WatchedLease } from "./pool/watched-lease.js";
import { hasCommitted } from "./pool/witness.js";
import type { Begun } from "./series.js";

const COMMIT = { text: "commit", final: true };

/**
 * Resolves only if the work is stored. It releases the connection either way, unless it resolves with the transaction
 * that `beginNext` has begun there.
 */
export async function commit(
  connector: Connector,
  watched: WatchedLease,
  transaction: OpenTransaction,
  readOnly: boolean,
  beginNext: () => Begun | undefined,
): Promise<Begun | undefined> {
  const { lease } = watched;
  const following: Promise<unknown>[] = [];
  const follow = async (text: string, parameters: readonly string[]) => {
    logStatement(text);
    const sent = lease.follow?.(text, parameters);
    if (sent) following.push(sent);
    return sent;
  };
  logStatement("commit");
  let committed: boolean;
  let next: Begun | undefined;
  try {
    const committing = watched.send(COMMIT, () => lease.commit());
    if (lease.follow) for (const sender of transaction.followers) sender(follow);
    next = beginNext();
    committed = await committing;
  } catch (thrown) {
    const error = databaseError(thrown);
    const refused = error.code !== "database_unavailable" && error.details.sqlState !== undefined;
    if (refused || error.code === "transaction_aborted") {
      watched.release(false);
      throw error.code === "transaction_aborted" ? transactionAborted(transaction.failure) : error;
    }
    watched.abandon(undefined);
    if (readOnly) throw commitLost(error, false);
    const stored =
      transaction.mark === undefined ? undefined : await hasCommitted(connector, watched, transaction.mark);
    if (stored) return undefined;
    throw commitLost(error, stored === undefined);
  }
  if (next && committed) return next;
  const release = () => watched.release(!next);
  if (following.length === 0) release();
  else watched.send(COMMIT, () => Promise.allSettled(following)).then(release, ignore);
  if (!committed) throw transactionAborted(transaction.failure);
  return undefined;
}
