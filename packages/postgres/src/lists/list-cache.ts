import type { Json } from "@vicander/core";
import type { ItemText } from "./list-text.js";

export interface LoadedItem {
  readonly model: unknown;
  /** What a save writes back for it, if it has not changed. */
  readonly json: Json;
}

export interface LoadedList {
  /** Of the stored list that had these items, or "" if that had none. */
  readonly stamp: string;
  readonly items: readonly ItemText<LoadedItem>[];
  /** Of the longest text that the items were cut from or make up. */
  readonly length: number;
  /** The sessions that loaded it. */
  readonly readers: WeakSet<object>;
}

export const DEFAULT_CACHE_BYTES: number = 32 * 2 ** 20;

/** An estimate: the text, its strings again in the JSON, and the objects of each item. */
const bytesOf = (length: number, items: number) => 4 * length + 450 * items;

/** The lists that one store loaded last, as many as fit. */
export class ListCache {
  /** The least recently loaded comes first. */
  readonly #lists = new Map<string, LoadedList>();
  #bytes = 0;

  constructor(private readonly maxBytes: number) {}

  mayHold(text: string): boolean {
    return bytesOf(text.length, 0) <= this.maxBytes;
  }

  get(place: string): LoadedList | undefined {
    return this.#lists.get(place);
  }

  set(place: string, list: LoadedList | undefined): void {
    this.#forget(place);
    const bytes = list ? bytesOf(list.length, list.items.length) : 0;
    if (!list || bytes > this.maxBytes) return;
    this.#lists.set(place, list);
    this.#bytes += bytes;
    if (this.#bytes <= this.maxBytes) return;
    for (const oldest of this.#lists.keys()) {
      this.#forget(oldest);
      if (this.#bytes <= this.maxBytes) return;
    }
  }

  #forget(place: string): void {
    const list = this.#lists.get(place);
    if (list) this.#bytes -= bytesOf(list.length, list.items.length);
    this.#lists.delete(place);
  }
}
