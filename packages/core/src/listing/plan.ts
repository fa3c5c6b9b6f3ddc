/** A checked filter. Its values have been read by their fields. */
export type Condition =
  | { readonly op: "and" | "or"; readonly conditions: readonly Condition[] }
  | { readonly op: "not"; readonly condition: Condition }
  | { readonly op: "isNull"; readonly field: string }
  | { readonly op: "eq" | "gt" | "gte" | "lt" | "lte"; readonly field: string; readonly value: unknown }
  | { readonly op: "in"; readonly field: string; readonly values: readonly unknown[] }
  | { readonly op: "like" | "ilike"; readonly field: string; readonly pattern: string };

export interface SortKey {
  readonly field: string;
  readonly direction: "asc" | "desc";
}

/** A checked request for rows. */
export interface ListPlan {
  readonly where: Condition;
  /** It ends with the key, so the order is total. */
  readonly order: readonly SortKey[];
  /** Only rows after the one with these values for `order`. */
  readonly after: readonly unknown[] | undefined;
  readonly offset: number;
  readonly limit: number | undefined;
}
