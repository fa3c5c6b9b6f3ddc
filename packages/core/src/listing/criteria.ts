import type { Decimal } from "../values/decimal.js";

export type Scalar = string | number | bigint | boolean | Decimal | null;
/** Only declared fields count: reading a class's own keys would take in getters, and loop on them. */
export type StoredKey<T> = T extends { readonly "~stored": infer K } ? K & keyof T : keyof T;
export type Column<T> = keyof T & { [K in StoredKey<T>]: T[K] extends Scalar ? K : never }[StoredKey<T>];

export interface Operators<V> {
  ne?: V;
  gt?: V;
  gte?: V;
  lt?: V;
  lte?: V;
  in?: readonly V[];
  notIn?: readonly V[];
  like?: V & string;
  ilike?: V & string;
  /** A substring in any letter case, in which `%` and `_` are literal. */
  contains?: V & string;
}

export type Filter<T> = { readonly [K in Column<T>]?: T[K] | Operators<T[K]> } & {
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
  spec?: Searchable<T> | undefined;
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
  nextCursor: string | null;
}

export interface Listing<T> {
  list(criteria?: Criteria<T> & { limit?: number | undefined }): Promise<T[]>;
  count(criteria?: Omit<Criteria<T>, "order">): Promise<number>;
  page(criteria?: Criteria<T> & { page?: number | undefined; pageSize?: number | undefined }): Promise<Page<T>>;
  slice(criteria?: Criteria<T> & { limit?: number | undefined; after?: string | null | undefined }): Promise<Slice<T>>;
}
