import type { Json } from "@vicander/core";
import type { FieldSpec } from "@vicander/core/internal";
import type { ListedColumn } from "../listing/listed.js";
import { exactJson } from "../tables/exact-json.js";
import { castSql, isJsonColumn, parameterOf } from "../tables/parameters.js";
import { selectionOf } from "../tables/selecting.js";
import { ColumnType, type Family } from "./column-type.js";
import type { Cell, ExistingColumn, ExistingTable, Texts } from "./existing-table.js";

/** How one value is kept in the columns of a row. */
export interface Part {
  /** Its JSON form. `exact` keeps every digit of the numbers in a document, for a save to write back. */
  read(texts: Texts, exact: boolean): Json;
  write(json: Json): Cell[];
  /** Set if it can be filtered and sorted. */
  readonly listed?: ListedColumn;
  /** Set if one column holds it. */
  readonly column?: ExistingColumn;
  /** Set if it is spread over columns: the part of each of its fields. */
  readonly parts?: ReadonlyMap<string, Part>;
  /** Whether all its columns are null. A conversion does not know its own. */
  isEmpty?(texts: Texts): boolean;
}

export interface FieldColumn extends Part {
  readonly listed: ListedColumn;
  readonly column: ExistingColumn;
}

export interface Place {
  readonly table: ExistingTable;
  /** From the aggregate, or from the item of a child table. */
  readonly path: readonly string[];
  readonly timeZone: string | undefined;
  /** Whether what holds the value may itself be null. */
  readonly optional: boolean;
}

const STORED = { mode: "stored" } as const;

/** By the family of the column that `table()` would make, the others that can hold the same values. */
const ALSO_FITS: Partial<Record<Family, readonly Family[]>> = {
  uuid: ["text"],
  integer: ["numeric"],
  numeric: ["integer"],
  float: ["numeric"],
  timestamptz: ["timestamp"],
};

const quoteText = (text: string) => `E'${text.replace(/['\\]/g, "\\$&")}'`;

function fits(own: ColumnType, theirs: ColumnType): boolean {
  if (own.family === "array" && theirs.family === "array") {
    const [item, theirItem] = [own, theirs].map(({ base }) => new ColumnType(base.replace(/\[\d*\]$/, "")));
    // Only a single time is converted between zones.
    return (
      item !== undefined &&
      theirItem !== undefined &&
      fits(item, theirItem) &&
      (item.family !== "timestamptz" || theirItem.family !== "timestamp")
    );
  }
  if (theirs.family === "other") return own.family !== "json" && own.family !== "array";
  if (own.family === "integer" && theirs.holdsFractions) return false;
  return own.family === theirs.family || (ALSO_FITS[own.family]?.includes(theirs.family) ?? false);
}

function checkFit(spec: FieldSpec, column: ExistingColumn, { table, path, optional }: Place): void {
  const [field, label] = [`"${path.join(".")}"`, table.label(column)];
  if (!fits(new ColumnType(spec.type.column), column.type)) {
    const { members, item, kind } = spec.type;
    const other = item ? ", list it under children" : members || kind === "money" ? ", spread it over columns" : "";
    throw table.misfit(
      `${label} is ${column.type.declared}, which cannot hold ${field} (${kind}). Change the field${other}, or convert it with { read, write }.`,
    );
  }
  if (spec.nullable || optional) table.nullable.add(column);
  if (table.nullable.has(column) && column.drizzle.notNull && !column.drizzle.generated)
    throw table.misfit(`${label} is NOT NULL, and ${field} can be null. Make the two agree.`);
  const allowed = "enum" in column.drizzle ? column.drizzle.enumValues : undefined;
  const refused = spec.type.values?.find(
    (value) => column.type.problemWith(value) || allowed?.includes(value) === false,
  );
  if (refused === undefined) return;
  throw table.misfit(`${label} cannot hold "${refused}", a value of ${field}. Convert it with { read, write }.`);
}

/** The column as a value of the field's own type, and as what is compared. The second keeps its indexes usable. */
function viewsOf(spec: FieldSpec, { sql, type }: ExistingColumn, timeZone: string | undefined) {
  const own = spec.type.column;
  if (spec.type.kind === "instant" && type.family === "timestamp") {
    const value = `(${sql} at time zone ${quoteText(timeZone ?? "UTC")})`;
    // A cast to `timestamp` drops the Z of an instant.
    return { value, compared: timeZone ? { sql: value, type: own } : { sql, type: "timestamp" } };
  }
  // Widened directly, a `real` of 0.1 would be 0.10000000149.
  const isReal = /^(real|float4)$/.test(type.base);
  const value = isReal ? `${sql}::text::${own}` : type.family === "text" ? sql : `${sql}::${own}`;
  if (type.family === "text") return { value, compared: { sql, type: type.padded ? "bpchar" : "text" } };
  const isDirect = !isReal && type.family !== "other" && spec.type.kind !== "float";
  return { value, compared: { sql: isDirect ? sql : value, type: own } };
}

/** What a field that cannot be null reads a NULL as, if that is always the same. */
function fallbackOf(spec: FieldSpec): string | null {
  if (spec.nullable || spec.default === undefined || typeof spec.default === "function") return null;
  const read = spec.read(undefined, STORED);
  return read.ok ? parameterOf(spec, spec.encode(read.value)) : null;
}

/** A value that one column holds as it is. */
export function fieldColumn(spec: FieldSpec, column: ExistingColumn, place: Place): FieldColumn {
  checkFit(spec, column, place);
  const { table, path, timeZone } = place;
  const { value, compared } = viewsOf(spec, column, timeZone);
  const selection = selectionOf(spec, value);
  const textIn = table.select(selection.sql);
  const fallback = column.drizzle.notNull ? null : fallbackOf(spec);
  const zoned = spec.type.kind === "instant" && column.type.family === "timestamp";
  const cast = (text: string) =>
    zoned
      ? `(${castSql(spec, text)} at time zone ${quoteText(timeZone ?? "UTC")})`
      : column.type.cast(castSql(spec, text));
  return {
    column,
    listed: {
      spec,
      type: compared.type,
      sql: fallback === null ? compared.sql : `coalesce(${compared.sql}, ${quoteText(fallback)}::${compared.type})`,
    },
    isEmpty: (texts) => textIn(texts) === null,
    read(texts, exact) {
      const text = textIn(texts);
      if (text === null) return null;
      const json = selection.parse(text);
      return exact && isJsonColumn(spec) ? exactJson(text, json) : json;
    },
    write(json) {
      if (column.drizzle.generated) return [];
      // A stored 9.90 and a new 9.9 must come out the same, or the column would count as changed.
      const read = spec.type.scalar && json !== null ? spec.read(json, STORED) : undefined;
      return [{ column, path, cast, text: parameterOf(spec, read?.ok ? spec.encode(read.value) : json) }];
    },
  };
}
