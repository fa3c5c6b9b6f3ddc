import type { Json } from "@vicander/core";
import type { FieldSpec } from "@vicander/core/internal";
import { stateOf } from "../model.js";
import { isSameJson } from "../same-json.js";
import { type FieldType, keyIn, recordOf, type StoredValue, storedItem, storedValue } from "./stored-value.js";

export function areEqual(spec: FieldSpec, left: unknown, right: unknown): boolean {
  return (
    left === right ||
    (typeof left === "object" && right !== undefined && isSameJson(spec.encode(left), spec.encode(right)))
  );
}

/** What a model or an object keeps through every change and copy. */
function tokenOf(type: FieldType, record: unknown): unknown {
  return stateOf(record)?.identity ?? type.originOf?.(record) ?? record;
}

/** Finds the stored model or object that one in an aggregate's next state continues. */
export class Counterparts {
  readonly #columns: () => Iterable<readonly [FieldSpec, StoredValue | undefined]>;
  #everywhere: Map<unknown, Map<unknown, StoredValue>> | undefined;

  constructor(columns: () => Iterable<readonly [FieldSpec, StoredValue | undefined]>) {
    this.#columns = columns;
  }

  /** `inPlace` is what was stored where `record` is now. */
  of(spec: FieldSpec, record: unknown, inPlace: StoredValue | undefined): StoredValue | undefined {
    const { type } = spec;
    if (inPlace && tokenOf(type, inPlace.value) === tokenOf(type, record)) return inPlace;
    if (!this.#everywhere) {
      this.#everywhere = new Map();
      for (const [column, stored] of this.#columns()) this.#note(column, stored);
    }
    const moved = this.#everywhere.get(type.members)?.get(farTokenOf(type, record));
    if (moved || !inPlace) return moved;
    // A plain object is edited by spreading it. Another value object is another value, and inherits nothing.
    return type.kind === "object" || areEqual(spec, record, inPlace.value) ? inPlace : undefined;
  }

  #note(field: FieldSpec, stored: StoredValue | undefined): void {
    if (!stored || stored.value === null) return;
    const { type } = field.of(stored.value);
    if (type.item) {
      for (const key of Object.keys(Object(stored.value))) this.#note(type.item, storedItem(stored, key));
    }
    if (!type.members) return;
    const ofType = this.#everywhere?.get(type.members) ?? new Map();
    this.#everywhere?.set(type.members, ofType.set(farTokenOf(type, stored.value), stored));
    const record = recordOf(type, stored);
    for (const [key, spec] of type.members) {
      if (holdsRecords(spec))
        this.#note(spec, storedValue(Object(stored.value)[key], record[keyIn(record, key, spec)]));
    }
  }
}

export function holdsRecords(spec: FieldSpec): boolean {
  return spec.holds(({ type }) => type.members !== undefined);
}

/** An identity is unique in one list alone. */
function farTokenOf(type: FieldType, record: unknown): unknown {
  const state = stateOf(record);
  return state?.identity === undefined ? tokenOf(type, record) : `${state.values.createdAt}${state.identity}`;
}

/** For each of `items`, the stored item that it is, or else one that it equals, wherever in the array that was. */
export function matchItems(
  spec: FieldSpec,
  items: readonly unknown[],
  stored: StoredValue,
): (StoredValue | undefined)[] {
  const matches: (StoredValue | undefined)[] = items.map(() => undefined);
  let spare: StoredValue[] = [];
  const jsons: readonly Json[] = Object(stored.json);
  for (const [index, value] of [...Object(stored.value)].entries()) {
    const item = storedValue(value, jsons[index]);
    if (value === items[index]) matches[index] = item;
    else if (item) spare.push(item);
  }
  for (const keyOf of [
    (item: unknown) => tokenOf(spec.type, item),
    (item: unknown) => JSON.stringify(spec.encode(item)),
  ]) {
    if (spare.length === 0) break;
    const byKey = new Map<unknown, StoredValue[]>();
    for (const item of spare.toReversed()) {
      const key = keyOf(item.value);
      if (!byKey.get(key)?.push(item)) byKey.set(key, [item]);
    }
    const taken = new Set<StoredValue | undefined>();
    for (let index = matches.indexOf(undefined); index >= 0; index = matches.indexOf(undefined, index + 1)) {
      matches[index] = byKey.get(keyOf(items[index]))?.pop();
      taken.add(matches[index]);
    }
    spare = spare.filter((item) => !taken.has(item));
  }
  return matches;
}
