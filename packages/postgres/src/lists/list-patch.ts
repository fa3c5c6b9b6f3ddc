import type { Json } from "@vicander/core";
import { exactText } from "../tables/exact-json.js";
import type { LoadedList } from "./list-cache.js";

/** One change to a list, which costs the server one pass over it. */
export interface ListPatch {
  readonly edit: "replace" | "remove" | "append";
  readonly index: number;
  /** A JSON array of what takes the place of the item at `index`. */
  readonly added: string;
}

/** The edit that turns `items` into `cell`, if one does. A save hands back the very JSON of each unchanged item. */
export function patchOf(items: LoadedList["items"], cell: readonly Json[]): ListPatch | undefined {
  const grown = cell.length - items.length;
  const index = items.findIndex(({ made }, at) => made.json !== cell[at]);
  if (index < 0) return { edit: "append", index: items.length, added: exactText(cell.slice(items.length)) };
  if (!items.every(({ made }, at) => at <= index || made.json === cell[at + grown])) return undefined;
  if (grown === 0) return { edit: "replace", index, added: exactText(cell.slice(index, index + 1)) };
  return grown === -1 ? { edit: "remove", index, added: "[]" } : undefined;
}

/** `index` and `added` are `text` expressions. */
export function patchedSql(edit: ListPatch["edit"], list: string, index: string, added: string): string {
  if (edit === "replace") return `jsonb_set(${list}::jsonb, array[${index}], ${added}::jsonb -> 0)`;
  return edit === "remove" ? `${list}::jsonb - ${index}::int4` : `${list}::jsonb || ${added}::jsonb`;
}
