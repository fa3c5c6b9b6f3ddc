import { InfrastructureError, type Json } from "@vicander/core";
import {
  FieldSet,
  type ListPlan,
  type ReadModelStorage,
  type RowSource,
  type Session,
  type StoredDefinition,
} from "@vicander/core/internal";
import { type Entry, EVERY_ROW, RowIndex, selectEntries } from "./row-index.js";
import { COMMITTED, type Table } from "./table.js";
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

/** Each table's committed rows, and the keys of those that have changed since it was last listed. */
const indexes = new WeakMap<Table<JsonRow>, { readonly index: RowIndex; readonly stale: Set<string> }>();
const entries = new WeakMap<JsonRow, Entry>();

function entryOf(definition: StoredDefinition, key: string, row: JsonRow, tenant: string | undefined): Entry {
  const entry = entries.get(row) ?? {
    key,
    tenant: definition.tenant ? tenant : undefined,
    decoded: decode(definition, key, row, tenant),
  };
  entries.set(row, entry);
  return entry;
}

/** Rows that the session sees, among which are all that the plan selects. */
function candidatesIn(
  table: Table<JsonRow>,
  session: Session,
  plan: ListPlan,
  definition: StoredDefinition,
  tenant: string | undefined,
): Entry[] {
  let indexed = indexes.get(table);
  if (!indexed) {
    const stale = new Set(table.entries(COMMITTED).map(([key]) => key));
    table.watch((key) => stale.add(key));
    indexed = { index: new RowIndex(definition), stale };
    indexes.set(table, indexed);
  }
  const { index, stale } = indexed;
  const own = table.differences(session);
  for (const key of stale) {
    // It may not decode, and this session does not see it.
    if (own.has(key)) continue;
    const row = table.get(COMMITTED, key);
    index.set(key, row && entryOf(definition, key, row, tenant));
    stale.delete(key);
  }
  const wanted = plan.offset + (plan.limit ?? Number.POSITIVE_INFINITY) + own.size;
  const found = index.candidates(plan, wanted).filter(({ key }) => !own.has(key));
  for (const [key, row] of own) if (row) found.push(entryOf(definition, key, row, tenant));
  return found;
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
      const candidates = tenants().flatMap((each) => candidatesIn(tables.of(each), session, plan, definition, each));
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
