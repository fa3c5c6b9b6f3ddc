import { createHash } from "node:crypto";
import type { Json, JsonObject } from "@vicander/core";
import type { RowSource } from "@vicander/core/internal";
import type { Database, SqlSession } from "../driver/driver.js";
import { orderSql, planSql, whereSql } from "../listing/plan-sql.js";
import { invalidRow, sqlSession } from "../tables/row-source.js";
import { Unreadable } from "./conversion.js";
import type { Texts } from "./existing-table.js";
import { keysParameter, keysSql } from "./key-sql.js";
import type { Mapping } from "./mapping.js";
import { readRecord } from "./record-parts.js";

/** All that is stored of one aggregate. */
export interface StoredRows {
  readonly parent: Texts;
  /** For each child table, its rows in order. */
  readonly children: readonly (readonly Texts[])[];
  readonly json: JsonObject;
  readonly version: number;
  /** Differs between two states, even if a writer left the version column alone. */
  readonly fingerprint: number;
}

const READ = { onlyReads: true };
const READ_ONCE = { ...READ, prepare: false };

/** Reads aggregates with their children in one statement, and so from one snapshot. */
export class MappedRows {
  /** An expression for all the rows of one aggregate, as JSON text. */
  readonly rowsSql: string;
  readonly #mapping: Mapping;
  readonly #select: string;
  readonly #byKeys: string;
  readonly #versionIn: (texts: Texts) => string | null;

  constructor(mapping: Mapping) {
    const { table, children, version, key } = mapping;
    this.#mapping = mapping;
    this.#versionIn = table.select(version ? `${version.sql}::text` : `${table.alias}.xmin::text`);
    const lists = children.map(({ table: child, orderSql: order, joinSql }) => {
      if (!version) child.select(`${child.alias}.xmin::text`);
      return `(select coalesce(json_agg(${child.textsSql} order by ${order}), '[]') from ${child.sql} where ${joinSql})`;
    });
    this.rowsSql = `json_build_array(${[table.textsSql, ...lists].join(", ")})::text`;
    this.#select = `select ${this.rowsSql} as ".rows" from ${table.sql}`;
    this.#byKeys = `${this.#select} where ${keysSql(key)}`;
  }

  get source(): RowSource<Database> {
    const mapping = this.#mapping;
    const [filtered, sorted] = [mapping.listed("invalid_filter"), mapping.listed("invalid_order")];
    const keys = mapping.key.map(({ column }) => column.sql).join(", ");
    return {
      load: async (session, ids) => (await this.read(sqlSession(session), ids)).map((rows) => this.restore(rows)),
      select: async (session, plan) => {
        for (const { field } of plan.order) sorted.column(field);
        const { sql, parameters } = planSql(filtered, plan, []);
        // PostgreSQL works out the select list, with its children, even for the rows that an offset skips.
        const rest =
          plan.offset > 0
            ? `where (${keys}) in (select ${keys} from ${mapping.table.sql} ${sql}) ${orderSql(sorted, plan)}`
            : sql;
        const found = await sqlSession(session).query<Selected>(`${this.#select} ${rest}`, parameters, READ_ONCE);
        return found.map((row) => this.restore(this.#decode(row)));
      },
      async count(session, where) {
        const { sql, parameters } = whereSql(filtered, where, []);
        const text = `select count(*)::text as count from ${mapping.table.sql} ${sql}`;
        const [row] = await sqlSession(session).query<{ count: string }>(text, parameters, READ_ONCE);
        return Number(row?.count);
      },
    };
  }

  async read(session: SqlSession, ids: readonly string[]): Promise<StoredRows[]> {
    const keys = keysParameter(ids.map((id) => this.#mapping.identityParts(id)));
    return (await session.query<Selected>(this.#byKeys, [keys], READ)).map((row) => this.#decode(row));
  }

  restore(rows: StoredRows): object {
    const { json, version, fingerprint, parent } = rows;
    const exactly = (field: string) => this.exactly(rows, field);
    const read = this.#mapping.definition.restore({ ...json, version }, exactly, undefined, fingerprint);
    if (read.ok) return read.value;
    const [first] = read.error.violations;
    throw this.#invalid(parent, first?.path ?? [], first?.message ?? "");
  }

  /** One field's JSON form, with no digit of its numbers lost. */
  exactly({ parent, children, version }: StoredRows, field: string): Json {
    const part = this.#mapping.parts.get(field);
    if (part) return part.read(parent, true);
    const index = this.#mapping.children.findIndex((child) => child.field === field);
    const child = this.#mapping.children[index];
    return child ? (children[index] ?? []).map((texts) => child.item.read(texts, true)) : version;
  }

  #decode({ ".rows": text }: Selected): StoredRows {
    const [parent, ...children]: [Texts, ...Texts[][]] = JSON.parse(text);
    const json = this.#jsonOf(parent, children);
    const stored = this.#versionIn(parent);
    // `xmin` stays the same through one transaction's writes, so the values count too. With a version column the
    // fields alone do, and a change to an unmapped column is no conflict.
    const state = this.#mapping.version ? JSON.stringify([stored, json]) : text;
    const fingerprint = createHash("sha256").update(state).digest().readUIntBE(0, 6) + 1;
    // Version 0 means "never saved".
    const version = this.#mapping.version ? Math.max(Number(stored), 1) : fingerprint;
    return { parent, children, json, version, fingerprint };
  }

  #jsonOf(parent: Texts, children: readonly Texts[][]): JsonObject {
    let list: string[] = [];
    try {
      const json = readRecord(this.#mapping.parts, parent, false);
      for (const [index, { field, item }] of this.#mapping.children.entries()) {
        list = [field];
        json[field] = (children[index] ?? []).map((texts) => item.read(texts, false));
      }
      return json;
    } catch (error) {
      throw error instanceof Unreadable ? this.#invalid(parent, [...list, ...error.path], error.message) : error;
    }
  }

  #invalid(parent: Texts, path: readonly unknown[], problem: string): Error {
    const { definition, table, key } = this.#mapping;
    const id = key.map((part) => part.read(parent, false)).join(":");
    return invalidRow({ definition, name: table.declared.label, sql: table.sql }, id, path, problem);
  }
}

interface Selected {
  readonly ".rows": string;
}
