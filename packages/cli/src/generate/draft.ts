import type { TableLayout } from "@vicander/postgres/internal";
import type { Shape } from "../shapes/shape.js";
import type { ColumnSnapshot, Snapshot, TableSnapshot } from "./snapshot.js";

/**
 * A migration being planned. Each step writes the SQL that drizzle-kit would get wrong or prompt for, and edits
 * `before` and `after` so that drizzle-kit no longer sees that difference.
 */
export interface Draft {
  readonly before: Snapshot;
  readonly after: Snapshot;
  /** Of aggregates and projections, by the key of the table in `after`. */
  readonly layouts: ReadonlyMap<string, TableLayout>;
  /** The field that each column of `before` was recorded to hold. */
  readonly shapes: ReadonlyMap<ColumnSnapshot, Shape | undefined>;
  /** The columns that each composite identity was made of, which a snapshot does not show. */
  readonly identities: Map<string, string[]>;
  /** Statements that run before drizzle-kit's additions. */
  readonly opening: string[];
  /** Statements that run between its additions and its removals, when old and new columns both exist. */
  readonly middle: string[];
  /** Indexes that are built after those, with drizzle-kit's own. */
  readonly late: string[];
  /** Statements that need every new index. */
  readonly closing: string[];
  /** What could lose data. */
  readonly losses: string[];
  /** Columns that existing rows would have no readable value for, each with the fix. */
  readonly unfilled: string[];
  /** What a person must check or finish. */
  readonly notes: string[];
}

export interface KeptTable {
  readonly key: string;
  readonly before: TableSnapshot;
  readonly after: TableSnapshot;
  readonly layout: TableLayout | undefined;
}

/** The tables that exist on both sides, and so may hold rows. */
export function keptTables(draft: Draft): KeptTable[] {
  return Object.entries(draft.after.tables).flatMap(([key, after]) => {
    const before = draft.before.tables[key];
    return before ? [{ key, before, after, layout: draft.layouts.get(key) }] : [];
  });
}

/** A line of SQL comment, which no name can break out of. */
export const comment = (text: string): string => `-- ${text.replace(/[\r\n]+/g, " ")}`;
