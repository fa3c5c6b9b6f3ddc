import { failure } from "../failure.js";
import type { KeptTable } from "./draft.js";
import { labelOf, type TableSnapshot } from "./snapshot.js";

const plain = (name: string): string => name.replaceAll("_", "").toLowerCase();

/** The column meant by a field's name or a column's: `dueDate` and `due_date` both find `due_date`. */
export function findColumn(table: TableSnapshot, name: string): string | undefined {
  const names = Object.keys(table.columns);
  return names.includes(name) ? name : names.find((column) => plain(column) === plain(name));
}

/** Splits `orders.note` or `shop.orders.note` into the tables it may mean and the column's name. */
export function splitQualified(tables: readonly KeptTable[], text: string): [KeptTable[], string] {
  const dot = text.lastIndexOf(".");
  const qualifier = text.slice(0, Math.max(dot, 0));
  const meant = tables.filter(({ key, after }) => ["", key, after.name].includes(qualifier));
  return [meant, text.slice(dot + 1)];
}

/** The match in the one table that an option fits. `needs` completes the sentence "It needs a table that". */
export function onlyMatch<Match extends { table: KeptTable }>(
  matches: readonly Match[],
  option: string,
  needs: string,
): Match {
  const [first, second] = matches;
  if (!first) throw failure("invalid_option", `${option} fits nothing. It needs a table that ${needs}.`);
  if (!second) return first;
  const labels = matches.map(({ table }) => labelOf(table.after));
  throw failure(
    "invalid_option",
    `${option} fits ${labels.join(" and ")}. Give it once for each, with the table in front: ${labels[0]}.<column>`,
  );
}
