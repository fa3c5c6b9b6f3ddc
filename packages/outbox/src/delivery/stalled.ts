import { hasCode } from "../errors.js";
import { declaredLimit } from "../storage/locks.js";
import { STALL_GRACE_MS } from "./queue.js";
import type { WorkerContext } from "./worker-context.js";

/**
 * Ends the transactions of workers that froze or died in the middle of a statement, which would keep their locks. The
 * server's own limit covers only the time between statements, and postgres.js waits for an answer within each one that
 * drizzle gives it. It never rejects.
 */
export async function endStalledDeliveries({ tables, host }: WorkerContext): Promise<void> {
  if (tables.driver.kind === "pglite") return;
  // Backends belong to the role that logged in, which a role taken with SET ROLE may neither see nor end. CASE keeps
  // pg_locks, which is costly to read, for the few statements that are old enough.
  const stalled = `from pg_stat_activity a where (select set_config('role', 'none', true)) is not null
    and datname = current_database() and usename = session_user and case
    when state = 'active' and query_start < now() - interval '${STALL_GRACE_MS} ms'
    then query_start < now() - ${declaredLimit(tables)} end`;
  const session = tables.direct(tables.upkeep);
  try {
    // A role that may not terminate is refused even if no row matches, so this looks first.
    if ((await session.query(`select pid ${stalled}`)).length === 0) return;
    const ended = await tables.read<{ pid: number }>(`select pid, pg_terminate_backend(pid) ${stalled}`, [], session);
    for (const { pid } of ended) host.telemetry.logger.warn({ pid }, "stalled delivery ended");
  } catch (err) {
    if (!hasCode(err, "database_unavailable")) host.telemetry.logger.warn({ err }, "stalled delivery not ended");
  }
}
