import { InfrastructureError, type Json } from "@vicander/core";
import {
  FieldSet,
  type ReadModelStorage,
  type RowSource,
  type Session,
  type StoredDefinition,
  selectInMemory,
} from "@vicander/core/internal";
import type { TenantTables } from "./tenants.js";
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
    const rowsOf = (session: Session, ids?: readonly string[]) =>
      tenants().flatMap((each) => {
        const table = tables.of(each);
        const found = ids?.map((id) => [id, table.get(session, id)] as const) ?? table.entries(session);
        const rows = found.flatMap(([id, row]) => (row ? [decode(definition, id, row, each)] : []));
        for (const row of rows) owners?.set(row, each);
        return rows;
      });
    const cellOf = (row: object, field: string) =>
      owners && field === "tenant" ? owners.get(row) : Reflect.get(row, field);
    const select: RowSource<undefined>["select"] = (session, plan) =>
      reading(session, () => selectInMemory(rowsOf(session), plan, definition, cellOf));
    return {
      load: (session, ids) => reading(session, () => rowsOf(session, ids)),
      select,
      count: async (session, where) => (await select(session, { where, ...UNORDERED })).length,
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
