import { InfrastructureError, type Json } from "@vicander/core";
import { FieldSet, type RowSource, type Session, type StoredDefinition, selectInMemory } from "@vicander/core/internal";
import type { Table } from "./table.js";
import { reading } from "./transaction.js";

/** Rows are kept as JSON, so that a test exercises each field's codec and shares no object with the store. */
export type JsonRow = Readonly<Record<string, Json>>;

const UNORDERED = { order: [], after: undefined, offset: 0, limit: undefined };

function decode(definition: StoredDefinition, id: string, row: JsonRow): object {
  const read = FieldSet.of(definition.fields).read(row, { mode: "stored" });
  if (read.ok) {
    return definition.kind === "aggregate" ? definition.model.build({ ...read.value }, "stored").unwrap() : read.value;
  }
  const { name: entity, fields, key } = definition;
  const entityId = key.parts.some((part) => fields[part]?.["~spec"].sensitive) ? "[hidden]" : id;
  throw new InfrastructureError(
    "invalid_stored_row",
    `The row ${JSON.stringify(entityId)} does not fit ${entity}: ${read.error.message}. A field must read what it writes.`,
    { entity, entityId, details: { table: entity, id: entityId, field: read.error.violations[0]?.path.join(".") } },
  );
}

export function rowSource(definition: StoredDefinition, table: Table<JsonRow>): RowSource<undefined> {
  const all = (session: Session) => table.entries(session).map(([id, row]) => decode(definition, id, row));
  return {
    load: (session, ids) =>
      reading(session, () =>
        ids.flatMap((id) => {
          const row = table.get(session, id);
          return row ? [decode(definition, id, row)] : [];
        }),
      ),
    select: (session, plan) => reading(session, () => selectInMemory(all(session), plan, definition)),
    count: (session, where) =>
      reading(session, () => selectInMemory(all(session), { where, ...UNORDERED }, definition).length),
  };
}
