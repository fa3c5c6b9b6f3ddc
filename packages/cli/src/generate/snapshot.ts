import { quoteIdentifier } from "@vicander/postgres/internal";

/** The parts of drizzle-kit's snapshot format, version 7, that the generator reads or changes. */
export interface Snapshot {
  id: string;
  prevId: string;
  version: string;
  /** By `schema.name`, with `public` for none. */
  tables: Record<string, TableSnapshot>;
  enums: Record<string, { values: string[] }>;
  schemas: Record<string, string>;
  sequences?: Record<string, unknown>;
  views?: Record<string, unknown>;
  roles?: Record<string, unknown>;
  policies?: Record<string, unknown>;
}

export interface TableSnapshot {
  name: string;
  /** Empty for none. */
  schema: string;
  columns: Record<string, ColumnSnapshot>;
  compositePrimaryKeys: Record<string, { name: string; columns: string[] }>;
  indexes: Record<
    string,
    { name: string; isUnique: boolean; columns: { expression: string; isExpression: boolean }[]; where?: string }
  >;
  foreignKeys: Record<string, { columnsFrom: string[]; schemaTo?: string; tableTo: string; columnsTo: string[] }>;
  uniqueConstraints?: Record<string, { columns: string[] }>;
  checkConstraints?: Record<string, { value: string }>;
  policies?: Record<string, unknown>;
}

export interface ColumnSnapshot {
  name: string;
  type: string;
  /** Set for an enum. */
  typeSchema?: string;
  primaryKey: boolean;
  notNull: boolean;
  /** SQL. */
  default?: string | number | boolean;
  generated?: unknown;
  identity?: unknown;
}

type TableName = Pick<TableSnapshot, "schema" | "name">;

export const keyOf = ({ schema, name }: TableName): string => `${schema || "public"}.${name}`;

export const labelOf = ({ schema, name }: TableName): string => (schema ? `${schema}.${name}` : name);

export const sqlNameOf = ({ schema, name }: TableName): string =>
  (schema ? [schema, name] : [name]).map(quoteIdentifier).join(".");

export const alterColumn = (table: TableName, column: string): string =>
  `ALTER TABLE ${sqlNameOf(table)} ALTER COLUMN ${quoteIdentifier(column)}`;

export function primaryKeyOf(table: TableSnapshot): string[] {
  const single = Object.values(table.columns).filter((column) => column.primaryKey);
  return Object.values(table.compositePrimaryKeys)[0]?.columns ?? single.map((column) => column.name);
}

/** A column by name. `constructor` is a fine name for a column, and must not be found on every table. */
export function columnOf(table: TableSnapshot, name: string): ColumnSnapshot | undefined {
  return Object.hasOwn(table.columns, name) ? table.columns[name] : undefined;
}
