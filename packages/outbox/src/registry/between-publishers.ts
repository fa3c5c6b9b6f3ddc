import { setTimeout as pause } from "node:timers/promises";
import { InfrastructureError } from "@vicander/core";
import type { SqlTransaction } from "@vicander/postgres/internal";
import { lockSubscriptions } from "../storage/locks.js";
import type { Tables } from "../storage/tables.js";

/** The longer waits pass `deadlock_timeout`, after which an autovacuum gives way. */
const WAITS_MS = [100, 100, 200, 200, 400, 800, 1500, 1500, 1500, 1500, 1500, 1500, 1500, 1500];
const LOCK_NOT_AVAILABLE = "55P03";

const isBlocked = (error: unknown) =>
  error instanceof InfrastructureError &&
  (error.details.sqlState === LOCK_NOT_AVAILABLE || error.code === "transaction_conflict");

/** Runs `work` with the subscriptions locked. Publishers queue behind that lock, so it waits in short turns. */
export async function betweenPublishers<T>(
  tables: Tables,
  work: (transaction: SqlTransaction) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  for (const waitMs of WAITS_MS) {
    try {
      return await tables.transaction(
        async (transaction) => {
          await transaction.script(`set local lock_timeout = ${waitMs}`);
          await lockSubscriptions(tables, transaction);
          return work(transaction);
        },
        { signal },
      );
    } catch (error) {
      if (!isBlocked(error)) throw error;
    }
    await pause(waitMs, undefined, { signal });
  }
  throw new InfrastructureError(
    "subscriptions_busy",
    "The handlers' subscriptions could not be changed, because a transaction that published events has stayed open. End it (see pg_stat_activity), and try again.",
  );
}
