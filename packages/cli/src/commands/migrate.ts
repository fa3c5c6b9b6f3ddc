import { installFunctions } from "@vicander/outbox/internal";
import { drift, migrate } from "@vicander/postgres";
import { driverOf } from "@vicander/postgres/internal";
import type { Command } from "commander";
import { declarationsOf } from "../config/load-config.js";
import type { Invocation } from "../invocation.js";
import { counted } from "../terminal/wording.js";
import { JSON_OPTION, subcommand, wholeNumber } from "./declaring.js";

interface MigrateFlags {
  allowOutOfOrder?: boolean;
  lockTimeout?: number;
  lockWait?: number;
}

const DAY_MS = 86_400_000;

export function addMigrateCommand(program: Command, invocation: Invocation): void {
  subcommand(program, "migrate", "Run the migrations that the database lacks, and register the handlers", ["migrate"])
    .option("--allow-out-of-order", "run a migration even though a later one has run, as after a merge")
    .option("--lock-timeout <ms>", "how long one attempt waits for a lock (default: 1200)", wholeNumber(1, DAY_MS))
    .option("--lock-wait <ms>", "how long to go on trying for a lock (default: 600000)", wholeNumber(0, DAY_MS))
    .option(...JSON_OPTION)
    .action(({ allowOutOfOrder = false, lockTimeout, lockWait }: MigrateFlags) =>
      invocation.connected(async ({ db, app, outbox, project }) => {
        const result = await migrate(db, {
          folder: project.migrations,
          allowOutOfOrder,
          lockTimeoutMs: lockTimeout,
          lockWaitMs: lockWait,
          onBlocked: (message) => invocation.note(message),
        });
        if (!invocation.flags.json) for (const file of result.applied) invocation.say(`Applied ${file}`);
        // The app's own role may not be allowed to. A project may also have no use for the framework's tables.
        await installFunctions(driverOf(db).direct, project.schema).catch((error) => {
          if (error.code !== "schema_missing" && error.details?.needed === undefined) throw error;
        });
        // From here on a new handler is owed every event, even those of nodes that still run the old code.
        await (app ?? outbox)?.start({ deliver: false });
        invocation.report(result, () => {
          if (result.unknown > 0) {
            invocation.note(
              `The database has also run ${counted(result.unknown, "migration")} that this folder lacks.`,
            );
          }
          invocation.say("The database is up to date.");
        });
      }),
    );
}

export function addDriftCommand(program: Command, invocation: Invocation): void {
  subcommand(program, "drift", "Compare your tables with the database's, and fail if they differ", ["drift --json"])
    .option("--strict", "also fail for a default or check that differs, and a constraint that is not validated")
    .option(...JSON_OPTION)
    .action(({ strict }: { strict?: boolean }) =>
      invocation.connected(async ({ db, project }) => {
        const found = await drift(db, {
          tables: declarationsOf(project),
          strict,
          onWarning: ({ table, message }) =>
            invocation.note(`Warning: ${table}: ${message} With --strict, this fails.`),
        });
        if (found.length > 0) invocation.exitCode = 1;
        invocation.report(found, () => {
          if (found.length === 0) return invocation.say("The database matches your tables.");
          for (const { table, message } of found) invocation.say(`${table}: ${message}`);
          invocation.say(
            `\n${counted(found.length, "difference")}. Run \`vic gen migration\` and \`vic migrate\`. If neither has ` +
              "anything to do, the database was changed by hand: mend it with `vic gen migration --empty`.",
          );
        });
      }),
    );
}
