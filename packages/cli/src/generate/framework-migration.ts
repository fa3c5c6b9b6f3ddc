import { frameworkSteps, functionsMigration } from "@vicander/outbox/internal";
import { checkIdentifier } from "@vicander/postgres/internal";
import { marker, markersIn } from "./markers.js";
import type { MigrationFolder, NewMigration } from "./migration-folder.js";

/** The version of the framework's own tables that the folder reaches: 0 if it has none. */
export function frameworkVersionIn({ migrations }: MigrationFolder, schema: string): number {
  const markers = markersIn(migrations, "framework-schema").filter((entry) => entry.schema === schema);
  return Math.max(0, ...markers.map(({ version }) => version));
}

/** One migration for each version that the folder lacks. They stay out of the snapshot, so no diff touches them. */
export function planFrameworkMigrations(folder: MigrationFolder, schema: string): NewMigration[] {
  checkIdentifier("The schema", schema);
  const reached = frameworkVersionIn(folder, schema);
  return frameworkSteps(schema)
    .filter(({ version }) => version > reached)
    .map(({ version, sql }) => ({
      name: `vicander_v${version}`,
      sql: `${marker("framework-schema", { schema, version })}\n${sql.trim()}`,
      snapshot: folder.snapshot,
    }));
}

/** A migration with this release's functions, unless the folder has one. */
export function planFunctionsMigration(folder: MigrationFolder, schema: string): NewMigration[] {
  const sql = functionsMigration(schema);
  const written = folder.migrations.some((migration) => migration.sql.includes(sql));
  return written ? [] : [{ name: "vicander_functions", sql, snapshot: folder.snapshot }];
}
