import type { SqlSession } from "@vicander/postgres/internal";
import { PARTITIONS, type Tables } from "./tables.js";

// Each handler has 32 advisory keys: one per partition, then its gate. Ids start at 1, which leaves the first 32 free.
const KEYS_PER_HANDLER = 32;
const GATE = PARTITIONS;
const PRUNING = 0;

/** An expression for work on a handler's queue that takes no partition lock, and must still wait for `shutOut`. */
export function passGate({ s }: Tables, handlerId: number): string {
  return `pg_advisory_xact_lock_shared(${s}.lock_class(), ${handlerId * KEYS_PER_HANDLER + GATE})::text`;
}

/** An expression that shows other workers how long a statement of this delivery may take, as a negative key. */
export function declareLimit({ s }: Tables, ms: number): string {
  return `pg_advisory_xact_lock_shared(${s}.lock_class(), ${-ms})::text`;
}

/** The SQL for the limit that the backend `a` has declared, or null. `pg_locks` shows a key as unsigned. */
export function declaredLimit({ s }: Tables): string {
  return `(select (${2 ** 32} - max(objid::bigint)) * interval '1 ms' from pg_locks
    where pid = a.pid and locktype = 'advisory' and classid = ${s}.lock_class()::oid and objsubid = 2
      and objid::bigint > ${2 ** 31})`;
}

/** Waits for the handler's transactions in flight, and lets no other begin until this one ends. Publishers go on. */
export async function shutOut({ s }: Tables, transaction: SqlSession, handlerId: number): Promise<void> {
  await transaction.query(
    `select count(pg_advisory_xact_lock(${s}.lock_class(), $1::text::integer + n))::integer
     from generate_series(0, ${GATE}) n`,
    [String(handlerId * KEYS_PER_HANDLER)],
  );
}

/** Pruning takes this alone. Whatever makes a finished event unfinished again shares it. */
export async function lockPruning({ s }: Tables, transaction: SqlSession, mode: "alone" | "shared"): Promise<void> {
  const lock = mode === "alone" ? "pg_advisory_xact_lock" : "pg_advisory_xact_lock_shared";
  await transaction.query(`select ${lock}(${s}.lock_class(), ${PRUNING})::text`);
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
