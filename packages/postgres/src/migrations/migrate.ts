import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InfrastructureError } from "@vicander/core";
import { checkOptions, option } from "@vicander/core/internal";
import type { Database, SqlSession } from "../driver/driver.js";
import { driverOf } from "../driver/driver-of.js";
import { type Migration, readMigrations } from "./folder.js";
import { checkUnedited, lockHistory, recordApplied, standingOf } from "./history.js";
import { type Statement, statementsOf } from "./statements.js";

export interface MigrateOptions {
  /** The folder that holds the `.sql` files and `meta/`. A path or a `file:` URL. A relative path starts at the working directory. */
  folder: string | URL;
  /** Runs a migration even though a later one has run, as happens after a merge. Default: `false`. */
  allowOutOfOrder?: boolean;
}

export interface MigrateResult {
  /** The files that this call ran, in order. */
  readonly applied: readonly string[];
  /** How many migrations the database has run that the folder lacks, as when newer code was deployed first. */
  readonly unknown: number;
}

/**
 * Runs the migrations that the database lacks, each in its own transaction. Any number of processes may call it at
 * once: each migration runs once.
 *
 * Rejects with `invalid_migration_folder`, `migration_edited` or `migration_out_of_order` before running anything,
 * and with `migration_failed` once the failing file is rolled back.
 *
 * @example await migrate(db, { folder: new URL("../migrations", import.meta.url) });
 */
export async function migrate(db: Database, options: MigrateOptions): Promise<MigrateResult> {
  checkOptions("migrate()", options, {
    folder: option.required(option.where(Boolean, "a path"), "`folder`, the path of the migrations"),
    allowOutOfOrder: option.any,
  });
  const given = options.folder;
  const folder = resolve(given instanceof URL || given.startsWith("file:") ? fileURLToPath(given) : given);
  const migrations = await readMigrations(folder);
  if (!migrations) {
    throw new InfrastructureError(
      "invalid_migration_folder",
      `There are no migrations in ${folder}. Check the path, or run \`vic gen migration\` to write the first.`,
    );
  }

  const applied: string[] = [];
  for (let first = true; ; first = false) {
    // One transaction per file, since a new enum value cannot be used until it has been committed.
    const { next, unknown } = await driverOf(db).begin({}, async (transaction) => {
      const rows = await lockHistory(transaction);
      const { pending, late, unknown } = standingOf(migrations, rows);
      if (first || pending.length === 0) checkUnedited(migrations, rows);
      if (late.length > 0 && !options.allowOutOfOrder) throw outOfOrder(late);
      if (first) pending.forEach(statementsOf);
      if (pending[0]) await apply(transaction, pending[0]);
      return { next: pending[0], unknown };
    });
    if (!next) return { applied, unknown };
    applied.push(next.file);
  }
}

async function apply(transaction: SqlSession, migration: Migration): Promise<void> {
  for (const statement of statementsOf(migration)) {
    await transaction.script(statement.sql).catch((error: InfrastructureError) => {
      throw error.code === "database_unavailable" ? error : failed(migration, statement, error);
    });
  }
  await recordApplied(transaction, migration);
}

function failed({ file }: Migration, { line }: Statement, error: InfrastructureError): InfrastructureError {
  const reason = error.cause instanceof Error ? error.cause.message : error.message;
  return new InfrastructureError(
    "migration_failed",
    `${file} failed in the statement at line ${line}: ${reason}\nNothing of that file was applied. Correct it, or the data, and migrate again.`,
    { cause: error, details: { ...error.details, file, line } },
  );
}

function outOfOrder(late: readonly Migration[]): InfrastructureError {
  const files = late.map(({ file }) => file);
  return new InfrastructureError(
    "migration_out_of_order",
    `A later migration has run on this database, but not ${files.join(", ")}. If the order does not matter, ` +
      "run `vic migrate --allow-out-of-order`, or pass `allowOutOfOrder: true`.",
    { details: { files } },
  );
}
