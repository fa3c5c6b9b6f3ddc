import { quoteIdentifier } from "@vicander/postgres/internal";
import { failure } from "../failure.js";
import { findColumn, onlyMatch, splitQualified } from "./column-names.js";
import { comment, type Draft, type KeptTable, keptTables } from "./draft.js";
import type { NewKey } from "./identity-changes.js";
import { identitySql } from "./identity-sql.js";
import { inSteps } from "./markers.js";
import type { Pair } from "./renames.js";
import { alterColumn, type ColumnSnapshot, columnOf, labelOf, sqlNameOf } from "./snapshot.js";

/** PostgreSQL alters no table whose deferred triggers have yet to run. */
const RUN_TRIGGERS = "SET CONSTRAINTS ALL IMMEDIATE;";

/** Whether existing rows have no value, or may have none that will do. */
export function lacksValues({ before }: KeptTable, column: ColumnSnapshot | undefined): boolean {
  const old = column && columnOf(before, column.name);
  return column !== undefined && (!old || (column.notNull && !old.notNull));
}

const fillsItself = (column: ColumnSnapshot): boolean =>
  column.default !== undefined || Boolean(column.generated ?? column.identity) || column.type.endsWith("serial");

function changesType({ before }: KeptTable, column: ColumnSnapshot | undefined): boolean {
  const old = column && columnOf(before, column.name);
  return old !== undefined && old.type !== column?.type;
}

/** The expression that `--backfill` gives each column. */
export type Backfills = Map<ColumnSnapshot | undefined, string>;

export function resolveBackfills(draft: Draft, backfills: readonly Pair[]): Backfills {
  const tables = keptTables(draft);
  const expressions: Backfills = new Map();
  for (const [target, expression] of backfills) {
    const [meant, name] = splitQualified(tables, target);
    const column = ({ after }: KeptTable) => columnOf(after, findColumn(after, name) ?? "");
    const fits = meant
      .filter((table) => lacksValues(table, column(table)) || changesType(table, column(table)))
      .map((table) => ({ table }));
    const { table } = onlyMatch(
      fits,
      `--backfill ${target}`,
      `exists already, and in which ${name} is new, newly required or of a new type`,
    );
    expressions.set(column(table), expression.replace(/[;\s]+$/, ""));
  }
  return expressions;
}

function advice({ after, layout }: KeptTable, { name }: ColumnSnapshot): string {
  const label = `${labelOf(after)}.${name}`;
  const computed = typeof layout?.columns.find((column) => column.name === name)?.spec.default === "function";
  const cause = computed ? "its default is a function, which the database cannot call" : "has no default";
  const constant = computed ? "a constant .default(…)" : ".default(…)";
  return (
    `${label} is new and required, and ${cause}, so existing rows would have no value.\n` +
    `  Give it ${constant}, let it be null, or say what those rows get: --backfill "${label}=<SQL expression>"\n` +
    '  If it is an old field under a new name, use .renamedFrom("old") or --rename old:new.'
  );
}

/** Adds required columns as nullable, fills them, and only then requires them. */
export function fillColumns(draft: Draft, expressions: Backfills, newKeys: ReadonlyMap<string, NewKey>): void {
  // A table must not be seen without its key, so a file that changes one stays a single transaction.
  const mark: typeof inSteps = newKeys.size > 0 ? (_, statement) => statement : inSteps;
  for (const table of keptTables(draft)) {
    const { key, before, after, layout } = table;
    const keyColumns = newKeys.get(key)?.columns ?? [];
    // The key comes last, since it is made from the others.
    const columns = Object.values(after.columns).sort(
      (a, b) => keyColumns.indexOf(a.name) - keyColumns.indexOf(b.name),
    );
    for (const column of columns.filter((column) => lacksValues(table, column))) {
      const { name } = column;
      const isNew = !columnOf(before, name);
      const label = `${labelOf(after)}.${name}`;
      const update = `UPDATE ${sqlNameOf(after)} SET ${quoteIdentifier(name)} =`;
      // A model reads a stored null as the field's default, so storing the default changes nothing.
      const known = isNew ? identitySql(layout, name) : layout && column.default;
      const expression = expressions.get(column) ?? known;
      let todo = "";
      if (expression !== undefined) {
        const rows = isNew ? "" : ` WHERE ${quoteIdentifier(name)} IS NULL`;
        draft.middle.push(mark("in-batches", `${update} ${expression}${rows};`));
        if (!draft.middle.includes(RUN_TRIGGERS)) draft.middle.push(RUN_TRIGGERS);
        if (isNew && column.default !== undefined) {
          // Added with the column, it would be every row's value while a new unique set or constraint is checked.
          draft.middle.push(`${alterColumn(after, name)} SET DEFAULT ${column.default};`);
          delete column.default;
        }
      } else if (isNew && (!column.notNull || fillsItself(column))) {
        continue;
      } else if (isNew && !keyColumns.includes(name)) {
        draft.unfilled.push(advice(table, column));
      } else {
        todo = `${comment(`TODO: give every row a value, or the next statement fails: ${update} …;`)}\n`;
        draft.notes.push(`Rows with no ${label} will stop this migration. See the TODO in the file.`);
      }
      if (column.notNull) draft.middle.push(todo + mark("validate-first", `${alterColumn(after, name)} SET NOT NULL;`));
      column.notNull = false;
    }
    draft.middle.push(...(newKeys.get(key)?.statements ?? []));
  }
}

export function backfillRequired(unfilled: readonly string[]): Error {
  return failure("backfill_required", unfilled.join("\n"));
}
