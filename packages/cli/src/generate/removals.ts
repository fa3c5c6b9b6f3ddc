import { comment, type Draft, keptTables } from "./draft.js";
import { columnOf, labelOf } from "./snapshot.js";

const DESTRUCTIVE =
  /^(DROP (TABLE|SEQUENCE|TYPE) |ALTER TABLE ("[^"]*"\.?)+ (DROP COLUMN|ALTER COLUMN "[^"]*" SET DATA TYPE) )/i;

/** Adds to the draft's losses whatever only `before` has and may hold data. */
export function noteRemovals(draft: Draft): void {
  const { before, after, losses } = draft;
  for (const [key, table] of Object.entries(before.tables)) {
    if (!after.tables[key]) losses.push(`drops the table ${labelOf(table)}`);
  }
  for (const table of keptTables(draft)) {
    for (const name of Object.keys(table.before.columns)) {
      if (!columnOf(table.after, name)) losses.push(`drops the column ${labelOf(table.after)}.${name}`);
    }
  }
  for (const key of Object.keys(before.sequences ?? {})) {
    if (!after.sequences?.[key]) losses.push(`drops the sequence ${key}`);
  }
  for (const [key, { values }] of Object.entries(before.enums)) {
    const kept = after.enums[key]?.values;
    if (!kept) losses.push(`drops the enum ${key}`);
    else if (!keepsInOrder(values, kept)) losses.push(`removes or reorders values of the enum ${key}`);
  }
}

export function keepsInOrder(before: readonly string[], after: readonly string[]): boolean {
  return JSON.stringify(after.filter((value) => before.includes(value))) === JSON.stringify(before);
}

export function markIfDestructive(statement: string): string {
  return DESTRUCTIVE.test(statement) ? `${comment("DESTRUCTIVE: this can lose data.")}\n${statement}` : statement;
}
