import { quoteIdentifier } from "@vicander/postgres/internal";
import type { Draft, KeptTable } from "./draft.js";
import { columnOf, keyOf, sqlNameOf } from "./snapshot.js";

export const MAX_NAME_BYTES = 63;

/** `name` and `suffix`, cut to fit PostgreSQL, which would otherwise cut off the suffix. */
export function withSuffix(name: string, suffix: string): string {
  const letters = [...name];
  while (Buffer.byteLength(letters.join("") + suffix) > MAX_NAME_BYTES) letters.pop();
  return letters.join("") + suffix;
}

/**
 * Writes a rename, and does to `before` all that PostgreSQL will do. Indexes and constraints go with the column, so
 * one that takes over its name must get its own.
 */
export function renameColumn(draft: Draft, { key, before }: KeptTable, old: string, name: string): void {
  const [quotedOld, quoted] = [quoteIdentifier(old), quoteIdentifier(name)];
  draft.opening.push(`ALTER TABLE ${sqlNameOf(before)} RENAME COLUMN ${quotedOld} TO ${quoted};`);
  before.columns[name] = Object.assign(Object(columnOf(before, old)), { name });
  delete before.columns[old];

  const referring = Object.values(draft.before.tables)
    .flatMap(({ foreignKeys }) => Object.values(foreignKeys))
    .filter(({ schemaTo = "", tableTo }) => keyOf({ schema: schemaTo, name: tableTo }) === key);
  const lists = [
    draft.identities.get(key) ?? [],
    ...Object.values(before.compositePrimaryKeys).map(({ columns }) => columns),
    ...Object.values(before.uniqueConstraints ?? {}).map(({ columns }) => columns),
    ...Object.values(before.foreignKeys).map(({ columnsFrom }) => columnsFrom),
    ...referring.map(({ columnsTo }) => columnsTo),
  ];
  for (const list of lists) if (list.includes(old)) list[list.indexOf(old)] = name;

  // A name before a dot is a table's.
  const inSql = (sql: string) => sql.replace(/"[^"]*"\.?/g, (found) => (found === quotedOld ? quoted : found));
  for (const check of Object.values(before.checkConstraints ?? {})) check.value = inSql(check.value);
  for (const index of Object.values(before.indexes)) {
    if (index.where) index.where = inSql(index.where);
    for (const column of index.columns) {
      if (column.isExpression) column.expression = inSql(column.expression);
      else if (column.expression === old) column.expression = name;
    }
  }
}
