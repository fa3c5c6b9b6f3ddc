import type { Decimal } from "../values/decimal.js";
import type { Instant, LocalDateTime, PlainDate, PlainTime } from "../values/time.js";

export type Scalar = string | number | bigint | boolean | Decimal | null;
/** Only declared fields count: reading a class's own keys would take in getters, and loop on them. */
export type StoredKey<T> = T extends { readonly "~stored": infer K } ? K & keyof T : keyof T;
export type Column<T> = keyof T & { [K in StoredKey<T>]: T[K] extends Scalar ? K : never }[StoredKey<T>];

/** What may stand for a field's value in a filter. */
export type Operand<V> = V extends Instant
  ? string | Date
  : V extends PlainDate | PlainTime | LocalDateTime
    ? string
    : V extends Decimal
      ? Decimal | string
      : V;
export type TextOperand<V> = V extends string ? string : never;

/** All that are given must hold. A null field fails every comparison and pattern, and so passes `ne` and `notIn`. */
export interface Operators<V> {
  eq?: Operand<V>;
  ne?: Operand<V>;
  gt?: Operand<NonNullable<V>>;
  gte?: Operand<NonNullable<V>>;
  lt?: Operand<NonNullable<V>>;
  lte?: Operand<NonNullable<V>>;
  in?: readonly Operand<V>[];
  notIn?: readonly Operand<V>[];
  /** `%` is any text, `_` one character, and `\` makes the next character literal. */
  like?: TextOperand<V>;
  ilike?: TextOperand<V>;
  /** A substring in any letter case, in which `%` and `_` are literal. */
  contains?: TextOperand<V>;
}

/**
 * All its entries must hold. A row either matches or does not, so `$not` gives exactly the other rows.
 *
 * @example { status: "open", $or: [{ due: null }, { due: { gte: "2026-12-25" } }] }
 */
export type Filter<T> = { readonly [K in Column<T>]?: Operand<T[K]> | Operators<T[K]> } & {
  readonly $and?: readonly Filter<T>[];
  readonly $or?: readonly Filter<T>[];
  readonly $not?: Filter<T>;
};

export interface Searchable<T> {
  readonly "~subject": (subject: T) => void;
  toFilter(): unknown;
}

export interface Criteria<T> {
  filter?: Filter<T> | undefined;
  /** Must hold as well as `filter`. */
  spec?: Searchable<T> | undefined;
  /** The identity is always the last sort key. Null sorts as the greatest value. */
  order?: readonly (readonly [Column<T>, "asc" | "desc"])[] | undefined;
}

export interface Page<T> {
  entries: T[];
  page: number;
  pageSize: number;
  totalEntries: number;
  totalPages: number;
}

export interface Slice<T> {
  entries: T[];
  /** `null` when no row follows. */
  nextCursor: string | null;
}

/** Bad criteria reject with the business error `invalid_filter`, `invalid_order`, `invalid_page` or `invalid_cursor`. */
export interface Listing<T> {
  /** Every matching row, unless `limit` is given. */
  list(criteria?: Criteria<T> & { limit?: number | undefined }): Promise<T[]>;
  count(criteria?: Omit<Criteria<T>, "order">): Promise<number>;
  /** Pages count from 1. `pageSize` is 20 by default and at most 100. */
  page(criteria?: Criteria<T> & { page?: number | undefined; pageSize?: number | undefined }): Promise<Page<T>>;
  /** The rows after a cursor, with no offset and no total. `limit` is 20 by default and at most 100. */
  slice(criteria?: Criteria<T> & { limit?: number | undefined; after?: string | null | undefined }): Promise<Slice<T>>;
}
