// Questions about one connection, which only another can answer. Each opens its own, since the pool's are in doubt.
import { setTimeout as pause } from "node:timers/promises";
import { type Connector, ignore, type Values } from "../connection.js";
import { WatchedLease } from "./watched-lease.js";

const ANSWER_MS = 3000;
const POLL_MS = 25;
const SERVER_START = "(date_part('epoch', pg_postmaster_start_time()) * 1000)::int8";
const AGE = "$2::text::float8 * interval '1 millisecond'";

/** An expression that names the running transaction. A standby or a restarted server may give its number to another. */
export const TRANSACTION_MARK: string = `txid_current()::text || ' ' || ${SERVER_START}`;

// These are pg_current_xact_id and pg_xact_status by the names that servers before 13 also know.
// Recovery from a crash keeps the start time, and resets the statistics.
const OUTCOME = `select txid_status(split_part($1::text, ' ', 1)::int8) as status
  where split_part($1::text, ' ', 2)::int8 = ${SERVER_START}
    and coalesce(pg_stat_get_bgwriter_stat_reset_time() < clock_timestamp() - ${AGE}, true)`;
// A pooler announces process ids of its own making, so this connection's own, in $3, must be true.
const DIRECT = "pg_backend_pid() = $3::text::int4";
const BACKEND = "pg_stat_activity where pid = $1::text::int4 and pid <> pg_backend_pid()";
// The address may lead to any of several standbys, so only a primary's word counts that a connection is missing.
const FORGOTTEN = `select 1 where ${DIRECT} and case when exists (select from ${BACKEND})
  then exists (select from ${BACKEND} and (state like 'idle%' or wait_event = 'ClientRead') and state_change < clock_timestamp() - ${AGE})
  else not pg_is_in_recovery() end`;
const TERMINATE = `select pg_terminate_backend(pid) from ${BACKEND} and ${DIRECT} and xact_start is not null
  and usename = session_user and datname = current_database() and backend_start < clock_timestamp() - ${AGE}`;

type Ask = (text: string, parameters: Values) => Promise<unknown[]>;

/** Resolves to `undefined` if the server cannot be asked in time. */
async function inquire<T>(
  connector: Connector,
  work: (ask: Ask, ownPid: string) => Promise<T>,
): Promise<T | undefined> {
  const aside = await connector.aside?.(1).catch(ignore);
  const lease = await aside?.lease(AbortSignal.timeout(ANSWER_MS), true).catch(ignore);
  const watched = lease && new WatchedLease(lease, {});
  try {
    if (!watched) return undefined;
    const send = <R>(text: string, execute: () => Promise<R>) =>
      watched.send({ text, timeoutMs: ANSWER_MS, final: true }, execute);
    const ask: Ask = (text, parameters) => send(text, () => lease.query(text, parameters, false));
    await send("begin", () => lease.begin("isolation level read committed"));
    // Only the role that logged in may see and end its own backends.
    await ask("set local role none", []);
    const answer = await work(ask, String(lease.pid()));
    await send("rollback", () => lease.rollback());
    watched.release(true);
    return answer;
  } catch {
    return undefined;
  } finally {
    watched?.release(false);
    aside?.close();
  }
}

const ageOf = ({ since }: WatchedLease) => String(performance.now() - since);

export async function isForgotten(connector: Connector, { lease }: WatchedLease, ms: number): Promise<boolean> {
  const pid = lease.pid();
  if (pid === undefined) return false;
  return Boolean((await inquire(connector, (ask, own) => ask(FORGOTTEN, [String(pid), String(ms), own])))?.length);
}

/** Frees the locks of a connection whose end the server may never hear of. A COMMIT that is running is left to finish. */
export async function endOnServer(connector: Connector, watched: WatchedLease): Promise<void> {
  const pid = watched.lease.pid();
  const text = watched.final ? `${TERMINATE} and state like 'idle%'` : TERMINATE;
  if (pid !== undefined) await inquire(connector, (ask, own) => ask(text, [String(pid), ageOf(watched), own]));
}

/** Whether the transaction committed; `undefined` if the server that ran it cannot say. */
export function hasCommitted(connector: Connector, watched: WatchedLease, mark: string): Promise<boolean | undefined> {
  return inquire(connector, async (ask) => {
    for (const until = performance.now() + ANSWER_MS; performance.now() < until; await pause(POLL_MS)) {
      const { status } = Object((await ask(OUTCOME, [mark, ageOf(watched)]))[0]);
      if (status !== "in progress") return status ? status === "committed" : undefined;
    }
    return undefined;
  });
}
