import { type AnyEventType, field as fieldOf } from "@vicander/core";
import { definitionError, FieldSet, type FieldSpec, type StoredDefinition } from "@vicander/core/internal";
import { checkIdentifier, indexName, quoteIdentifier, snakeCase } from "../identifiers.js";

export interface ColumnLayout {
  readonly field: string;
  readonly name: string;
  /** The name, quoted. */
  readonly sql: string;
  /** What it may have been named before, newest first. */
  readonly formerNames: readonly string[];
  /** The PostgreSQL type. */
  readonly type: string;
  readonly spec: FieldSpec;
}

export interface IndexLayout {
  readonly name: string;
  /** After the tenant's, if the table has one. */
  readonly columns: readonly ColumnLayout[];
  readonly unique: boolean;
}

/** Where and how an aggregate or a projection is stored. */
export interface TableLayout {
  readonly definition: StoredDefinition;
  readonly schema: string | undefined;
  readonly name: string;
  /** The name, quoted and qualified. */
  readonly sql: string;
  /** Those that the model sees, the key's included. */
  readonly columns: readonly ColumnLayout[];
  /** Set if each row belongs to a tenant. */
  readonly tenant: ColumnLayout | undefined;
  /** The tenant's, and then `columns`. */
  readonly allColumns: readonly ColumnLayout[];
  readonly primaryKey: readonly ColumnLayout[];
  readonly rowSecurity: boolean;
  /** All but the primary key. */
  readonly indexes: readonly IndexLayout[];
  column(field: string): ColumnLayout;
  /** What a projection is made from. */
  events?(): readonly AnyEventType[];
}

/** A registered symbol, because the CLI may load a user's tables through another copy of this package. */
export const LAYOUT: unique symbol = Symbol.for("vicander.layout");

/** The layout of a table made by `table()`, or `undefined` for anything else. */
export function layoutOf(table: unknown): TableLayout | undefined {
  return typeof table === "object" && table !== null ? Reflect.get(table, LAYOUT) : undefined;
}

const SYSTEM_COLUMNS = ["tableoid", "xmin", "cmin", "xmax", "cmax", "ctid"];

/** The tenant's comes first. */
function columnsOf({ name: owner, fields, key, tenant }: StoredDefinition): ColumnLayout[] {
  const members = Object.hasOwn(fields, key.name)
    ? FieldSet.of(fields).members
    : [[key.name, key.spec] as const, ...FieldSet.of(fields).members];
  const columns: ColumnLayout[] = [];
  for (const [field, spec] of tenant ? [["tenant", fieldOf.string()["~spec"]] as const, ...members] : members) {
    const name = snakeCase(field);
    checkIdentifier(`The column of ${owner}.${field}`, name);
    if (SYSTEM_COLUMNS.includes(name)) {
      throw definitionError(`${owner}: PostgreSQL reserves the column "${name}". Rename the field "${field}".`);
    }
    const twin = columns.find((column) => column.name === name);
    if (twin) {
      throw definitionError(`${owner}: "${twin.field}" and "${field}" would share the column "${name}". Rename one.`);
    }
    const formerNames = spec.renamedFrom.flatMap((former) => [snakeCase(former), former]);
    columns.push({ field, name, formerNames, sql: quoteIdentifier(name), type: spec.type.column, spec });
  }
  return columns;
}

export function createLayout(
  name: string,
  definition: StoredDefinition,
  schema?: string,
  rowSecurity = false,
): TableLayout {
  checkIdentifier("A table", name);
  if (schema !== undefined) checkIdentifier("A schema", schema);
  const allColumns = columnsOf(definition);
  const scope = allColumns.slice(0, definition.tenant ? 1 : 0);
  const columns = allColumns.slice(scope.length);
  const byField = new Map(allColumns.map((column) => [column.field, column]));
  const column = (field: string): ColumnLayout => {
    const found = byField.get(field);
    if (found) return found;
    throw definitionError(`${definition.name} has no field "${field}".`);
  };

  const indexes: IndexLayout[] = [];
  const addIndex = (fields: readonly string[], unique: boolean) => {
    const names = [...scope, ...fields.map(column)].map((each) => each.name);
    const taken = indexes.map((index) => index.name);
    // Every listing is ordered by the key last. Without it here, a slice would read and sort all the rows that tie.
    const indexed = (unique ? fields : [...new Set([...fields, definition.key.name])]).map(column);
    indexes.push({ name: indexName(name, names, unique ? "key" : "idx", taken), columns: indexed, unique });
  };
  for (const fields of definition.kind === "aggregate" ? definition.unique : []) addIndex(fields, true);
  const served = new Set([
    definition.key.name,
    ...indexes.map(({ columns }) => columns.map(({ field }) => field).join()),
  ]);
  for (const fields of [...definition.findBy.map((field) => [field]), ...(definition.indexes ?? [])]) {
    if (!served.has(fields.join())) addIndex(fields, false);
    served.add(fields.join());
  }

  const sql = `${schema === undefined ? "" : `${quoteIdentifier(schema)}.`}${quoteIdentifier(name)}`;
  const primaryKey = [...scope, column(definition.key.name)];
  return {
    definition,
    schema,
    name,
    sql,
    columns,
    tenant: scope[0],
    allColumns,
    primaryKey,
    rowSecurity,
    indexes,
    column,
  };
}
