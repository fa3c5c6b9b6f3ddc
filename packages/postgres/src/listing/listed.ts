import type { FieldSpec } from "@vicander/core/internal";

/** A field as filters and orders see it. */
export interface ListedColumn {
  /** A column, or an expression of columns. */
  readonly sql: string;
  /** The PostgreSQL type of the values that it is compared with. */
  readonly type: string;
  readonly spec: FieldSpec;
}

/** What a plan is turned into SQL for. */
export interface Listed {
  readonly tenant?: ListedColumn | undefined;
  column(field: string): ListedColumn;
}
