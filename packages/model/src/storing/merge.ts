import type { Json } from "@vicander/core";
import { type FieldSpec, isPlainObject } from "@vicander/core/internal";
import { isSameJson } from "../same-json.js";
import { areEqual, type Counterparts, matchItems } from "./counterparts.js";
import { type FieldType, keyIn, recordOf, type StoredValue, storedItem, storedValue } from "./stored-value.js";

/**
 * Lays a command's changes over the JSON that was stored, so that the rest stays as it was, understood or not. Where
 * nothing changed, each method gives the stored JSON itself.
 */
export class Merge {
  readonly #counterparts: Counterparts;
  readonly #invented: boolean;

  /** `invented`: a function default filled a gap on loading. It is stored now, or the next load would give another. */
  constructor(counterparts: Counterparts, invented: boolean) {
    this.#counterparts = counterparts;
    this.#invented = invented;
  }

  /** The JSON to store for a member, or `undefined` to leave it alone. */
  member(spec: FieldSpec, value: unknown, loaded: unknown, json: () => Json | undefined): Json | undefined {
    if (value === loaded && !this.#invented) return undefined;
    const stored = storedValue(loaded, json());
    if (!stored && typeof spec.default !== "function" && areEqual(spec, value, loaded)) return undefined;
    const merged = this.#value(spec, value, stored);
    return merged === stored?.json ? undefined : merged;
  }

  #value(spec: FieldSpec, value: unknown, before: StoredValue | undefined): Json {
    if (before && value === before.value && !this.#invented) return before.json;
    if (value === null) return null;
    const variant = spec.of(value);
    const stored = before && before.value !== null && spec.of(before.value) === variant ? before : undefined;
    const { type } = variant;
    if (type.members) return this.#record(type, Object(value), this.#counterparts.of(variant, value, stored));
    if (type.item) {
      return Array.isArray(value) ? this.#array(type.item, value, stored) : this.#map(type.item, Object(value), stored);
    }
    if (stored && areEqual(spec, value, stored.value)) return stored.json;
    return type.kind === "json" ? mergeJson(spec.encode(value), stored) : spec.encode(value);
  }

  #record(type: FieldType, values: Record<string, unknown>, stored: StoredValue | undefined): Json {
    const { members = [], versions } = type;
    if (!stored) {
      const present = members.filter(([key]) => values[key] !== undefined);
      const json = Object.fromEntries(present.map(([key, spec]) => [key, this.#value(spec, values[key], undefined)]));
      return versions?.stamp(json) ?? json;
    }
    const record = recordOf(type, stored);
    let merged: Record<string, Json> | undefined;
    for (const [name, spec] of members) {
      // Under a former name it stays there, where nodes that know no other will look for it.
      const key = keyIn(record, name, spec);
      const loaded = Object(stored.value)[name];
      if (values[name] === undefined && loaded !== undefined) {
        merged ??= { ...record };
        for (const each of [name, ...spec.renamedFrom]) delete merged[each];
      }
      const json = values[name] === undefined ? undefined : this.member(spec, values[name], loaded, () => record[key]);
      if (json !== undefined) merged = { ...(merged ?? record), [key]: json };
    }
    return merged ?? stored.json;
  }

  #array(spec: FieldSpec, frozen: readonly unknown[], stored: StoredValue | undefined): Json {
    // V8's array methods are several times slower on a frozen array.
    const items = [...frozen];
    const matches = stored ? matchItems(spec, items, stored) : [];
    const merged = items.map((item, index) => this.#value(spec, item, matches[index]));
    const before = stored?.json;
    const isSame =
      Array.isArray(before) && before.length === merged.length && merged.every((json, index) => json === before[index]);
    return isSame ? before : merged;
  }

  #map(spec: FieldSpec, map: object, stored: StoredValue | undefined): Json {
    const entries = Object.entries(map).map(
      ([key, item]) => [key, this.#value(spec, item, stored && storedItem(stored, key))] as const,
    );
    const before = Object(stored?.json);
    const isSame =
      Object.keys(before).length === entries.length && entries.every(([key, json]) => json === before[key]);
    return stored && isSame ? stored.json : Object.fromEntries(entries);
  }
}

/** Free-form JSON may hold numbers that were rounded on loading. */
function mergeJson(json: Json, stored: StoredValue | undefined): Json {
  if (!stored) return json;
  if (isSameJson(json, stored.value)) return stored.json;
  if (Array.isArray(json)) return json.map((item, index) => mergeJson(item, storedItem(stored, index)));
  if (!isPlainObject(json)) return json;
  return Object.fromEntries(Object.entries(json).map(([key, item]) => [key, mergeJson(item, storedItem(stored, key))]));
}
