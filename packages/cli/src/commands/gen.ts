import { relative } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { declarationsOf } from "../config/load-config.js";
import { failure } from "../failure.js";
import { backfillRequired } from "../generate/backfills.js";
import {
  frameworkVersionIn,
  planFrameworkMigrations,
  planFunctionsMigration,
} from "../generate/framework-migration.js";
import {
  type MigrationFolder,
  type NewMigration,
  readMigrationFolder,
  slugOf,
  writeMigrations,
} from "../generate/migration-folder.js";
import { type PlanOptions, planMigration } from "../generate/plan-migration.js";
import type { Invocation } from "../invocation.js";
import { reviewShapes, type ShapeFlags } from "../shapes/review.js";
import { JSON_OPTION, pairs, repeated, subcommand } from "./declaring.js";

interface GenFlags extends ShapeFlags, Pick<PlanOptions, "name" | "renameTable" | "backfill" | "defaultTenant"> {
  allowDestructive?: boolean;
  check?: boolean;
  empty?: boolean;
  functions?: boolean;
}

export function addGenCommands(program: Command, invocation: Invocation): void {
  const gen = subcommand(program, "gen", "Write migrations, with no need of a database", ["gen migration"]);
  subcommand(gen, "migration", "Write the difference between your tables and the last migration", [
    "gen migration --name add_due_date",
    "gen migration --rename title:name",
    `gen migration --backfill "orders.currency='EUR'"`,
    "gen migration --check",
  ])
    .option("--name <name>", "the file's name (default: after the tables that changed)", migrationName)
    .option("--rename <old:new>", "keep a column's data under its new name; repeatable", pairs(":", "old:new"))
    .option("--rename-table <old:new>", "keep a table's data under its new name; repeatable", pairs(":", "old:new"))
    .option(
      "--backfill <column=sql>",
      "what existing rows get in a new or retyped column; repeatable",
      pairs("=", "column=sql"),
    )
    .option("--default-tenant <name>", "who owns what is stored in tables that become tenant-scoped", tenantName)
    .option("--allow-destructive", "allow a drop, a change of type or a change of identity")
    .option("--allow-narrowing <field>", "accept that this field may not read stored data; repeatable", repeated)
    .option("--check", "write nothing, and fail if a migration is owed or stored data would be unreadable")
    .option("--strict", "with --check, also fail if the stored shapes are not recorded")
    .addOption(
      new Option("--empty", "write an empty migration, for your own SQL").conflicts([
        "check",
        "rename",
        "renameTable",
        "backfill",
        "defaultTenant",
        "allowNarrowing",
      ]),
    )
    .option(...JSON_OPTION)
    .action((flags: GenFlags) => generate(invocation, flags));

  subcommand(gen, "outbox-migration", "Write the framework's own tables, or the versions of them that you lack", [
    "gen outbox-migration",
  ])
    .option(
      "--functions",
      "also write this release's SQL functions, if neither `vic migrate` nor the app may create them",
    )
    .option("--check", "write nothing, and fail if a migration is owed")
    .option(...JSON_OPTION)
    .action(async ({ check, functions }: GenFlags) => {
      const { migrations, schema } = await invocation.project();
      const folder = await readMigrationFolder(migrations);
      const owed = [
        ...planFrameworkMigrations(folder, schema),
        ...(functions ? planFunctionsMigration(folder, schema) : []),
      ];
      if (check && owed.length > 0) throw frameworkOwed();
      await write(invocation, folder, owed);
    });
}

function migrationName(text: string): string {
  if (slugOf(text) === "") throw new InvalidArgumentError("Put a letter or a digit in it.");
  return text;
}

function tenantName(text: string): string {
  if (text.trim() !== "" && Buffer.byteLength(text) <= 512 && !/\p{Cc}/u.test(text)) return text;
  throw new InvalidArgumentError("Use text of at most 512 bytes that is not blank, with no control character.");
}

const frameworkOwed = (): Error =>
  failure("migration_owed", "The framework's own tables need a migration. Run `vic gen outbox-migration`.");

async function generate(invocation: Invocation, flags: GenFlags): Promise<void> {
  const project = await invocation.project();
  const folder = await readMigrationFolder(project.migrations);
  if (flags.empty) {
    const sql = "-- Your own SQL goes here. The whole file runs in one transaction.";
    return write(invocation, folder, [{ name: flags.name ?? "custom", sql, snapshot: folder.snapshot }]);
  }
  const recordShapes = await reviewShapes(invocation, project, flags);
  // A project without the framework's tables may have no use for them.
  const frameworkSchema = frameworkVersionIn(folder, project.schema) > 0 ? project.schema : undefined;
  const plan = await planMigration(folder, {
    ...flags,
    frameworkSchema,
    declarations: declarationsOf(project),
    casing: project.casing,
  });
  if (flags.check && plan.migrations.length > 0) {
    const sql = plan.migrations.map((migration) => migration.sql.replace(/^-->.*\n/gm, "")).join("\n");
    throw failure(
      "migration_owed",
      `The tables have changed since the last migration. Run \`vic gen migration\`.\n\n${sql}`,
    );
  }
  const frameworkBehind = frameworkSchema !== undefined && planFrameworkMigrations(folder, project.schema).length > 0;
  // The default tenant is recorded in a table that the first format lacks.
  if ((flags.check || flags.defaultTenant) && frameworkBehind) throw frameworkOwed();
  if (flags.check) await recordShapes();
  if (plan.losses.length > 0 && !flags.allowDestructive) throw destructive(plan.losses);
  if (plan.unfilled.length > 0) throw backfillRequired(plan.unfilled);
  await write(invocation, folder, plan.migrations, [
    ...plan.losses.map((loss) => `Destructive: it ${loss}.`),
    ...plan.notes,
    ...(frameworkBehind ? [frameworkOwed().message] : []),
  ]);
  if (!flags.check) await recordShapes();
}

function destructive(losses: readonly string[]): Error {
  return failure(
    "destructive_change",
    `Nothing was written, because this change can lose data. It\n${losses.map((loss) => `  ${loss}`).join("\n")}\n` +
      'For a rename, use .renamedFrom("old"), --rename old:new or --rename-table old:new.\n' +
      "If you mean it, run again with --allow-destructive.",
  );
}

async function write(
  invocation: Invocation,
  folder: MigrationFolder,
  additions: readonly NewMigration[],
  notes: readonly string[] = [],
): Promise<void> {
  const paths = additions.length > 0 ? await writeMigrations(folder, additions) : [];
  const written = paths.map((path) => relative(invocation.cwd, path));
  invocation.report({ written, notes }, () => {
    const lines = written.map((path) => `Wrote ${path}`);
    const idle = notes.length > 0 ? "Your own tables need none." : "The migrations are up to date.";
    const next = written.length > 0 ? "Review the SQL, then run `vic migrate`." : idle;
    invocation.say([...lines, ...notes, next].join("\n"));
  });
}
