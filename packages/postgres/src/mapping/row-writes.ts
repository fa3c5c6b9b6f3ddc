import { InfrastructureError, type Json, type Violation } from "@vicander/core";
import type { SqlTransaction } from "../driver/driver.js";
import { quoteIdentifier } from "../identifiers.js";
import { drizzleCell } from "./conversion.js";
import type { Cell, ExistingColumn, ExistingTable, Texts } from "./existing-table.js";
import type { FieldColumn, Part } from "./field-column.js";
import { keysSql } from "./key-sql.js";

/** What one save does to one table. */
export interface TableChanges {
  readonly table: ExistingTable;
  /** The columns that hold the aggregate's identity. */
  readonly owner: readonly FieldColumn[];
  /** The columns that tell its rows apart, if it has several. */
  readonly key: readonly ExistingColumn[];
  readonly deletes: readonly Texts[];
  readonly updates: readonly { readonly key: Texts; readonly cells: readonly Cell[] }[];
  readonly inserts: readonly (readonly Cell[])[];
}

const GIVEN = '".given"';
/** Which columns a save writes depends on what changed, and a connection keeps all that it prepares. */
const ONCE = { prepare: false };
const givenAt = (index: number) => `(${GIVEN}.cells ->> ${index})`;

export function changedCells(part: Part, before: Json, after: Json): Cell[] {
  const stored = new Map(part.write(before).map(({ column, text }) => [column, text]));
  return part.write(after).filter(({ column, text }) => stored.get(column) !== text);
}

/** The values that their columns would refuse, or round. */
export function violationsIn({ updates, inserts }: TableChanges): Violation[] {
  return [...updates.map(({ cells }) => cells), ...inserts].flat().flatMap(({ column, text, path }) => {
    const message = text === null ? undefined : column.type.problemWith(text);
    return message ? [{ code: "invalid_value", message, path, details: {} }] : [];
  });
}

/** Two conversions may write one column, if they agree. */
function distinct(table: ExistingTable, cells: readonly Cell[]): Cell[] {
  const byColumn = new Map<ExistingColumn, Cell>();
  for (const cell of cells) {
    const other = byColumn.get(cell.column);
    if (other && other.text !== cell.text)
      throw table.misfit(
        `"${other.path.join(".")}" and "${cell.path.join(".")}" give ${table.label(cell.column)} different values.`,
      );
    byColumn.set(cell.column, cell);
  }
  return [...byColumn.values()];
}

function withDefaults(table: ExistingTable, cells: readonly Cell[]): Cell[] {
  const made = table.columns.flatMap((column) => {
    // As in drizzle's own inserts, `$onUpdate` stands in for a missing default.
    const { defaultFn, onUpdateFn, default: fixed } = column.drizzle;
    const make = defaultFn ?? (fixed === undefined ? onUpdateFn : undefined);
    return make && !cells.some((cell) => cell.column === column) ? [drizzleCell(table, column, make(), [])] : [];
  });
  return [...cells, ...made];
}

/** Rows that set the same columns share a statement. */
function batches(table: ExistingTable, rows: readonly { key: Texts; cells: readonly Cell[] }[]) {
  const byColumns = new Map<string, { cells: readonly Cell[]; rows: Texts[] }>();
  for (const row of rows) {
    const cells = distinct(table, row.cells);
    const id = JSON.stringify(cells.map(({ column }) => column.key));
    const batch = byColumns.get(id) ?? { cells, rows: [] };
    byColumns.set(id, batch);
    batch.rows.push([...row.key, ...cells.map(({ text }) => text)]);
  }
  return byColumns.values();
}

/** Deletes come first and inserts last, so that a unique value may pass from one row to another. */
export async function writeRows(transaction: SqlTransaction, changes: TableChanges, identity: string): Promise<void> {
  const { table, owner, key, deletes, updates, inserts } = changes;
  const given = `json_array_elements($2::text::json) as ${GIVEN}(cells)`;
  const sameKey = key.map(({ sql }, index) => `${sql}::text = ${givenAt(index)}`);
  const where = `where ${[keysSql(owner), ...sameKey].join(" and ")}`;

  async function change(statement: string, rows: readonly Texts[]) {
    const done = await transaction.query(`${statement} ${where} returning 1`, [identity, JSON.stringify(rows)], ONCE);
    if (done.length !== rows.length)
      throw notWritten(table, `${rows.length} rows were to change, and ${done.length} did`);
  }

  if (deletes.length > 0) await change(`delete from ${table.sql} using ${given}`, deletes);
  for (const { cells, rows } of batches(table, updates)) {
    const set = cells.map(
      ({ column, cast }, index) => `${quoteIdentifier(column.name)} = ${cast(givenAt(key.length + index))}`,
    );
    await change(`update ${table.sql} set ${set.join(", ")} from ${given}`, rows);
  }
  const filled = inserts.map((cells) => ({ key: [], cells: withDefaults(table, cells) }));
  for (const { cells, rows } of batches(table, filled)) {
    const names = cells.map(({ column }) => quoteIdentifier(column.name));
    // The override lets in a key that `nextId` took from the sequence of a column that is `generated always`.
    await transaction.query(
      `insert into ${table.declared.quotedName} (${names.join(", ")}) overriding system value
       select ${cells.map(({ cast }, index) => cast(givenAt(index))).join(", ")} from json_array_elements($1::text::json) as ${GIVEN}(cells)`,
      [JSON.stringify(rows)],
      ONCE,
    );
  }
}

export function notWritten({ declared }: ExistingTable, problem: string): InfrastructureError {
  return new InfrastructureError(
    "write_not_applied",
    `A write to ${declared.label} was undone, because ${problem}. Look for a trigger, rule or policy that skips or changes rows, or for rows that share a key.`,
    { details: { table: declared.label } },
  );
}
