import { InfrastructureError, type Json } from "@vicander/core";
import {
  FieldSet,
  type ListPlan,
  type ReadModelStorage,
  type RowSource,
  type Session,
  type StoredDefinition,
} from "@vicander/core/internal";
import { EVERY_ROW, selectEntries } from "./row-index.js";
import type { Table } from "./table.js";
import { TableIndex } from "./table-index.js";
import type { TenantTables } from "./tenants.js";
import { reading } from "./transaction.js";

/** Rows are kept as JSON, so that a test exercises each field's codec and shares no object with the store. */
export type JsonRow = Readonly<Record<string, Json>>;

/** `jsonb` keeps the shorter key first, and keys of one length in the order of their bytes. */
function asJsonb(json: Json): Json {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map(asJsonb);
  const entries = Object.entries(json).map(([key, value]) => ({ key, value, bytes: Buffer.from(key) }));
  entries.sort((a, b) => a.bytes.length - b.bytes.length || a.bytes.compare(b.bytes));
  return Object.fromEntries(entries.map(({ key, value }) => [key, asJsonb(value)]));
}

/** A row is read many times, and never changes. */
const ordered = new WeakMap<JsonRow, JsonRow>();

function asInPostgres({ fields }: StoredDefinition, row: JsonRow): JsonRow {
  const isJsonb = (field: string) => /^jsonb/i.test(fields[field]?.["~spec"].type.column ?? "");
  const json =
    ordered.get(row) ??
    Object.fromEntries(Object.entries(row).map(([field, cell]) => [field, isJsonb(field) ? asJsonb(cell) : cell]));
  ordered.set(row, json);
  return json;
}

function decode(definition: StoredDefinition, id: string, row: JsonRow, tenant: string | undefined): object {
  const json = asInPostgres(definition, row);
  const read =
    definition.kind === "aggregate"
      ? definition.restore(json, (field) => json[field], definition.tenant ? tenant : undefined)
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

const indexes = new WeakMap<Table<JsonRow>, TableIndex<JsonRow>>();

function indexOf(definition: StoredDefinition, table: Table<JsonRow>, tenant: string | undefined): TableIndex<JsonRow> {
  const entryOf = (key: string, row: JsonRow) => ({
    key,
    tenant: definition.tenant ? tenant : undefined,
    decoded: decode(definition, key, row, tenant),
  });
  const index = indexes.get(table) ?? new TableIndex(table, definition, entryOf);
  indexes.set(table, index);
  return index;
}

type Source = RowSource<undefined> & Pick<ReadModelStorage<undefined>, "everyTenant">;

/** Reads the rows of `tenant`. */
export function rowSource(
  definition: StoredDefinition,
  tables: TenantTables<JsonRow>,
  tenant: string | undefined,
): Source {
  function sourceOf(
    tenants: () => (string | undefined)[],
    owners?: WeakMap<object, string | undefined>,
  ): RowSource<undefined> {
    const read = (session: Session, key: string, owner: string | undefined) => {
      const row = tables.of(owner).get(session, key);
      if (!row) return [];
      const decoded = decode(definition, key, row, owner);
      owners?.set(decoded, owner);
      return [decoded];
    };
    const select = (session: Session, plan: ListPlan) => {
      const candidates = tenants().flatMap((each) =>
        indexOf(definition, tables.of(each), each).candidates(session, plan),
      );
      return selectEntries(candidates, plan, definition);
    };
    return {
      load: (session, ids) =>
        reading(session, () => tenants().flatMap((each) => ids.flatMap((id) => read(session, id, each)))),
      select: (session, plan) =>
        reading(session, () => select(session, plan).flatMap((entry) => read(session, entry.key, entry.tenant))),
      count: (session, where) => reading(session, () => select(session, { ...EVERY_ROW, where }).length),
    };
  }
  return {
    ...sourceOf(() => [tenant]),
    everyTenant() {
      const owners = new WeakMap<object, string>();
      return { ...sourceOf(() => [...tables.all.keys()], owners), tenantOf: (row) => owners.get(row) };
    },
  };
}
