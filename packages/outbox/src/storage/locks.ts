import type { SqlSession } from "@vicander/postgres/internal";
import { regclassOf, type Tables } from "./tables.js";

// An advisory lock's second key is a handler's id for its gate, 0 for pruning, or a time limit as a negative number.
const PRUNING = 0;

const lockClass = (tables: Tables) => `${regclassOf(tables, "deliveries")}::oid::integer`;

/** An expression for a transaction that works on a handler's deliveries, and so must wait for `shutOut`. */
export function passGate(tables: Tables, handlerId: number): string {
  return `pg_advisory_xact_lock_shared(${lockClass(tables)}, ${handlerId})::text`;
}

/** As `passGate`, but it is false at once where that would wait. */
export function tryGate(tables: Tables, handlerId: number): string {
  return `pg_try_advisory_xact_lock_shared(${lockClass(tables)}, ${handlerId})`;
}

/** An expression that shows other workers how long a statement of this delivery may take. */
export function declareLimit(tables: Tables, ms: number): string {
  return `pg_advisory_xact_lock_shared(${lockClass(tables)}, ${-ms})::text`;
}

/** The SQL for the limit that the backend `a` has declared, or null. `pg_locks` shows a key as unsigned. */
export function declaredLimit(tables: Tables): string {
  return `(select (${2 ** 32} - max(objid::bigint)) * interval '1 ms' from pg_locks
    where pid = a.pid and locktype = 'advisory' and classid = ${lockClass(tables)}::oid and objsubid = 2
      and objid::bigint > ${2 ** 31})`;
}

/** Waits for the handler's transactions in flight, and lets no other begin until this one ends. Publishers go on. */
export async function shutOut(tables: Tables, transaction: SqlSession, handlerId: number): Promise<void> {
  await transaction.query(`select pg_advisory_xact_lock(${lockClass(tables)}, $1::text::integer)::text`, [
    String(handlerId),
  ]);
}

/** Pruning and erasure take this alone. Whatever makes a finished event unfinished again shares it. */
export async function lockPruning(tables: Tables, transaction: SqlSession, mode: "alone" | "shared"): Promise<void> {
  const lock = mode === "alone" ? "pg_advisory_xact_lock" : "pg_advisory_xact_lock_shared";
  await transaction.query(`select ${lock}(${lockClass(tables)}, ${PRUNING})::text`);
}

/**
 * Waits for every transaction that has published, and holds off new ones, so that each event is stored wholly before
 * or wholly after a change of subscriptions. The update fails a later publisher whose snapshot is from before.
 */
export async function lockSubscriptions({ s }: Tables, transaction: SqlSession): Promise<void> {
  await transaction.script(
    `lock table ${s}.domain_events in share row exclusive mode;
     update ${s}.schema_version set registrations = registrations + 1`,
  );
}
