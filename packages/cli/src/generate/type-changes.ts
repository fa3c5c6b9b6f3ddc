import { quoteIdentifier } from "@vicander/postgres/internal";
import { type Draft, keptTables } from "./draft.js";
import { alterColumn, columnOf, labelOf } from "./snapshot.js";

const IN_UTC = "SET LOCAL TIME ZONE 'UTC';";

const isJson = (type: string): boolean => /^jsonb?$/.test(type);
const isArray = (type: string): boolean => type.endsWith("]");
const isZoned = (type: string): boolean => /^timestamp(tz|.* with time zone)/.test(type);

/** Whether the cast would go by the time zone of whichever connection runs the migration. */
const dependsOnZone = (from: string, to: string): boolean => isZoned(from) !== isZoned(to);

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
      if (dependsOnZone(old.type, type)) {
        if (!draft.opening.includes(IN_UTC)) draft.opening.push(IN_UTC);
        draft.notes.push(`${label} is converted in UTC. If its times are local, change the time zone in the file.`);
      }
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
