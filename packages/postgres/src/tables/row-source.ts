import { InfrastructureError, type Json } from "@vicander/core";
import { type AggregateStorage, clip, FieldSet, type RowSource, type Session } from "@vicander/core/internal";
import type { Database, SqlSession } from "../driver/driver.js";
import { planSql, whereSql } from "../listing/plan-sql.js";
import { exactJson } from "./exact-json.js";
import type { TableLayout } from "./layout.js";
import { arrayParameter, castSql } from "./parameters.js";
import { selectionOf } from "./selecting.js";

const READ = { onlyReads: true };
const READ_ONCE = { onlyReads: true, prepare: false };

type TextRow = Readonly<Record<string, string | null>>;

/** Version 0 means "never saved", so a row that other SQL left at 0 counts as version 1. */
export const STORED_VERSION = 'greatest("version", 1)';

const STORED = { mode: "stored" } as const;

/** A store is only ever handed the sessions of its own driver. */
export function sqlSession<S extends SqlSession = SqlSession>(session: Session<Database>): S {
  return session as S;
}

function invalidRow(layout: TableLayout, id: unknown, path: readonly unknown[], problem: string): InfrastructureError {
  const { name: entity, key } = layout.definition;
  const hidden = key.parts.some((part) => layout.column(part).spec.sensitive);
  const entityId = hidden ? "[hidden]" : clip(String(id), 200);
  const field = path.join(".");
  return new InfrastructureError(
    "invalid_stored_row",
    `The row ${JSON.stringify(entityId)} of the table ${layout.sql} no longer fits ${entity}: ${field} ${problem}. Mend the row with a migration, or change the field to accept it.`,
    { entity, entityId, details: { table: layout.name, id: entityId, field, problem } },
  );
}

/** Reads a table's rows as sealed aggregates, or as a projection's frozen records. */
export function rowSource(layout: TableLayout): RowSource<Database> & Pick<AggregateStorage<Database>, "lock"> {
  const { definition } = layout;
  const key = layout.column(definition.key.name);
  // No alias may be a column's name, or ORDER BY would sort by the text.
  const cells = layout.columns.map(({ field, spec, sql }, index) => ({
    field,
    alias: `.${index}`,
    isDocument: spec.type.column === "jsonb",
    ...selectionOf(spec, definition.kind === "aggregate" && field === "version" ? STORED_VERSION : sql),
  }));
  const select = `select ${cells.map(({ sql, alias }) => `${sql} as "${alias}"`).join(", ")} from ${layout.sql}`;
  const selectOne = `${select} where ${key.sql} = ${castSql(key.spec, "$1::text")}`;
  const selectMany = `${select} where ${key.sql} = any(${castSql(key.spec, "$1::text::text")}[])`;

  const documents = new Map(cells.filter(({ isDocument }) => isDocument).map(({ field, alias }) => [field, alias]));

  function decode(row: TextRow): object {
    const json: Record<string, Json> = {};
    for (const { field, alias, parse } of cells) {
      const text = row[alias];
      json[field] = typeof text === "string" ? parse(text) : null;
    }
    const exactly = (field: string) => {
      const text = row[documents.get(field) ?? ""];
      return text ? exactJson(text, json[field] ?? null) : json[field];
    };
    const read =
      definition.kind === "aggregate"
        ? definition.restore(json, exactly)
        : FieldSet.of(definition.fields).read(json, STORED);
    if (read.ok) return read.value;
    const [first] = read.error.violations;
    throw invalidRow(layout, json[key.field], first?.path ?? [], first?.message ?? "");
  }

  return {
    async load(session, ids) {
      if (ids.length === 0) return [];
      const rows = await (ids.length === 1
        ? sqlSession(session).query<TextRow>(selectOne, ids, READ)
        : sqlSession(session).query<TextRow>(selectMany, [arrayParameter(ids)], READ));
      return rows.map(decode);
    },
    // The lock that an update takes, which lets other rows go on referring to this one.
    lock: async (transaction, id) =>
      (await sqlSession(transaction).query<TextRow>(`${selectOne} for no key update`, [id])).map(decode),
    // Filters come from requests in endless shapes, and their best plan depends on their values: none is prepared.
    async select(session, plan) {
      const { sql, parameters } = planSql(layout, plan);
      const rows = await sqlSession(session).query<TextRow>(`${select} ${sql}`, parameters, READ_ONCE);
      return rows.map(decode);
    },
    async count(session, where) {
      const { sql, parameters } = whereSql(layout, where);
      const text = `select count(*)::text as count from ${layout.sql} ${sql}`;
      const [row] = await sqlSession(session).query<{ count: string }>(text, parameters, READ_ONCE);
      return Number(row?.count);
    },
  };
}
