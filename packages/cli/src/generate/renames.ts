import { quoteIdentifier } from "@vicander/postgres/internal";
import { failure } from "../failure.js";
import { findColumn, onlyMatch, splitQualified } from "./column-names.js";
import { type Draft, type KeptTable, keptTables } from "./draft.js";
import { columnOf, keyOf, type Snapshot, sqlNameOf, type TableSnapshot } from "./snapshot.js";

export type Pair = readonly [left: string, right: string];

function onlyIn(snapshot: Snapshot, other: Snapshot, name: string): TableSnapshot | undefined {
  const tables = Object.values(snapshot.tables).filter((table) => !other.tables[keyOf(table)]);
  const named = tables.filter((table) => table.name === name);
  return tables.find((table) => keyOf(table) === name) ?? (named.length === 1 ? named[0] : undefined);
}

export function renameTables(draft: Draft, renames: readonly Pair[]): void {
  for (const [from, to] of renames) {
    const table = onlyIn(draft.before, draft.after, from);
    const target = onlyIn(draft.after, draft.before, to);
    if (!table || !target) {
      const reason = table ? `${to} is not a newly declared table` : `${from} is not a table that has gone`;
      throw failure("invalid_option", `--rename-table ${from}:${to} fits nothing: ${reason}. Check the spelling.`);
    }
    const oldKey = keyOf(table);
    if (table.schema !== target.schema) {
      draft.opening.push(`ALTER TABLE ${sqlNameOf(table)} SET SCHEMA ${quoteIdentifier(target.schema || "public")};`);
      table.schema = target.schema;
    }
    if (table.name !== target.name) {
      draft.opening.push(`ALTER TABLE ${sqlNameOf(table)} RENAME TO ${quoteIdentifier(target.name)};`);
      table.name = target.name;
    }
    delete draft.before.tables[oldKey];
    draft.before.tables[keyOf(table)] = table;
    const parts = draft.identities.get(oldKey);
    if (parts) draft.identities.set(keyOf(table), parts);
  }
}

export function renameColumns(draft: Draft, renames: readonly Pair[]): void {
  const tables = keptTables(draft);
  for (const [from, to] of renames) {
    const [meant, old] = splitQualified(tables, from);
    const [, name] = splitQualified(tables, to);
    const fits = meant.filter((table) => renameIn(table, old, name));
    const table = onlyMatch(fits, `--rename ${from}:${to}`, `had the column ${old}, and now has a new column ${name}`);
    renameColumn(draft, table, old, name);
  }
  for (const table of tables) {
    for (const { name, spec } of table.layout?.columns ?? []) {
      for (const old of spec.renamedFrom) renameColumn(draft, table, old, name);
    }
  }
}

function renameIn({ before, after }: KeptTable, from: string, to: string): Pair | undefined {
  const old = findColumn(before, from);
  const name = findColumn(after, to);
  return old === undefined || name === undefined || columnOf(before, name) ? undefined : [old, name];
}

function renameColumn(draft: Draft, table: KeptTable, from: string, to: string): void {
  const pair = renameIn(table, from, to);
  if (!pair) return;
  const [old, name] = pair;
  const { before, key } = table;
  draft.opening.push(
    `ALTER TABLE ${sqlNameOf(before)} RENAME COLUMN ${quoteIdentifier(old)} TO ${quoteIdentifier(name)};`,
  );
  const column = Object.assign(Object(columnOf(before, old)), { name });
  delete before.columns[old];
  before.columns[name] = column;
  const lists = [
    ...Object.values(before.compositePrimaryKeys).map(({ columns }) => columns),
    draft.identities.get(key),
  ];
  for (const list of lists) if (list?.includes(old)) list[list.indexOf(old)] = name;
}
