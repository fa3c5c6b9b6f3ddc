import type { Json } from "@vicander/core";
import { checkOptions, type FieldSpec, modelCodecOf, option } from "@vicander/core/internal";
import type { PgTable } from "drizzle-orm/pg-core";
import { type ExistingColumn, ExistingTable, fillsItself, type Texts } from "./existing-table.js";
import { type FieldColumn, fieldColumn, type Part } from "./field-column.js";
import { partOf } from "./record-parts.js";
import type { ChildMapping } from "./table-mapping.js";

export interface ChildTable {
  /** The name of the list. */
  readonly field: string;
  readonly table: ExistingTable;
  readonly item: Part;
  /** One for each field of the aggregate's identity. */
  readonly parent: readonly FieldColumn[];
  /** The columns that tell the rows of one parent apart. */
  readonly key: readonly ExistingColumn[];
  keyIn(texts: Texts): Texts;
  /** Set if saves number the rows to keep their order. */
  readonly position: { readonly column: ExistingColumn; of(texts: Texts): string | null } | undefined;
  /** The fields of an item's identity, if it is an entity. */
  readonly identity: readonly string[] | undefined;
  readonly sequence: string | undefined;
  /** Makes a row of this table belong to the parent's row in the enclosing query. */
  readonly joinSql: string;
  readonly orderSql: string;
}

export interface ParentTable {
  readonly table: ExistingTable;
  readonly key: readonly FieldColumn[];
  readonly timeZone: string | undefined;
}

const OPTIONS = {
  table: option.any,
  parent: option.any,
  order: option.text,
  columns: option.any,
  sequence: option.text,
};

/** The identity of an item, or the position of its row, will do in a table that has no primary key. */
function keyOf(table: ExistingTable, fallback: readonly (ExistingColumn | undefined)[]): ExistingColumn[] {
  const primary = table.columns.filter(({ name }) => table.declared.primaryKey.includes(name));
  const key = primary.length > 0 ? primary : fallback.filter((column) => column !== undefined);
  if (key.length > 0) return key.map((column) => table.column(column.key, "the key"));
  throw table.misfit(`nothing tells the rows of ${table.declared.label} apart. Declare its primary key, or set order.`);
}

export function childTable(
  field: string,
  spec: FieldSpec,
  given: ChildMapping<PgTable, unknown>,
  of: ParentTable,
): ChildTable {
  const owner = `${of.table.owner}.${field}`;
  checkOptions(owner, given, OPTIONS);
  // The alias lets a table be its own child.
  const table = new ExistingTable(owner, given.table, of.table.newCasing, '".child"');
  const { kind, item: itemSpec } = spec.type;
  if (kind !== "array" || !itemSpec || spec.nullable || itemSpec.nullable)
    throw table.misfit("only a list can be a child table, and neither it nor its items may be nullable.");
  const parentKeys = [given.parent ?? []].flat();
  if (parentKeys.length !== of.key.length)
    throw table.misfit(`parent must name a column of ${table.declared.label} for each field of the identity.`);
  const place = { table, path: [], timeZone: of.timeZone, optional: false };
  const parent = of.key.map(({ listed }, index) =>
    fieldColumn(listed.spec.with({ default: undefined }), table.claim(parentKeys[index], "the parent's key"), {
      ...place,
      path: ["parent"],
    }),
  );
  const item = partOf(itemSpec, given.columns ?? {}, place);
  const identity = modelCodecOf(itemSpec.type.target)?.key?.parts;

  const order = given.order === undefined ? undefined : table.column(given.order, "the order");
  const numbered = order && !table.holders.has(order) && !numbersItself(order) ? order : undefined;
  if (numbered) table.claim(numbered.key, "the order");
  const identityColumns = identity?.map((name) => item.parts?.get(name)?.column);
  const key = keyOf(table, identityColumns?.every(Boolean) ? identityColumns : [order]);
  const keyReaders = key.map(({ sql }) => table.select(`${sql}::text`));
  table.checkFilled();
  return {
    field,
    table,
    item,
    parent,
    key,
    keyIn: (texts) => keyReaders.map((textIn) => textIn(texts)),
    position: numbered && { column: numbered, of: table.select(`${numbered.sql}::text`) },
    identity,
    sequence: given.sequence,
    joinSql: parent.map(({ listed }, index) => `${listed.sql} = ${of.key[index]?.listed.sql}`).join(" and "),
    orderSql: [...(order ? [order] : []), ...key].map(({ sql }) => sql).join(", "),
  };
}

/** A serial, a time of insertion and the like order the rows with no help. A constant default does not. */
function numbersItself(column: ExistingColumn): boolean {
  const isNumber = column.type.family === "integer" || column.type.family === "numeric";
  const isConstant = ["number", "string", "bigint"].includes(typeof column.drizzle.default);
  return !isNumber || (fillsItself(column) && !isConstant);
}

/** What an item is known by from one state of its list to the next: an entity's identity, or else all that it stores. */
export function itemToken({ identity, item }: ChildTable, json: Json): string {
  return JSON.stringify(identity?.map((name) => Object(json)[name]) ?? item.write(json).map(({ text }) => text));
}
