import { ignore } from "./connection.js";
import type { Series } from "./driver.js";
import type { SharedPool } from "./pool/shared-pool.js";
import type { WatchedLease } from "./pool/watched-lease.js";

/** A transaction whose BEGIN and first statement are on their way. */
export interface Begun {
  readonly watched: WatchedLease;
  readonly rows: Promise<unknown[]>;
}

/** After this the connection goes back to its pool, which may want to replace it. */
const LONGEST_KEPT_MS = 1000;

/** Call it once COMMIT has been sent. It begins nothing while anyone else waits for a connection. */
export function beginNext(series: Series, pool: SharedPool, watched: WatchedLease, mode: string): Begun | undefined {
  const { lease, isTrusted, since } = watched;
  if (!lease.follow || !lease.beginWith || !isTrusted || pool.isContended) return undefined;
  const next = performance.now() - since < LONGEST_KEPT_MS ? series.next() : undefined;
  if (!next) return undefined;
  const rows = lease.beginWith(mode, next.text, next.parameters, true);
  // Nobody waits for it if the COMMIT fails.
  rows.catch(ignore);
  return { watched, rows };
}

export function takeBegun(series: Series | undefined): Begun | undefined {
  // Only `transact` sets it.
  const begun = series?.begun as Begun | undefined;
  if (series) series.begun = undefined;
  return begun;
}
