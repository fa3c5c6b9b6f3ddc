import { InfrastructureError, type Json } from "@vicander/core";
import { FieldSet, type RowSource, type Session, type StoredDefinition, selectInMemory } from "@vicander/core/internal";
import type { Table } from "./table.js";
import { reading } from "./transaction.js";

/** Rows are kept as JSON, so that a test exercises each field's codec and shares no object with the store. */
export type JsonRow = Readonly<Record<string, Json>>;

const UNORDERED = { order: [], after: undefined, offset: 0, limit: undefined };

/** `jsonb` keeps the shorter key first, and keys of one length in the order of their bytes. */
function asJsonb(json: Json): Json {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map(asJsonb);
  const entries = Object.entries(json).map(([key, value]) => ({ key, value, bytes: Buffer.from(key) }));
  entries.sort((a, b) => a.bytes.length - b.bytes.length || a.bytes.compare(b.bytes));
  return Object.fromEntries(entries.map(({ key, value }) => [key, asJsonb(value)]));
}

/** A listing reads every row, and a row never changes. */
const ordered = new WeakMap<JsonRow, JsonRow>();

function asInPostgres({ fields }: StoredDefinition, row: JsonRow): JsonRow {
  const isJsonb = (field: string) => /^jsonb/i.test(fields[field]?.["~spec"].type.column ?? "");
  const json =
    ordered.get(row) ??
    Object.fromEntries(Object.entries(row).map(([field, cell]) => [field, isJsonb(field) ? asJsonb(cell) : cell]));
  ordered.set(row, json);
  return json;
}

function decode(definition: StoredDefinition, id: string, row: JsonRow): object {
  const json = asInPostgres(definition, row);
  const read =
    definition.kind === "aggregate"
      ? definition.restore(json, (field) => json[field])
      : FieldSet.of(definition.fields).read(json, { mode: "stored" });
  if (read.ok) return read.value;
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
