import { Decimal, type DomainEvent, type InfrastructureError, type Json } from "@vicander/core";
import { FieldSet, type FieldSpec, Reading, type RowWrite, type StoredDefinition } from "@vicander/core/internal";
import { type Amount, type Cell, type CheckedChange, changeError, problemsOf } from "./checked-change.js";

/** A row after some changes; `undefined` if there is none. */
type Draft = { readonly cells: Map<string, Cell>; readonly isNew: boolean } | undefined;

/** Only the database knows whether a row exists, so a batch is worked out both ways. */
interface FoldedRow {
  ifMissing: Draft;
  ifPresent: Draft;
  /** The first change that would have had to create the row, and lacks a required field. */
  cannotCreate: CheckedChange | undefined;
  lastEvent: DomainEvent;
}

function plus(left: Amount, right: Amount): Amount {
  return typeof left === "bigint" && typeof right === "bigint" ? left + right : Decimal.from(left).add(right);
}

/** Reduces any number of changes to one write per row. */
export class Fold {
  readonly #rows = new Map<string, FoldedRow>();
  readonly definition: StoredDefinition;
  readonly #required: readonly string[];

  constructor(definition: StoredDefinition) {
    this.definition = definition;
    this.#required = FieldSet.of(definition.fields)
      .members.filter(([field, spec]) => !this.#isKey(field) && !spec.nullable && spec.default === undefined)
      .map(([field]) => field);
  }

  add(changes: readonly CheckedChange[]): void {
    for (const change of changes) {
      let row = this.#rows.get(change.key);
      if (!row) {
        const ifPresent = { cells: new Map(), isNew: false };
        row = { ifMissing: undefined, ifPresent, cannotCreate: undefined, lastEvent: change.event };
        this.#rows.set(change.key, row);
      }
      const creates = change.action === "upsert" || change.action === "increment";
      if (creates && !(row.ifMissing && row.ifPresent) && this.#lacking(change).length > 0) {
        if (!row.ifPresent) throw this.#creationError(change);
        row.cannotCreate ??= change;
      }
      row.ifMissing = row.cannotCreate ? undefined : applied(row.ifMissing, change);
      row.ifPresent = applied(row.ifPresent, change);
      row.lastEvent = change.event;
    }
  }

  /** The rows that the changes could not create, each with the error to raise if it turns out to be missing. */
  mustExist(): Map<string, () => InfrastructureError> {
    const rows = new Map<string, () => InfrastructureError>();
    for (const [key, { cannotCreate }] of this.#rows) {
      if (cannotCreate) rows.set(key, () => this.#creationError(cannotCreate));
    }
    return rows;
  }

  writes(): RowWrite[] {
    return Array.from(this.#rows, ([key, { ifMissing, ifPresent, lastEvent }]) => ({
      key,
      ifMissing: ifMissing && this.#wholeRow(key, ifMissing.cells, lastEvent),
      ifPresent: ifPresent ? this.#cellWrites(ifPresent, lastEvent) : "delete",
    }));
  }

  #wholeRow(rowKey: string, cells: ReadonlyMap<string, Cell>, event: DomainEvent): Record<string, Json> {
    const { fields, key } = this.definition;
    const row: Record<string, Json> = {};
    const parts = key.parts.length > 1 ? key.decode(rowKey) : undefined;
    for (const [field, spec] of FieldSet.of(fields).members) {
      if (!this.#isKey(field)) row[field] = this.#valueOf(field, spec, cells.get(field), event);
      else if (field !== key.name) row[field] = spec.encode(parts?.[field]);
      else row[field] = spec.type.kind === "integer" ? Number(rowKey) : rowKey;
    }
    return row;
  }

  #cellWrites({ cells, isNew }: NonNullable<Draft>, event: DomainEvent): RowWrite["ifPresent"] {
    const { fields } = this.definition;
    const set: Record<string, Json> = {};
    const add: Record<string, string> = {};
    for (const [field, spec] of FieldSet.of(fields).members) {
      const cell = cells.get(field);
      if (this.#isKey(field)) continue;
      if (isNew || cell?.set !== undefined) set[field] = this.#valueOf(field, spec, cell, event);
      else if (cell) add[field] = String(cell.add);
    }
    return { set, add };
  }

  /** The value of a cell that does not depend on the stored row. */
  #valueOf(field: string, spec: FieldSpec, cell: Cell | undefined, event: DomainEvent): Json {
    if (cell?.set !== undefined && cell.add === undefined) return cell.set;
    const reading = new Reading({ mode: "stored" });
    let value: unknown = cell?.set;
    if (value === undefined && spec.default !== undefined) value = reading.member(field, spec, undefined);
    if (value !== Reading.INVALID && cell?.add !== undefined) {
      const base = String(value ?? 0);
      const sum = plus(typeof cell.add === "bigint" ? BigInt(base) : Decimal.from(base), cell.add);
      value = reading.member(field, spec, spec.type.kind === "integer" ? Number(sum) : String(sum));
    }
    if (value === Reading.INVALID) throw changeError(this.definition.name, event, problemsOf(reading));
    return spec.encode(value ?? null);
  }

  #isKey(field: string): boolean {
    const { key } = this.definition;
    return field === key.name || key.parts.includes(field);
  }

  #lacking({ cells }: CheckedChange): string[] {
    return this.#required.filter((required) => !cells.some(({ field }) => field === required));
  }

  #creationError(change: CheckedChange): InfrastructureError {
    return changeError(
      this.definition.name,
      change.event,
      `the row is missing, and row.${change.action}() cannot create it without ${this.#lacking(change).join(", ")}. Give each a value or a default, or make it nullable.`,
    );
  }
}

function applied(before: Draft, { action, cells }: CheckedChange): Draft {
  if (action === "delete" || (action === "update" && !before)) return undefined;
  const draft = before ?? { cells: new Map<string, Cell>(), isNew: true };
  for (const cell of cells) draft.cells.set(cell.field, merged(draft.cells.get(cell.field), cell));
  return draft;
}

function merged(earlier: Cell | undefined, later: Cell): Cell {
  if (!earlier || later.add === undefined) return later;
  const add = earlier.add === undefined ? later.add : plus(earlier.add, later.add);
  return { field: later.field, set: earlier.set, add };
}
