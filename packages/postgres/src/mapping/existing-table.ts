import { definitionError, suggest } from "@vicander/core/internal";
import { getTableColumns, getTableName, is } from "drizzle-orm";
import type { CasingCache } from "drizzle-orm/casing";
import { type PgColumn, PgTable } from "drizzle-orm/pg-core";
import { quoteIdentifier } from "../identifiers.js";
import { type DeclaredTable, declaredTable, typeOf } from "../migrations/drift/declared-table.js";
import { ColumnType } from "./column-type.js";

export interface ExistingColumn {
  /** Its name in the drizzle table. */
  readonly key: string;
  readonly name: string;
  /** Quoted, and qualified by its table. */
  readonly sql: string;
  readonly type: ColumnType;
  readonly drizzle: PgColumn;
}

/** What one row gave for the expressions that its table was asked to `select`. */
export type Texts = readonly (string | null)[];

/** A value to write. */
export interface Cell {
  readonly column: ExistingColumn;
  readonly text: string | null;
  /** The field that it comes from. */
  readonly path: readonly (string | number)[];
  /** Takes an expression that holds `text`, and gives one to assign to the column. */
  cast(sql: string): string;
}

/** A user's drizzle table, and what a mapping has made of it so far. */
export class ExistingTable {
  readonly name: string;
  readonly declared: DeclaredTable;
  readonly columns: readonly ExistingColumn[];
  /** What its columns are qualified by. */
  readonly alias: string;
  /** For a FROM clause. */
  readonly sql: string;
  /** The columns that statements name. */
  readonly used: Set<ExistingColumn> = new Set();
  /** What each column holds, of those that are known to be written. */
  readonly holders: Map<ExistingColumn, string> = new Map();
  /** The columns that may be given a null. */
  readonly nullable: Set<ExistingColumn> = new Set();
  /** Whether a conversion may write further columns. */
  converts = false;
  readonly #selected: string[] = [];

  constructor(
    readonly owner: string,
    readonly drizzle: PgTable,
    readonly newCasing: () => CasingCache,
    alias?: string,
  ) {
    if (!is(drizzle, PgTable)) {
      throw definitionError(`${owner} needs a table made by pgTable(). If that is imported, look for an import cycle.`);
    }
    const casing = newCasing();
    this.name = getTableName(drizzle);
    this.declared = declaredTable(drizzle, casing);
    const { quotedName } = this.declared;
    this.alias = alias ?? quotedName;
    this.sql = alias ? `${quotedName} as ${alias}` : quotedName;
    this.columns = Object.entries(getTableColumns(drizzle)).map(([key, column]) => {
      const name = casing.getColumnCasing(column);
      const sql = `${this.alias}.${quoteIdentifier(name)}`;
      return { key, name, sql, type: new ColumnType(typeOf(column)), drizzle: column };
    });
  }

  /** An expression for one row's `Texts`. */
  get textsSql(): string {
    return `array[${this.#selected.join(", ")}]::text[]`;
  }

  /** Has every load read an expression, and gives the way to find its value. */
  select(sql: string): (texts: Texts) => string | null {
    const known = this.#selected.indexOf(sql);
    const index = known < 0 ? this.#selected.push(sql) - 1 : known;
    return (texts) => texts[index] ?? null;
  }

  has(key: string): boolean {
    return this.columns.some((column) => column.key === key);
  }

  /** `purpose` completes "a column for …". */
  column(key: unknown, purpose: string): ExistingColumn {
    const found = this.columns.find((column) => column.key === key);
    if (found) {
      this.used.add(found);
      return found;
    }
    const keys = this.columns.map((column) => column.key);
    const renamed = this.columns.find((column) => column.name === key);
    const fix = renamed ? `Use its name in the drizzle table, "${renamed.key}".` : suggest(String(key), keys);
    throw this.misfit(`${this.declared.label} has no column "${String(key)}" for ${purpose}. ${fix}`);
  }

  /** As `column`, for one that nothing else may write. */
  claim(key: unknown, holder: string): ExistingColumn {
    const column = this.column(key, holder);
    const other = this.holders.get(column);
    if (other) throw this.misfit(`${this.label(column)} holds both ${other} and ${holder}. Give each its own.`);
    this.holders.set(column, holder);
    return column;
  }

  /** Refuses a table that no row could be inserted into. */
  checkFilled(): void {
    const unfilled = this.columns.find(
      (column) => column.drizzle.notNull && !fillsItself(column) && !this.holders.has(column),
    );
    if (!unfilled || this.converts) return;
    throw this.misfit(
      `${this.label(unfilled)} is NOT NULL, and nothing fills it. Map a field to it, or give it a default or a $defaultFn. If a trigger fills it, leave it out of the drizzle table.`,
    );
  }

  label({ name }: ExistingColumn): string {
    return `the column ${this.declared.label}.${name}`;
  }

  misfit(problem: string): Error {
    return definitionError(`${this.owner}: ${problem}`);
  }
}

export function fillsItself({ drizzle }: ExistingColumn): boolean {
  return drizzle.hasDefault || drizzle.generated !== undefined;
}
