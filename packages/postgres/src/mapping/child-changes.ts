import type { Json } from "@vicander/core";
import { type ChildTable, itemToken } from "./child-table.js";
import { drizzleCell } from "./conversion.js";
import type { Cell, Texts } from "./existing-table.js";
import { changedCells, type TableChanges } from "./row-writes.js";

interface StoredItem {
  readonly index: number;
  readonly key: Texts;
  readonly json: Json;
  readonly position: number | null;
}

/** For each item, the stored row that it continues. The rows that none does are `gone`. */
function match(child: ChildTable, stored: readonly StoredItem[], items: readonly Json[]) {
  const byToken = new Map<string, StoredItem[]>();
  for (const row of stored.toReversed()) {
    const token = itemToken(child, row.json);
    if (!byToken.get(token)?.push(row)) byToken.set(token, [row]);
  }
  const matches = items.map((item) => byToken.get(itemToken(child, item))?.pop());
  return { matches, gone: [...byToken.values()].flat() };
}

/**
 * A position for each item. A row keeps its own wherever the order allows, since other tables may refer to it. None is
 * given one that a remaining row has now, so a unique index on positions holds after every single write.
 */
function positionsOf(matches: readonly (StoredItem | undefined)[], first: number): number[] {
  const held = new Set(matches.map((row) => row?.position));
  let last = Number.NEGATIVE_INFINITY;
  let keptIndex = Number.POSITIVE_INFINITY;
  return matches.map((row) => {
    const position = row?.position ?? null;
    // Rows that share a position are still in order if they were before.
    if (row && position !== null && (position > last || (position === last && row.index > keptIndex))) {
      [last, keptIndex] = [position, row.index];
      return last;
    }
    last = Math.max(Math.floor(last) + 1, first);
    while (held.has(last)) last++;
    keptIndex = Number.POSITIVE_INFINITY;
    return last;
  });
}

/** The least that turns a list's stored rows into `items`. `parent` is the aggregate's identity, in JSON form. */
export function childChanges(
  child: ChildTable,
  parent: readonly Json[],
  rows: readonly Texts[],
  items: readonly Json[],
): TableChanges {
  const { table, item, position, field } = child;
  const stored = rows.map((texts, index) => {
    const place = position?.of(texts) ?? null;
    return {
      index,
      key: child.keyIn(texts),
      json: item.read(texts, true),
      position: place === null ? null : Number(place),
    };
  });
  const { matches, gone } = match(child, stored, items);
  const positions = position ? positionsOf(matches, Math.min(stored[0]?.position ?? 1, 1)) : [];
  const parentCells = child.parent.flatMap((part, index) => part.write(parent[index] ?? null));
  const inserts: Cell[][] = [];
  const updates: { key: Texts; cells: Cell[] }[] = [];
  for (const [index, json] of items.entries()) {
    const before = matches[index];
    const cells = before ? changedCells(item, before.json, json) : item.write(json);
    if (position && positions[index] !== before?.position)
      cells.push(drizzleCell(table, position.column, positions[index], []));
    const located = cells.map((cell) => ({ ...cell, path: [field, index, ...cell.path] }));
    if (!before) inserts.push([...parentCells, ...located]);
    else if (cells.length > 0) updates.push({ key: before.key, cells: located });
  }
  return { table, owner: child.parent, key: child.key, deletes: gone.map(({ key }) => key), updates, inserts };
}
