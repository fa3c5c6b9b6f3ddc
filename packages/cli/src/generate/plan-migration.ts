import { layoutOf, quoteIdentifier, type TableLayout } from "@vicander/postgres/internal";
import { is } from "drizzle-orm";
import { getTableConfig, PgTable } from "drizzle-orm/pg-core";
import { failure } from "../failure.js";
import { readShapes, shapeFileIn } from "../shapes/shape-file.js";
import { fillColumns, resolveBackfills } from "./backfills.js";
import { type Draft, keptTables } from "./draft.js";
import { statementsBetween, unionOf } from "./drizzle-kit.js";
import { changeIdentities, identityParts } from "./identity-changes.js";
import { placeIndexes } from "./indexes.js";
import { liveWarnings } from "./live-warnings.js";
import { managedSnapshot } from "./mapped-tables.js";
import { marker, markersIn } from "./markers.js";
import { type MigrationFolder, type NewMigration, prefixOf } from "./migration-folder.js";
import { keepsInOrder, markIfDestructive, noteRemovals } from "./removals.js";
import { type Pair, renameColumns, renameIndexes, renameTables } from "./renames.js";
import { keyOf, labelOf, type Snapshot } from "./snapshot.js";
import {
  addTenants,
  dropScopes,
  gainingTenants,
  liftRowSecurity,
  placeRowSecurity,
  type TenantOptions,
} from "./tenants.js";
import { changeTypes } from "./type-changes.js";

export interface PlanOptions extends TenantOptions {
  readonly declarations: readonly unknown[];
  readonly casing?: string | undefined;
  readonly name?: string | undefined;
  readonly rename?: readonly Pair[];
  readonly renameTable?: readonly Pair[];
  readonly backfill?: readonly Pair[];
}

export interface Plan {
  /** None when the folder is up to date. */
  readonly migrations: readonly NewMigration[];
  readonly losses: readonly string[];
  /** Columns that existing rows would have no readable value for. */
  readonly unfilled: readonly string[];
  readonly notes: readonly string[];
}

const joined = (statements: readonly string[]): string =>
  statements.map((statement) => markIfDestructive(statement.trim())).join("\n--> statement-breakpoint\n");

/** Works out the SQL that takes the folder's last state to the declared one. It writes nothing. */
export async function planMigration(folder: MigrationFolder, options: PlanOptions): Promise<Plan> {
  const layouts = layoutsOf(options.declarations);
  const declared = await managedSnapshot(options.declarations, folder.snapshot, options.casing);
  const migrations: NewMigration[] = [];

  // PostgreSQL cannot use a new enum value in the transaction that adds it, so those get a migration of their own.
  const start = withNewEnumValues(folder.snapshot, declared);
  const newValues = await statementsBetween(folder.snapshot, start);
  if (newValues.length > 0) migrations.push({ name: "add_enum_values", sql: joined(newValues), snapshot: start });

  const recorded = markersIn(folder.migrations, "identity");
  const before = structuredClone(start);
  const draft: Draft = {
    before,
    shapes: await recordedShapes(folder, before),
    after: structuredClone(declared),
    layouts,
    identities: new Map(recorded.map(({ table, parts }) => [table, [...parts]])),
    opening: newSchemas(start, declared),
    middle: [],
    late: [],
    closing: [],
    losses: [],
    unfilled: [],
    notes: [],
  };
  renameTables(draft, options.renameTable ?? []);
  renameColumns(draft, options.rename ?? []);
  const gaining = gainingTenants(draft);
  dropScopes(draft, options);
  const newKeys = changeIdentities(draft, prefixOf(folder.next + migrations.length));
  addTenants(draft, gaining, newKeys, options);
  renameIndexes(draft);
  const backfills = resolveBackfills(draft, options.backfill ?? []);
  const state = { before: structuredClone(draft.before), after: declared };
  changeTypes(draft, backfills);
  fillColumns(draft, backfills, newKeys);
  noteRemovals(draft);

  const union = unionOf(draft.before, draft.after);
  const { rest: additions, last } = placeRowSecurity(draft, await statementsBetween(draft.before, union));
  const { early, late } = placeIndexes(additions, newKeys.size > 0 ? [] : keptTables(draft));
  const statements = [
    ...liftRowSecurity(draft),
    ...draft.opening,
    ...early.filter((statement) => !statement.startsWith("CREATE SCHEMA ")),
    ...draft.middle,
    ...draft.late,
    ...late,
    ...draft.closing,
    ...last,
    ...(await statementsBetween(union, draft.after)),
  ];
  if (statements.length > 0) {
    const markers = [...layouts].flatMap(([table, layout]) => {
      const parts = identityParts(layout);
      const known = recorded.findLast((entry) => entry.table === table)?.parts;
      return parts && parts.join() !== known?.join() ? [marker("identity", { table, parts })] : [];
    });
    const sql = [...markers, joined(statements)].join("\n");
    migrations.push({ name: nameFor(start, declared), sql, snapshot: declared });
  }
  const named = migrations.map((migration, index) =>
    index === migrations.length - 1 && options.name ? { ...migration, name: options.name } : migration,
  );
  const notes = [...draft.notes, ...liveWarnings(statements, state)];
  return { migrations: named, losses: draft.losses, unfilled: draft.unfilled, notes };
}

async function recordedShapes({ path }: MigrationFolder, { tables }: Snapshot): Promise<Draft["shapes"]> {
  const recorded = (await readShapes(shapeFileIn(path)))?.tables;
  return new Map(
    Object.values(tables).flatMap((table) =>
      Object.values(table.columns).map((column) => [column, recorded?.[labelOf(table)]?.columns?.[column.name]]),
    ),
  );
}

function layoutsOf(declarations: readonly unknown[]): Map<string, TableLayout> {
  const layouts = new Map<string, TableLayout>();
  const seen = new Set<string>();
  for (const table of declarations.filter((value) => is(value, PgTable))) {
    const { schema = "", name } = getTableConfig(table);
    const key = keyOf({ schema, name });
    if (seen.has(key)) throw failure("invalid_config", `Two tables in the config are named ${key}. Rename one.`);
    seen.add(key);
    const layout = layoutOf(table);
    if (layout) layouts.set(key, layout);
  }
  return layouts;
}

function withNewEnumValues(before: Snapshot, after: Snapshot): Snapshot {
  const enums = Object.entries(before.enums).map(([key, old]) => {
    const now = after.enums[key];
    return [key, now && keepsInOrder(old.values, now.values) ? now : old];
  });
  return { ...before, enums: Object.fromEntries(enums) };
}

/** drizzle-kit creates only the schemas that are exported, and `table(…, { schema })` exports none. */
function newSchemas(before: Snapshot, after: Snapshot): string[] {
  const schemasOf = ({ schemas, tables }: Snapshot) =>
    new Set([...Object.keys(schemas), ...Object.values(tables).map(({ schema }) => schema)]);
  const existing = schemasOf(before).add("").add("public");
  return [...schemasOf(after)]
    .filter((schema) => !existing.has(schema))
    .map((schema) => `CREATE SCHEMA IF NOT EXISTS ${quoteIdentifier(schema)};`);
}

function nameFor(before: Snapshot, after: Snapshot): string {
  const changed = Object.entries({ ...before.tables, ...after.tables }).filter(
    ([key]) => JSON.stringify(before.tables[key]) !== JSON.stringify(after.tables[key]),
  );
  const verb = changed.length > 0 && changed.every(([key]) => !before.tables[key]) ? "create" : "change";
  return `${verb}_${changed.length > 0 && changed.length <= 2 ? changed.map(([, { name }]) => name).join("_") : "tables"}`;
}
