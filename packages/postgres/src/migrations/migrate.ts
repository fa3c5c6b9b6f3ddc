import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InfrastructureError } from "@vicander/core";
import { checkOptions, option } from "@vicander/core/internal";
import type { Database } from "../driver/driver.js";
import { driverOf } from "../driver/driver-of.js";
import { FileRun } from "./file-run.js";
import { type Migration, readMigrations } from "./folder.js";
import { checkUnedited, lockHistory, standingOf } from "./history.js";
import { Recovery } from "./recovery.js";

export interface MigrateOptions {
  /** The folder that holds the `.sql` files and `meta/`. A path or a `file:` URL. A relative path starts at the working directory. */
  folder: string | URL;
  /** Runs a migration even though a later one has run, as happens after a merge. Default: `false`. */
  allowOutOfOrder?: boolean;
  /**
   * How long one attempt waits for a lock, and so how long other work queues behind it. Default: 1200, just above the
   * second after which PostgreSQL makes an autovacuum give way.
   */
  lockTimeoutMs?: number | undefined;
  /** How long a transaction goes on trying for its locks. Default: 10 minutes. */
  lockWaitMs?: number | undefined;
  /** Told of each attempt that did not get its lock, in a sentence that names the blocker. */
  onBlocked?: ((message: string) => void) | undefined;
}

export interface MigrateResult {
  /** The files that this call ran, in order. */
  readonly applied: readonly string[];
  /** How many migrations the database has run that the folder lacks, as when newer code was deployed first. */
  readonly unknown: number;
}

/**
 * Runs the migrations that the database lacks, each in its own transaction unless it has marked statements. Any number
 * of processes may call it at once: each migration runs once.
 *
 * Rejects with `invalid_migration_folder`, `migration_edited` or `migration_out_of_order` before running anything,
 * and with `migration_failed` or `migration_blocked` once the failing transaction is rolled back.
 *
 * @example await migrate(db, { folder: new URL("../migrations", import.meta.url) });
 */
export async function migrate(db: Database, options: MigrateOptions): Promise<MigrateResult> {
  checkOptions("migrate()", options, {
    folder: option.required(option.where(Boolean, "a path"), "`folder`, the path of the migrations"),
    allowOutOfOrder: option.any,
    lockTimeoutMs: option.integer(1),
    lockWaitMs: option.integer(0),
    onBlocked: option.where((given) => typeof given === "function", "a function"),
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

  const { lockTimeoutMs = 1200, lockWaitMs = 600_000, onBlocked } = options;
  const driver = driverOf(db);
  const recovery = new Recovery(driver, { lockTimeoutMs, lockWaitMs, onBlocked });
  const applied: string[] = [];
  let runs: Map<Migration, FileRun> | undefined;
  for (;;) {
    let run = undefined as FileRun | undefined;
    try {
      // Files never share a transaction, since a new enum value cannot be used until it has been committed.
      const { stop, unknown } = await driver.begin({}, async (transaction) => {
        const rows = await lockHistory(transaction);
        const { pending, late, unknown } = standingOf(migrations, rows);
        if (!runs || pending.length === 0) checkUnedited(migrations, rows);
        if (late.length > 0 && !options.allowOutOfOrder) throw outOfOrder(late);
        runs ??= new Map(pending.map((each) => [each, new FileRun(each, lockTimeoutMs, driver.kind !== "pglite")]));
        run = pending[0] && runs.get(pending[0]);
        return { stop: await run?.advance(transaction), unknown };
      });
      if (!run) return { applied, unknown };
      if (stop) run.partlyApplied = true;
      else applied.push(run.migration.file);
      await stop?.afterwards?.(driver.direct);
      // The pauses between attempts at a concurrent build do not count as progress.
      if (!stop?.afterwards) recovery.reset();
    } catch (error) {
      if (!run) throw error;
      await recovery.recover(run, error);
    }
  }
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
