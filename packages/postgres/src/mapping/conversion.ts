import { types } from "node:util";
import type { Json } from "@vicander/core";
import { FieldSet, type FieldSpec, isPlainObject } from "@vicander/core/internal";
import { is, SQL } from "drizzle-orm";
import { PgDialect, type PgTable } from "drizzle-orm/pg-core";
import { viaJson } from "../tables/selecting.js";
import type { Cell, ExistingColumn, ExistingTable, Texts } from "./existing-table.js";
import type { Part, Place } from "./field-column.js";
import type { Conversion } from "./table-mapping.js";

/** Thrown for a row that a conversion's `read` gave no value for. */
export class Unreadable extends Error {
  constructor(
    readonly path: readonly string[],
    problem: string,
  ) {
    super(problem);
  }
}

export function isConversion(given: unknown): given is Conversion<PgTable, unknown> {
  return typeof Object(given).read === "function" || typeof Object(given).write === "function";
}

/** How to read a column as a driver would hand it to drizzle. */
function driverForm({ sql, type, drizzle }: ExistingColumn): [sql: string, parse: (text: string) => unknown] {
  switch (type.family) {
    case "boolean":
      return [`${sql}::text`, (text) => text === "true"];
    case "integer":
    case "float":
      return [`${sql}::text`, /^(bigint|int8)$/.test(type.base) ? String : Number];
    case "bytea":
      return [`encode(${sql}, 'hex')`, (hex) => Buffer.from(hex, "hex")];
    case "json":
      // drizzle's own two columns parse a string themselves.
      return [`${sql}::text`, drizzle.dataType === "json" ? String : JSON.parse];
    case "date":
    case "timestamp":
    case "timestamptz":
      return [viaJson(sql), (text) => text.replace("T", " ")];
    default:
      return [`${sql}::text`, String];
  }
}

/** Reads every declared column, since nothing says which of them a conversion looks at. */
function rowReader(table: ExistingTable): (texts: Texts) => Record<string, unknown> {
  const readers = table.columns.map(({ key }) => {
    const column = table.column(key, "a conversion");
    const [sql, parse] = driverForm(column);
    return { key, parse, drizzle: column.drizzle, textIn: table.select(sql) };
  });
  return (texts) =>
    Object.fromEntries(
      readers.map(({ key, parse, drizzle, textIn }) => {
        const text = textIn(texts);
        return [key, text === null ? null : drizzle.mapFromDriverValue(parse(text))];
      }),
    );
}

function driverText({ drizzle }: ExistingColumn, value: unknown): string | null {
  const given: unknown = value === null ? null : drizzle.mapToDriverValue(value);
  if (given === null) return null;
  if (types.isUint8Array(given)) return `\\x${Buffer.from(given).toString("hex")}`;
  if (types.isDate(given)) return given.toISOString();
  return isPlainObject(given) || Array.isArray(given) ? JSON.stringify(given) : String(given);
}

/** The cell for a value as drizzle takes it. */
export function drizzleCell(table: ExistingTable, column: ExistingColumn, value: unknown, path: Cell["path"]): Cell {
  if (is(value, SQL)) throw table.misfit(`${table.label(column)} was given SQL. Give it a value.`);
  return { column, path, text: driverText(column, value), cast: (sql) => column.type.cast(sql) };
}

/** A field that the user's own functions read and write. */
export function conversion(spec: FieldSpec, given: Conversion<PgTable, unknown>, { table, path }: Place): Part {
  const field = `"${path.join(".")}"`;
  const stray = Object.keys(given).find((key) => !["read", "write", "sql"].includes(key));
  if (
    stray ||
    typeof given.read !== "function" ||
    typeof given.write !== "function" ||
    (given.sql && !is(given.sql, SQL))
  )
    throw table.misfit(`the conversion of ${field} takes the functions read and write, and may take drizzle's sql.`);
  table.converts = true;
  const rowOf = rowReader(table);
  const dialect = Object.assign(new PgDialect(), { casing: table.newCasing() });
  const expression = given.sql && dialect.sqlToQuery(new SQL([given.sql]).inlineParams()).sql;
  return {
    ...(expression && { listed: { spec, type: spec.type.column, sql: `(${expression}\n)::${spec.type.column}` } }),
    read(texts): Json {
      try {
        const value = given.read(rowOf(texts));
        if (value !== undefined) return FieldSet.encodeUndeclared(value, { stored: true });
      } catch (thrown) {
        // Its message may quote a sensitive value.
        throw new Unreadable(path, `made read() throw ${types.isNativeError(thrown) ? thrown.name : "a value"}`);
      }
      // A code that a lookup does not know must not pass for the field's default.
      throw new Unreadable(path, "got undefined from read()");
    },
    write(json) {
      const value = spec.read(json, { mode: "stored" });
      // What is stored may be unreadable, when a save is about to mend it.
      if (!value.ok) return [];
      const values = given.write(value.value);
      if (!isPlainObject(values)) throw table.misfit(`write() of ${field} must give an object of columns.`);
      return Object.entries(values)
        .filter(([, each]) => each !== undefined)
        .map(([key, each]) => drizzleCell(table, table.column(key, field), each, path));
    },
  };
}
