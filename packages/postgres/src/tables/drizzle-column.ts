import { InfrastructureError } from "@vicander/core";
import type { FieldSpec } from "@vicander/core/internal";
import { sql } from "drizzle-orm";
import { customType, type PgColumnBuilderBase } from "drizzle-orm/pg-core";
import { withStoredKeys } from "../driver/json-keys.js";
import type { ColumnLayout, TableLayout } from "./layout.js";
import { isJsonColumn, parameterOf } from "./parameters.js";

const STORED = { mode: "stored" } as const;
const ZONED = /^(.{19})(\.\d+)?([+-])(\d\d)(?::(\d\d))?(?::(\d\d))?$/;

/** Drivers leave only arrays of times and numbers unparsed, and their items hold no comma, quote or backslash. */
function itemsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const items = String(value).match(/[^{},"]+/g) ?? [];
  return items.map((item) => (item === "NULL" ? null : item));
}

/** PostgreSQL's offset may lack minutes, or have seconds for dates before time zones, and ISO allows neither. */
function utcOf(text: string): string {
  const [, local, fraction = "", sign, hours, minutes = 0, seconds = 0] = ZONED.exec(text) ?? [];
  if (!local) return text;
  const offsetMs = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * (sign === "-" ? -1000 : 1000);
  return `${new Date(Date.parse(`${local}Z`) - offsetMs).toISOString().slice(0, 19)}${fraction}Z`;
}

/** From what any of the drivers gives drizzle, directly or inside a relational query's JSON, to the JSON form. */
function jsonFormOf(spec: FieldSpec, value: unknown): unknown {
  const { kind, item, unquotes } = spec.type;
  if (value === null) return value;
  if (isJsonColumn(spec)) return withStoredKeys(value);
  if (item) return itemsOf(value).map((each) => jsonFormOf(item, each));
  switch (kind) {
    case "binary":
      return (value instanceof Uint8Array ? Buffer.from(value) : Buffer.from(String(value).slice(2), "hex")).toString(
        "base64",
      );
    case "instant":
      return utcOf(String(value).replace(" ", "T"));
    case "localDateTime":
      return String(value).replace(" ", "T");
    case "custom":
      return unquotes && typeof value === "string" ? JSON.parse(value) : value;
    default:
      return unquotes ? JSON.parse(String(value)) : String(value);
  }
}

function fromDriver(table: TableLayout, { spec, field }: ColumnLayout, value: unknown): unknown {
  const read = spec.read(jsonFormOf(spec, value), STORED);
  if (read.ok) return read.value;
  throw new InfrastructureError(
    "invalid_stored_row",
    `A value in the table ${table.sql} no longer fits ${table.definition.name}.${field}: ${read.error.message}. Mend the row with a migration, or change the field to accept it.`,
    { entity: table.definition.name, details: { table: table.name, field } },
  );
}

function toDriver(spec: FieldSpec, value: unknown): unknown {
  // Drivers serialize these two themselves, and would misread their text.
  if (spec.type.column === "boolean" || spec.type.kind === "binary") return value;
  return parameterOf(spec, spec.encode(value));
}

/** The SQL of a column's default, which is also what a migration gives existing rows. */
function defaultSql({ definition }: TableLayout, { field, spec }: ColumnLayout): string | undefined {
  if (definition.kind === "aggregate") {
    if (field === "version") return "1";
    if (field === "createdAt" || field === "updatedAt") return "now()";
  }
  if (spec.default === undefined || typeof spec.default === "function") return undefined;
  const read = spec.read(undefined, STORED);
  if (!read.ok) {
    throw new InfrastructureError(
      "invalid_definition",
      `${definition.name}: the default of "${field}" ${read.error.message}.`,
    );
  }
  const text = parameterOf(spec, spec.encode(read.value));
  if (text === null) return undefined;
  if (["integer", "bigint", "boolean"].includes(spec.type.kind)) return text;
  return `${literalOf(text)}${isJsonColumn(spec) ? `::${spec.type.column}` : ""}`;
}

/** A carriage return is escaped, since a migration's line ends change from one checkout to the next. */
function literalOf(text: string): string {
  const quoted = `'${text.replaceAll("'", "''")}'`;
  return text.includes("\r") ? `E${quoted.replaceAll("\\", "\\\\").replaceAll("\r", "\\r")}` : quoted;
}

/** A column that takes and gives the field's own values in the user's drizzle queries. */
export function drizzleColumn(table: TableLayout, column: ColumnLayout): PgColumnBuilderBase {
  const { name, type, spec, field } = column;
  const builder = customType({
    dataType: () => type,
    toDriver: (value) => toDriver(spec, value),
    fromDriver: (value) => fromDriver(table, column, value),
  })(name);
  if (field === table.definition.key.name && !table.tenant) builder.primaryKey();
  if (!spec.nullable) builder.notNull();
  const fallback = defaultSql(table, column);
  if (fallback !== undefined) builder.default(sql.raw(fallback));
  else if (typeof spec.default === "function") builder.$defaultFn(() => spec.read(undefined, STORED).unwrap());
  return builder;
}
