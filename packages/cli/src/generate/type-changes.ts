import { quoteIdentifier } from "@vicander/postgres/internal";
import { type Draft, keptTables } from "./draft.js";
import { alterColumn, columnOf, labelOf } from "./snapshot.js";

const isJson = (type: string): boolean => /^jsonb?$/.test(type);
const isArray = (type: string): boolean => type.endsWith("]");

/** The `USING` clause that drizzle-kit leaves out, without which PostgreSQL refuses most changes. */
function conversion(column: string, from: string, to: string): string {
  if (isJson(to)) return ` USING to_jsonb(${column})`;
  if (isArray(to) && !isArray(from) && !isJson(from)) {
    return ` USING CASE WHEN ${column} IS NOT NULL THEN ARRAY[${column}::${to.replace(/(\[\d*\])+$/, "")}] END`;
  }
  const value = isJson(from) ? `(${column} #>> '{}')` : column;
  // An explicit cast would cut text that is too long. Without one, the migration fails instead.
  return /^(var)?char/.test(to) ? ` USING ${value}` : ` USING ${value}::${to}`;
}

export function changeTypes(draft: Draft): void {
  for (const { before, after } of keptTables(draft)) {
    for (const column of Object.values(after.columns)) {
      const { name, type } = column;
      const old = columnOf(before, name);
      if (!old) continue;
      const label = `${labelOf(after)}.${name}`;
      if (column.generated && !old.generated) draft.losses.push(`replaces the values of ${label} with generated ones`);
      if (old.type === type && old.typeSchema === column.typeSchema) continue;
      draft.losses.push(`changes the type of ${label} from ${old.type} to ${type}`);
      // drizzle-kit converts to an enum properly, and must create the type first.
      if (column.typeSchema) continue;
      const serial = /^(small|big)?serial$/.exec(type);
      const stored = serial ? `${serial[1] ?? ""}int` : type;
      const alter = alterColumn(after, name);
      if (old.default !== undefined) draft.opening.push(`${alter} DROP DEFAULT;`);
      draft.opening.push(`${alter} SET DATA TYPE ${stored}${conversion(quoteIdentifier(name), old.type, stored)};`);
      if (serial) draft.notes.push(`${label} is now ${type}: create or widen its sequence yourself.`);
      old.type = type;
      delete old.default;
      delete old.typeSchema;
    }
  }
}
