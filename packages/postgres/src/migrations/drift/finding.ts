/** One way in which a live table differs from its declaration. */
export interface Drift {
  readonly kind:
    | "missing_table"
    | "missing_column"
    | "extra_column"
    | "column_type"
    | "nullability"
    | "primary_key"
    | "missing_index"
    | "missing_constraint"
    | "row_security"
    | "column_default"
    | "check_expression"
    | "unvalidated_constraint";
  readonly table: string;
  readonly column?: string;
  readonly message: string;
}

export type Finding = Omit<Drift, "table">;
