import type { AnyEventType, Dependency, Instant, LocalDateTime, PlainDate, PlainTime, StoredKey } from "@vicander/core";
import { checkOptions, definitionError, option } from "@vicander/core/internal";
import {
  type ExtraConfigColumn,
  index,
  type PgColumn,
  type PgTableWithColumns,
  pgSchema,
  pgTable,
  primaryKey,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { indexName } from "../identifiers.js";
import { drizzleColumn } from "./drizzle-column.js";
import { type ColumnLayout, createLayout, LAYOUT, type TableLayout } from "./layout.js";
import { tenantPolicy } from "./row-security.js";

/** A table made by `table()`, for the aggregate or projection of this name. */
export interface Stores<Name extends string> {
  readonly "~stores": Name;
}

/** Times are plain strings here, so that a query can compare them with a literal. */
export type ColumnData<Value> = Value extends Instant | PlainDate | PlainTime | LocalDateTime ? string : Value;

export type ColumnOf<TableName extends string, Value> = PgColumn<{
  name: string;
  tableName: TableName;
  dataType: "custom";
  columnType: "PgCustomColumn";
  data: ColumnData<NonNullable<Value>>;
  driverParam: unknown;
  notNull: null extends Value ? false : true;
  hasDefault: false;
  isPrimaryKey: false;
  isAutoincrement: false;
  hasRuntimeDefault: false;
  enumValues: undefined;
  baseColumn: never;
  identity: undefined;
  generated: undefined;
}>;

export type ColumnsOf<TableName extends string, Row> = { [K in StoredKey<Row> & string]: ColumnOf<TableName, Row[K]> };

/** A drizzle table with a column for each stored field of `Row`, and `tenant` if it is tenant-scoped. */
export type Table<
  TableName extends string,
  Name extends string,
  Row,
  Tenant extends boolean = boolean,
> = PgTableWithColumns<{
  name: TableName;
  schema: string | undefined;
  dialect: "pg";
  columns: [Tenant] extends [true]
    ? ColumnsOf<TableName, Row> & { tenant: ColumnOf<TableName, string> }
    : ColumnsOf<TableName, Row>;
}> &
  Stores<Name>;

export interface TableOptions {
  /** The PostgreSQL schema. Default: none, so the connection's `search_path` decides. */
  readonly schema?: string;
  /** Has PostgreSQL confine every statement to the caller's tenant, your own SQL included. It needs `tenant: true`. */
  readonly rowSecurity?: boolean;
}

/** drizzle puts a table's columns beside these members. */
const DRIZZLE_MEMBERS = ["_", "getSQL", "enableRLS", "shouldOmitSQLParens"];

function constraintsOf(layout: TableLayout, built: Record<string, ExtraConfigColumn>) {
  const scope = layout.tenant ? [layout.tenant] : [];
  // An index has one column or more, all of them the table's.
  const of = (columns: readonly ColumnLayout[]) => columns.map(({ field }) => built[field]) as [ExtraConfigColumn];
  return [
    ...layout.indexes.map(({ name, columns, unique }) =>
      (unique ? uniqueIndex(name) : index(name)).on(...of([...scope, ...columns])),
    ),
    ...scope.map(({ name }) =>
      primaryKey({ name: indexName(layout.name, [name], "pkey", []), columns: of(layout.primaryKey) }),
    ),
    ...(layout.rowSecurity ? [tenantPolicy()] : []),
  ];
}

function eventsOf(stored: object): readonly AnyEventType[] {
  try {
    return Reflect.get(stored, "~handler")?.on ?? [];
  } catch {
    // A projection has no handler until it has a clause, and a table may be made of it before that.
    return [];
  }
}

/**
 * The table of a repository or a projection: one snake_case column for each field, and its indexes. It is a real
 * drizzle table, which you can query and drizzle-kit can read.
 *
 * @example export const todoLists = table("todo_lists", TodoLists);
 */
export function table<TableName extends string, Name extends string, Row, Tenant extends boolean = boolean>(
  name: TableName,
  of: Dependency<Name, unknown, { list(): Promise<Row[]> }> & { readonly "~tenant"?: Tenant },
  options: TableOptions = {},
): Table<TableName, Name, Row, Tenant> {
  const definition = of?.["~binding"]?.stored;
  if (!definition) {
    throw definitionError(
      'table() takes a name, then a repository or a projection: table("users", repository(User)). If that is imported, look for an import cycle.',
    );
  }
  checkOptions(`The table of ${definition.name}`, options, { schema: option.any, rowSecurity: option.flag });
  if (options.rowSecurity && !definition.tenant) {
    throw definitionError(
      `The table of ${definition.name} has rowSecurity, which goes by the tenant. Declare ${definition.name} with tenant: true.`,
    );
  }
  // drizzle refuses to name the default schema.
  const schema = options.schema === "public" ? undefined : options.schema;
  const layout = { ...createLayout(name, definition, schema, options.rowSecurity), events: () => eventsOf(of) };
  const clash = layout.columns.find(({ field }) => DRIZZLE_MEMBERS.includes(field));
  if (clash) throw definitionError(`${definition.name}: drizzle reserves the name "${clash.field}". Rename the field.`);

  const columns = Object.fromEntries(layout.allColumns.map((column) => [column.field, drizzleColumn(layout, column)]));
  const indexes = (built: Record<string, ExtraConfigColumn>) => constraintsOf(layout, built);
  const made: unknown =
    schema === undefined ? pgTable(name, columns, indexes) : pgSchema(schema).table(name, columns, indexes);
  // The columns were built from the fields that `Row` describes, and `~stores` exists for the compiler alone.
  return Object.defineProperty(made as Table<TableName, Name, Row, Tenant>, LAYOUT, { value: layout });
}
