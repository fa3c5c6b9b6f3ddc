import { is, SQL } from "drizzle-orm";
import type { CasingCache } from "drizzle-orm/casing";
import { getTableConfig, IndexedColumn, PgArray, type PgColumn, PgDialect, type PgTable } from "drizzle-orm/pg-core";
import { quoteIdentifier } from "../../identifiers.js";

/** PostgreSQL cuts names to 63 bytes. */
export const sameName = (declared: string, live: string): boolean =>
  declared === live || (Buffer.byteLength(declared) > 63 && Buffer.byteLength(live) > 59 && declared.startsWith(live));

export interface DeclaredColumn {
  readonly name: string;
  readonly type: string;
  readonly notNull: boolean;
  /** As SQL. `undefined` if the column fills itself, as a serial does. */
  readonly default: string | null | undefined;
}

export interface DeclaredIndex {
  readonly name: string | undefined;
  /** `undefined` stands for an expression. */
  readonly columns: readonly (string | undefined)[];
  readonly unique: boolean;
  readonly partial: boolean;
}

export interface DeclaredTable {
  readonly label: string;
  readonly quotedName: string;
  readonly columns: readonly DeclaredColumn[];
  readonly primaryKey: readonly string[];
  readonly indexes: readonly DeclaredIndex[];
  /** The names of its checks and foreign keys. */
  readonly constraints: readonly string[];
  readonly checks: readonly { readonly name: string; readonly sql: string }[];
}

const SERIALS: Readonly<Record<string, string>> = { smallserial: "smallint", serial: "integer", bigserial: "bigint" };

const qualify = (schema: string | undefined, name: string): string =>
  (schema ? [schema, name] : [name]).map(quoteIdentifier).join(".");

export function typeOf(column: PgColumn): string {
  if (is(column, PgArray)) return `${typeOf(column.baseColumn)}[]`;
  const type = column.getSQLType();
  return "enum" in column ? qualify(Object(column.enum).schema, type) : (SERIALS[type] ?? type);
}

function sqlOf(expression: SQL, casing: CasingCache): string {
  // The "indexes" source leaves the table's name off its columns.
  return Object.assign(new PgDialect(), { casing }).sqlToQuery(new SQL([expression]).inlineParams(), "indexes").sql;
}

function defaultOf(column: PgColumn, casing: CasingCache): DeclaredColumn["default"] {
  const { default: value, generated, generatedIdentity } = column;
  if (generated || generatedIdentity || Object.hasOwn(SERIALS, column.getSQLType())) return undefined;
  if (value === undefined || value === null) return null;
  if (is(value, SQL)) return sqlOf(value, casing);
  const text = /^jsonb?$/.test(column.getSQLType()) ? JSON.stringify(value) : String(column.mapToDriverValue(value));
  return `'${text.replaceAll("'", "''")}'`;
}

/** What a drizzle table asks of the database. `casing` names the columns that were declared without a name. */
export function declaredTable(table: PgTable, casing: CasingCache): DeclaredTable {
  const { name, schema, columns, primaryKeys, indexes, uniqueConstraints, checks, foreignKeys } = getTableConfig(table);
  // The cache goes by the table's name, and knows nothing of a second declaration under that name.
  casing.clearCache();
  const names = new Map(columns.map((column) => [column.name, casing.getColumnCasing(column)]));
  const nameOf = (column: { name: string | undefined }): string => names.get(column.name ?? "") ?? "";
  const primaryKey = (primaryKeys[0]?.columns ?? columns.filter((column) => column.primary)).map(nameOf);
  const uniqueSets = [
    ...uniqueConstraints.map((constraint) => constraint.columns),
    ...columns.filter((column) => column.isUnique).map((column) => [column]),
  ];
  return {
    label: schema ? `${schema}.${name}` : name,
    quotedName: qualify(schema, name),
    columns: columns.map((column) => ({
      name: nameOf(column),
      type: typeOf(column),
      notNull: column.notNull || primaryKey.includes(nameOf(column)),
      default: defaultOf(column, casing),
    })),
    primaryKey,
    indexes: [
      ...indexes.map(({ config }) => ({
        name: config.name,
        columns: config.columns.map((column) => (is(column, IndexedColumn) ? nameOf(column) : undefined)),
        unique: config.unique,
        partial: config.where !== undefined,
      })),
      ...uniqueSets.map((set) => ({ name: undefined, columns: set.map(nameOf), unique: true, partial: false })),
    ],
    checks: checks.map((check) => ({ name: check.name, sql: sqlOf(check.value, casing) })),
    constraints: [
      ...checks.map((check) => check.name),
      ...foreignKeys.map((key) => {
        const { columns: from, foreignColumns: to } = key.reference();
        const recase = (text: string, column: PgColumn) => text.replace(column.name, casing.getColumnCasing(column));
        return [...from, ...to].reduce(recase, key.getName());
      }),
    ],
  };
}
