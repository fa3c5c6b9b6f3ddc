import type { Money } from "@vicander/core";
import type { SQL } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";

/** The name that a column has in its drizzle table. */
export type ColumnKey<T extends PgTable> = keyof T["_"]["columns"] & string;

export type FieldKey<Model> = {
  [K in keyof Model & string]: K extends `~${string}` | "identity" | "version"
    ? never
    : Model[K] extends (...given: never[]) => unknown
      ? never
      : K;
}[keyof Model & string];

/** Converts between a field and any of a row's columns, whose values are those that drizzle gives and takes. */
export interface Conversion<T extends PgTable, Value> {
  /** Gives the field's value, or its JSON form; `undefined` makes the row invalid. The same row must always give the same. */
  read(row: T["$inferSelect"]): unknown;
  write(value: Value): Partial<T["$inferInsert"]>;
  /** The field's value as an expression. Without it, the field cannot be filtered or sorted. */
  readonly sql?: SQL;
}

/** A column, or for a value object, an object or money, one for each of its fields. */
export type SpreadColumns<T extends PgTable, Value> =
  | ColumnKey<T>
  | (Value extends Money
      ? { readonly amount: ColumnKey<T>; readonly currency: ColumnKey<T> }
      : Value extends object
        ? { readonly [K in FieldKey<Value>]?: SpreadColumns<T, NonNullable<Value[K]>> }
        : never);

export type MappedColumns<T extends PgTable, Model> = {
  readonly [K in FieldKey<Model>]?: SpreadColumns<T, NonNullable<Model[K]>> | Conversion<T, Model[K]>;
};

/** A table that has a row for each item of a list. */
export interface ChildMapping<T extends PgTable, Item> {
  readonly table: T;
  /** The column that holds the aggregate's identity, or one for each field of that. */
  readonly parent: ColumnKey<T> | readonly ColumnKey<T>[];
  /** The column that orders the list. Default: the primary key. */
  readonly order?: ColumnKey<T>;
  /** As for the aggregate. For a list of plain values, the one column that holds them. */
  readonly columns?: ColumnKey<T> | MappedColumns<T, Item>;
  /** The sequence for `nextId(list)`. Default: that of the column of the item's identity. */
  readonly sequence?: string;
}

export type ItemOf<Model, K> = K extends keyof Model
  ? Model[K] extends readonly (infer Item)[]
    ? Item
    : never
  : never;

/** `Children` has the table of each list, by the list's name. */
export interface TableMapping<
  T extends PgTable,
  Model,
  Children extends Record<string, PgTable> = Record<string, PgTable>,
> {
  /** By field. One that is left out has the column of its own name. `createdAt` and `updatedAt` need none. */
  readonly columns?: MappedColumns<T, Model>;
  readonly children?: { readonly [K in keyof Children]: ChildMapping<Children[K], ItemOf<Model, K>> };
  /** The integer column that every writer advances, or `"xmin"` if there is none. */
  readonly version: "xmin" | ColumnKey<T>;
  /** The zone of the times in `timestamp` columns that hold instants, such as `"Europe/Berlin"`. Default: UTC. */
  readonly timeZone?: string;
  /** The sequence for `nextId()`, as SQL names it. Default: that of the key's column. */
  readonly sequence?: string;
}
