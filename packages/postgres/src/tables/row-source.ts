import { InfrastructureError, type Json } from "@vicander/core";
import { type AggregateStorage, clip, FieldSet, type RowSource, type Session } from "@vicander/core/internal";
import type { Database, SqlSession } from "../driver/driver.js";
import { planSql, whereSql } from "../listing/plan-sql.js";
import type { ListColumn } from "../lists/list-column.js";
import { exactJson } from "./exact-json.js";
import type { TableLayout } from "./layout.js";
import { type FoundRow, oneRow, type TextRow } from "./one-row.js";
import { arrayParameter, castSql } from "./parameters.js";
import { selectionOf } from "./selecting.js";
import type { TableTraits } from "./table-traits.js";
import { andTenant, type Confinement, confinementOf, eraseRows } from "./tenant-filter.js";

/** The alias of the tenant's column. */
const TENANT = ".tenant";

type Rows = RowSource<Database> & Pick<AggregateStorage<Database>, "lock" | "everyTenant" | "eraseTenant">;

/** Version 0 means "never saved", so a row that other SQL left at 0 counts as version 1. */
export const STORED_VERSION = 'greatest("version", 1)';

const STORED = { mode: "stored" } as const;

/** A store is only ever handed the sessions of its own driver. */
export function sqlSession<S extends SqlSession = SqlSession>(session: Session<Database>): S {
  return session as S;
}

export function invalidRow(
  layout: Pick<TableLayout, "definition" | "name" | "sql">,
  id: unknown,
  path: readonly unknown[],
  problem: string,
): InfrastructureError {
  const { name: entity, key, fields } = layout.definition;
  const hidden = key.parts.some((part) => fields[part]?.["~spec"].sensitive);
  const entityId = hidden ? "[hidden]" : clip(String(id), 200);
  const field = path.join(".");
  return new InfrastructureError(
    "invalid_stored_row",
    `The row ${JSON.stringify(entityId)} of the table ${layout.sql} no longer fits ${entity}: ${field} ${problem}. Mend the row with a migration, or change the field to accept it.`,
    { entity, entityId, details: { table: layout.name, id: entityId, field, problem } },
  );
}

/** Reads a table's rows as sealed aggregates, or as a projection's frozen records. */
export function rowSource(
  layout: TableLayout,
  lists?: ReadonlyMap<string, ListColumn>,
  traits?: TableTraits,
): (tenant?: string) => Rows {
  const { definition } = layout;
  const key = layout.column(definition.key.name);
  // No alias may be a column's name, or ORDER BY would sort by the text.
  const cells = layout.columns.map(({ field, spec, sql }, index) => ({
    field,
    alias: `.${index}`,
    isDocument: spec.type.column === "jsonb",
    ...selectionOf(spec, definition.kind === "aggregate" && field === "version" ? STORED_VERSION : sql),
  }));
  const selected = layout.tenant ? [...cells, { sql: layout.tenant.sql, alias: TENANT }] : cells;
  const selectSql = (instead?: ReadonlyMap<string, string>) =>
    `select ${selected.map(({ sql, alias }) => `${instead?.get(alias) ?? sql} as "${alias}"`).join(", ")} from ${layout.sql}`;
  const select = selectSql();
  const selectMany = `${select} where ${key.sql} = any(${castSql(key.spec, "$1::text::text")}[])`;

  const documents = new Map(cells.filter(({ isDocument }) => isDocument).map(({ field, alias }) => [field, alias]));

  const listCells = cells.flatMap(({ field, alias }) => {
    const list = lists?.get(field);
    return list ? [{ alias, list }] : [];
  });

  function decode(row: TextRow, made?: FoundRow["made"]): object {
    const json: Record<string, Json> = {};
    for (const { field, alias, parse } of cells) {
      const text = row[alias];
      // Where the JSON of a stored model is expected, an instance is taken as it is.
      const models = made?.get(field)?.items.map((item) => item.made.model as Json);
      json[field] = models ?? (typeof text === "string" ? parse(text) : null);
    }
    const exactly = (field: string) => {
      const list = made?.get(field);
      if (list) return list.items.map((item) => item.made.json);
      const text = row[documents.get(field) ?? ""];
      return text ? exactJson(text, json[field] ?? null) : json[field];
    };
    const read =
      definition.kind === "aggregate"
        ? definition.restore(json, exactly, row[TENANT] ?? undefined)
        : FieldSet.of(definition.fields).read(json, STORED);
    if (read.ok) return read.value;
    const [first] = read.error.violations;
    throw invalidRow(layout, json[key.field], first?.path ?? [], first?.message ?? "");
  }

  const decodeFound = (found: FoundRow | undefined) => (found ? [decode(found.row, found.made)] : []);
  const parts = { layout, selectSql, lists: listCells, traits };
  const loadOne = oneRow(parts);
  // The lock that an update takes, which lets other rows go on referring to this one.
  const lockOne = oneRow(parts, " for no key update");

  /** With no `confinement`, it reads the rows of every tenant, and notes whose each is in `owners`. */
  function sourceOf(confinement: Confinement | undefined, owners?: WeakMap<object, string>): RowSource<Database> {
    const { parameters: scope = [], options = { everyTenant: layout.rowSecurity } } = confinement ?? {};
    const read = { ...options, onlyReads: true };
    // Filters come from requests in endless shapes, and their best plan depends on their values: none is prepared.
    const readOnce = { ...read, prepare: false };
    const many = selectMany + (confinement ? andTenant(layout, 2) : "");
    const decodeAll = (rows: TextRow[]) =>
      rows.map((row) => {
        const decoded = decode(row);
        owners?.set(decoded, row[TENANT] ?? "");
        return decoded;
      });
    return {
      async load(session, ids) {
        const [id] = ids;
        if (id === undefined) return [];
        if (confinement && ids.length === 1) return decodeFound(await loadOne(sqlSession(session), id, scope, read));
        return decodeAll(await sqlSession(session).query<TextRow>(many, [arrayParameter(ids), ...scope], read));
      },
      async select(session, plan) {
        const { sql, parameters } = planSql(layout, plan, scope);
        return decodeAll(await sqlSession(session).query<TextRow>(`${select} ${sql}`, parameters, readOnce));
      },
      async count(session, where) {
        const { sql, parameters } = whereSql(layout, where, scope);
        const text = `select count(*)::text as count from ${layout.sql} ${sql}`;
        const [row] = await sqlSession(session).query<{ count: string }>(text, parameters, readOnce);
        return Number(row?.count);
      },
    };
  }

  return (tenant) => {
    const confinement = confinementOf(layout, tenant);
    const { parameters, options } = confinement;
    return {
      ...sourceOf(confinement),
      lock: async (transaction, id) => decodeFound(await lockOne(sqlSession(transaction), id, parameters, options)),
      everyTenant() {
        const owners = new WeakMap<object, string>();
        return { ...sourceOf(undefined, owners), tenantOf: (row) => owners.get(row) };
      },
      eraseTenant: (transaction, erased, limit) => eraseRows(sqlSession(transaction), layout, erased, limit),
    };
  };
}
