import { type Connector, ignore, logStatement } from "./connection.js";
import { databaseError, transactionAborted } from "./database-errors.js";
import type { OpenTransaction } from "./open-transaction.js";
import { commitLost } from "./pool/pool-errors.js";
import type { WatchedLease } from "./pool/watched-lease.js";
import { hasCommitted } from "./pool/witness.js";

const COMMIT = { text: "commit", final: true };

/** Resolves only if the work is stored, and releases the connection either way. */
export async function commit(
  connector: Connector,
  watched: WatchedLease,
  transaction: OpenTransaction,
  readOnly: boolean,
): Promise<void> {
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
  try {
    const committing = watched.send(COMMIT, () => lease.commit());
    if (lease.follow) for (const sender of transaction.followers) sender(follow);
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
    if (stored) return;
    throw commitLost(error, stored === undefined);
  }
  const release = () => watched.release(true);
  if (following.length === 0) release();
  else watched.send(COMMIT, () => Promise.allSettled(following)).then(release, ignore);
  if (!committed) throw transactionAborted(transaction.failure);
}
