import { type AggregateDefinition, modelCodecOf } from "@vicander/core/internal";
import type { JsonRow } from "./rows.js";

/** The keys that `nextId` gives: one sequence for the aggregate, and one for each of its lists of numbered entities. */
export class Sequences {
  readonly #last = new Map<string | undefined, number>();
  /** The field that holds the key, by the name of the list. */
  readonly #keys = new Map<string | undefined, string>();

  constructor({ key, fields }: AggregateDefinition) {
    if (key.spec.type.kind === "integer") this.#keys.set(undefined, key.name);
    for (const [list, field] of Object.entries(fields)) {
      const itemKey = modelCodecOf(field["~spec"].type.item?.type.target)?.key;
      if (itemKey?.spec.type.kind === "integer") this.#keys.set(list, itemKey.name);
    }
  }

  /** Tests also store aggregates under keys of their own choosing. */
  skipKeysIn(row: JsonRow): void {
    for (const [list, name] of this.#keys) {
      for (const holder of [list === undefined ? row : (row[list] ?? [])].flat()) {
        const key = Number(Object(holder)[name]);
        if (key > (this.#last.get(list) ?? 0)) this.#last.set(list, key);
      }
    }
  }

  next(list: string | undefined): number {
    const next = (this.#last.get(list) ?? 0) + 1;
    this.#last.set(list, next);
    return next;
  }
}
