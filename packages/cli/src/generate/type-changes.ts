import { quoteIdentifier } from "@vicander/postgres/internal";
import { type Backfills, lacksValues } from "./backfills.js";
import { withSuffix } from "./column-rename.js";
import { canCast, castOf, readableWhen } from "./conversions.js";
import { type Draft, keptTables } from "./draft.js";
import { alterColumn, columnOf, labelOf, sqlNameOf } from "./snapshot.js";

const IN_UTC = "SET LOCAL TIME ZONE 'UTC';";

const isZoned = (type: string): boolean => /^timestamp(tz|.* with time zone)/.test(type);

/** Whether the cast would go by the time zone of whichever connection runs the migration. */
const dependsOnZone = (from: string, to: string): boolean => isZoned(from) !== isZoned(to);

export function changeTypes(draft: Draft, backfills: Backfills): void {
  for (const table of keptTables(draft)) {
    const { before, after, layout } = table;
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
      const spec = layout?.columns.find((each) => each.name === name)?.spec;
      const castable = !spec || canCast(old.type, draft.shapes.get(old), spec);
      // For a column that also becomes required, the expression is for its nulls, provided that the rest can be cast.
      const given = castable && lacksValues(table, column) ? undefined : backfills.get(column);
      if (given !== undefined) backfills.delete(column);
      else if (!castable) {
        draft.unfilled.push(
          `${label} changes from ${old.type} to a field of the kind ${spec.type.kind}, and no cast gives values that it can read.\n` +
            `  Say what existing rows get: --backfill "${label}=<SQL expression>"`,
        );
      }
      const alter = alterColumn(after, name);
      const quoted = quoteIdentifier(name);
      if (old.default !== undefined) draft.opening.push(`${alter} DROP DEFAULT;`);
      draft.opening.push(`${alter} SET DATA TYPE ${stored} USING ${given ?? castOf(quoted, old.type, stored)};`);
      const readable = spec && readableWhen(quoted, spec);
      if (readable) {
        // It fails the migration, by its name, if a value is one that the column takes and the field does not.
        const check = quoteIdentifier(withSuffix(name, "_fits_its_field"));
        draft.opening.push(
          `ALTER TABLE ${sqlNameOf(after)} ADD CONSTRAINT ${check} CHECK (${readable});`,
          `ALTER TABLE ${sqlNameOf(after)} DROP CONSTRAINT ${check};`,
        );
      }
      if (serial) draft.notes.push(`${label} is now ${type}: create or widen its sequence yourself.`);
      old.type = type;
      delete old.default;
      delete old.typeSchema;
    }
  }
}
