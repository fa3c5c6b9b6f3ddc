import { isDeepStrictEqual } from "node:util";
import { quoteIdentifier } from "@vicander/postgres/internal";
import { failure } from "../failure.js";
import { findColumn, onlyMatch, splitQualified } from "./column-names.js";
import { MAX_NAME_BYTES, renameColumn, withSuffix } from "./column-rename.js";
import { type Draft, type KeptTable, keptTables } from "./draft.js";
import { columnOf, keyOf, type Snapshot, sqlNameOf, type TableSnapshot } from "./snapshot.js";

export type Pair = readonly [left: string, right: string];

interface Move {
  readonly table: KeptTable;
  old: string;
  readonly name: string;
}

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

/** Each `--rename` names a column as it was before any of them, so they can form a chain or a swap, in any order. */
function requestedMoves(tables: readonly KeptTable[], renames: readonly Pair[]): Move[] {
  const candidates = renames.map(([from, to]) => {
    const [meant, given] = splitQualified(tables, from);
    const [, wanted] = splitQualified(tables, to);
    const moves = meant.flatMap((table): Move[] => {
      const [old, name] = [findColumn(table.before, given), findColumn(table.after, wanted)];
      return old === undefined || name === undefined || old === name ? [] : [{ table, old, name }];
    });
    const needs = `had the column ${given}, and now has a new column ${wanted}`;
    return { option: `--rename ${from}:${to}`, needs, moves };
  });
  const isFree = ({ table, name }: Move) =>
    !columnOf(table.before, name) ||
    candidates.some(({ moves }) => moves.some((other) => other.table === table && other.old === name));

  const chosen: Move[] = [];
  for (const { option, needs, moves } of candidates) {
    const free = moves.filter(isFree);
    if (moves[0] && free.length === 0) {
      const problem = `${moves[0].name} exists already. Rename that column too, or drop it in an earlier migration`;
      throw failure("invalid_option", `${option} fits nothing: ${problem}.`);
    }
    const move = onlyMatch(free, option, needs);
    if (chosen.some(({ table, old, name }) => table === move.table && (old === move.old || name === move.name))) {
      throw failure("invalid_option", `${option} has the same old or new name as another --rename. Keep one.`);
    }
    chosen.push(move);
  }
  return chosen;
}

export function renameColumns(draft: Draft, renames: readonly Pair[]): void {
  const tables = keptTables(draft);
  const moves = requestedMoves(tables, renames);
  for (const { table, old, name } of moves) {
    const inTheWay = moves.find((other) => other.table === table && other.old === name && columnOf(table.before, name));
    if (inTheWay) {
      inTheWay.old = withSuffix(name, `_renaming_${moves.indexOf(inTheWay)}`);
      renameColumn(draft, table, name, inTheWay.old);
    }
    renameColumn(draft, table, old, name);
  }
  for (const table of tables) {
    for (const { name, formerNames } of table.layout?.columns ?? []) {
      // Exact names alone: this one may have been left in place for years, and no one is looking.
      const old = formerNames.find((it) => columnOf(table.before, it));
      if (old !== undefined && !columnOf(table.before, name)) renameColumn(draft, table, old, name);
    }
  }
}

/** An index is named after its table and columns. Building it again under its new name would block writes. */
export function renameIndexes(draft: Draft): void {
  for (const { before, after } of keptTables(draft)) {
    for (const [name, index] of Object.entries(after.indexes)) {
      if (Object.hasOwn(before.indexes, name) || Buffer.byteLength(name) > MAX_NAME_BYTES) continue;
      const old = Object.values(before.indexes).find(
        (earlier) => !Object.hasOwn(after.indexes, earlier.name) && isDeepStrictEqual({ ...earlier, name }, index),
      );
      if (!old) continue;
      const qualified = sqlNameOf({ schema: after.schema, name: old.name });
      draft.opening.push(`ALTER INDEX ${qualified} RENAME TO ${quoteIdentifier(name)};`);
      delete before.indexes[old.name];
      before.indexes[name] = { ...old, name };
    }
  }
}
