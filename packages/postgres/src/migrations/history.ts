import { createHash } from "node:crypto";
import { InfrastructureError } from "@vicander/core";
import type { SqlSession } from "../driver/driver.js";
import type { Migration } from "./folder.js";
import { ONCE } from "./steps/step.js";

/** Drizzle's own table, so that its migrator and ours agree on what has run. */
const HISTORY = "drizzle.__drizzle_migrations";

export interface AppliedRow {
  readonly hash: string;
  readonly when: number;
}

export interface Standing {
  readonly pending: readonly Migration[];
  /** Pending, and older than a migration that has run. */
  readonly late: readonly Migration[];
  /** How many rows have no file. */
  readonly unknown: number;
}

const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Drizzle hashes a file's bytes, so it may have recorded any checkout of the same text. */
function isHashOf({ sql }: Migration, hash: string): boolean {
  return [sql, sql.replaceAll("\n", "\r\n")].some((text) => sha256(text) === hash || sha256(`\ufeff${text}`) === hash);
}

/** Waits for other runs, then reads the history. The lock lasts as long as the transaction, as a pooler requires. */
export async function lockHistory(transaction: SqlSession): Promise<AppliedRow[]> {
  await transaction.script("select pg_advisory_xact_lock(hashtextextended('vicander.migrate', 0))");
  // `if not exists` would ask for the right to create even when there is nothing to do.
  const found = await transaction.query(
    "select 1 as found from pg_catalog.pg_tables where schemaname = 'drizzle' and tablename = '__drizzle_migrations'",
    [],
    ONCE,
  );
  if (found.length === 0) {
    await transaction.script(
      `create schema if not exists drizzle;
       create table ${HISTORY} (id serial primary key, hash text not null, created_at bigint)`,
    );
  }
  return transaction.query(`select hash, created_at::float8 as "when" from ${HISTORY}`, [], ONCE);
}

export async function recordApplied(transaction: SqlSession, { entry, sql }: Migration): Promise<void> {
  await transaction.query(
    `insert into ${HISTORY} (hash, created_at) values ($1::text, $2::text::bigint)`,
    [sha256(sql), String(entry.when)],
    ONCE,
  );
}

/** Throws if a file has changed since it ran. */
export function checkUnedited(migrations: readonly Migration[], rows: readonly AppliedRow[]): void {
  const hashes = new Map(rows.map(({ when, hash }) => [when, hash]));
  for (const migration of migrations) {
    const { entry, file, sql } = migration;
    const hash = hashes.get(entry.when);
    if (hash === undefined || isHashOf(migration, hash)) continue;
    throw new InfrastructureError(
      "migration_edited",
      `${file} has changed since it ran on this database. Restore it, and put the change in a new migration. ` +
        `If the edit needs no SQL to run, accept it with: update ${HISTORY} set hash = '${sha256(sql)}' ` +
        `where created_at = ${entry.when};`,
      { details: { file } },
    );
  }
}

export function standingOf(migrations: readonly Migration[], rows: readonly AppliedRow[]): Standing {
  const applied = new Set(rows.map(({ when }) => when));
  const listed = new Set(migrations.map(({ entry }) => entry.when));
  const strangers = rows.filter(({ when }) => !listed.has(when));
  const pending = migrations.filter((migration) => {
    if (applied.has(migration.entry.when)) return false;
    // A merge may have given a new time to a migration that has already run here.
    const retimed = strangers.findIndex(({ hash }) => isHashOf(migration, hash));
    if (retimed >= 0) strangers.splice(retimed, 1);
    return retimed < 0;
  });
  // An entry is late if one after it in the journal has run, or a newer one that this folder lacks.
  const lastApplied = migrations.findLastIndex((migration) => !pending.includes(migration));
  const late = pending.filter(
    (migration) =>
      migrations.indexOf(migration) < lastApplied || strangers.some(({ when }) => when > migration.entry.when),
  );
  return { pending, late, unknown: strangers.length };
}
