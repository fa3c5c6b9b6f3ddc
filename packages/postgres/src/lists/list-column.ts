import type { Json } from "@vicander/core";
import { type FieldSpec, Reading } from "@vicander/core/internal";
import { exactJson } from "../tables/exact-json.js";
import type { ColumnLayout, TableLayout } from "../tables/layout.js";
import type { ListCache, LoadedItem, LoadedList } from "./list-cache.js";
import { type ListPatch, patchOf } from "./list-patch.js";
import { readList } from "./list-text.js";
import { parseStamped, rowVersionOf, type Stamped } from "./stamps.js";

/** With a shorter list, a load that finds it in the cache wins less than one that does not find it loses. */
const MIN_LENGTH = 16_384;

/** One aggregate's row, as one session sees it. */
export interface RowPlace {
  readonly session: object;
  readonly tenant: string | null | undefined;
  readonly id: string;
}

export interface PlannedPatch extends ListPatch {
  /** The `ROW_VERSION` that it was made for. */
  readonly rowVersion: string;
  /** Takes what `stampedAfterSql` gave for `added`, so that the next load need not fetch the list. */
  written(stamped: string | null | undefined): void;
}

/**
 * A column that holds a list of models. Instances are immutable, so an item is made once for its text, and then serves
 * every load that finds the same text. Nothing is taken on trust: a load has the server's word that a text is current.
 */
export class ListColumn {
  /** Whether a list has been long enough to keep. Until then, stamps would be selected in vain. */
  everKept = false;
  readonly #prefix: string;

  private constructor(
    layout: TableLayout,
    readonly column: ColumnLayout,
    private readonly item: FieldSpec,
    private readonly cache: ListCache,
  ) {
    this.#prefix = `${layout.sql}.${column.sql}`;
  }

  /** By field. A list with sensitive values is left out, so that they are not kept beyond the call that loaded them. */
  static allOf(layout: TableLayout, cache: ListCache): Map<string, ListColumn> {
    const lists = new Map<string, ListColumn>();
    for (const column of layout.columns) {
      const { kind, item } = column.spec.type;
      if (kind === "array" && item?.type.kind === "model" && !column.spec.holds(({ sensitive }) => sensitive))
        lists.set(column.field, new ListColumn(layout, column, item, cache));
    }
    return lists;
  }

  /** The list as it was last seen, which need not be fetched if its stamp is still the stored one's. */
  lastSeen(row: RowPlace): LoadedList | undefined {
    return this.everKept ? this.cache.get(this.#key(row)) : undefined;
  }

  /** Takes the stored list, or `undefined` if that is `seen`. Gives `undefined` for one to read in the ordinary way. */
  read(row: RowPlace, seen: LoadedList | undefined, stored: Stamped | undefined): LoadedList | undefined {
    const list = stored ? this.#listOf(stored, seen) : seen;
    list?.readers.add(row.session);
    this.everKept ||= list !== undefined;
    if (list || seen) this.cache.set(this.#key(row), list);
    return list;
  }

  /** A patch that gives `cell`, if this transaction loaded the list and one edit will do. */
  planPatch(row: RowPlace, cell: Json | undefined): PlannedPatch | undefined {
    const list = this.lastSeen(row);
    // Whatever this save writes, the list is then no longer the stored one.
    const patch = list?.stamp && list.readers.delete(row.session) && Array.isArray(cell) && patchOf(list.items, cell);
    if (!patch) return undefined;
    const written = (stamped: string | null | undefined) => {
      const after = parseStamped(stamped);
      const added = after && readList(after.text, this.#readItem);
      if (!added) return;
      const items = list.items.slice(0, patch.index).concat(added, list.items.slice(patch.index + 1));
      const length = items.reduce((sum, { text }) => sum + text.length, 0);
      this.cache.set(this.#key(row), {
        stamp: after.stamp,
        items,
        length: Math.max(length, list.length),
        readers: new WeakSet(),
      });
    };
    return { ...patch, rowVersion: rowVersionOf(list.stamp), written };
  }

  #listOf({ stamp, text }: Stamped, seen: LoadedList | undefined): LoadedList | undefined {
    if (text.length < MIN_LENGTH || !this.cache.mayHold(text)) return undefined;
    const items = readList(text, this.#readItem, seen?.items);
    return items && { stamp, items, length: text.length, readers: new WeakSet() };
  }

  /** No name, tenant or identity holds a NUL. */
  #key({ tenant, id }: RowPlace): string {
    return `${this.#prefix}\0${tenant ?? ""}\0${id}`;
  }

  readonly #readItem = (text: string): LoadedItem | undefined => {
    const json: Json = JSON.parse(text);
    const reading = new Reading({ mode: "stored" });
    const model = reading.field(this.item, json);
    // A function default must be called by the load itself, so that its save knows to store the value.
    return model === Reading.INVALID || reading.invented ? undefined : { model, json: exactJson(text, json) };
  };
}
