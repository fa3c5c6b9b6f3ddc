import { type ListPlan, type StoredDefinition, selectInMemory } from "@vicander/core/internal";

type Condition = ListPlan["where"];

/** A row's key, and what it decodes to. That is for filters and orders to read, and is never handed out. */
export interface Entry {
  readonly key: string;
  /** Set if the rows are tenant-scoped. */
  readonly tenant: string | undefined;
  readonly decoded: object;
}

export const EVERY_ROW: ListPlan = {
  where: { op: "and", conditions: [] },
  order: [],
  after: undefined,
  offset: 0,
  limit: undefined,
};

/** Of a field of these kinds, values are equal only if they are the same primitive. */
const EXACT_KINDS = ["string", "enum", "uuid", "ref", "integer", "bigint", "boolean", "date"];

/** Finds the rows of one table that a plan could select, without reading them all. Each index is made on first use. */
export class RowIndex {
  readonly #entries = new Map<string, Entry>();
  readonly #byValue = new Map<string, Map<unknown, Set<Entry>>>();
  readonly #byOrder = new Map<string, readonly Entry[]>();

  constructor(private readonly definition: StoredDefinition) {}

  /** `undefined` removes the row. */
  set(key: string, entry: Entry | undefined): void {
    const before = this.#entries.get(key);
    for (const [field, index] of this.#byValue) {
      if (before) index.get(cellOf(before, field))?.delete(before);
      if (entry) addTo(index, field, entry);
    }
    if (entry) this.#entries.set(key, entry);
    else this.#entries.delete(key);
    this.#byOrder.clear();
  }

  /** Rows among which are the first `wanted` that the plan selects. */
  candidates(plan: ListPlan, wanted: number): Entry[] {
    const equal = this.#equalTo(plan.where);
    // Sorting a few rows is cheaper than walking past all the others.
    if (wanted === Number.POSITIVE_INFINITY || (equal && equal.size ** 2 <= wanted * this.#entries.size))
      return [...(equal ?? this.#entries.values())];
    const sorted = this.#sortedBy(plan.order);
    const filter = { ...EVERY_ROW, where: plan.where };
    const found: Entry[] = [];
    for (let at = this.#firstAfter(sorted, plan); at < sorted.length && found.length < wanted; at += wanted) {
      for (const entry of this.#select(sorted.slice(at, at + wanted), filter)) found.push(entry);
    }
    return found;
  }

  /** The fewest rows that one equality in the condition leaves, if it has any. */
  #equalTo(where: Condition): ReadonlySet<Entry> | undefined {
    if (where.op === "and")
      return where.conditions.flatMap((part) => this.#equalTo(part) ?? []).sort((a, b) => a.size - b.size)[0];
    if (where.op !== "eq") return undefined;
    const { field, value } = where;
    if (!EXACT_KINDS.includes(this.definition.fields[field]?.["~spec"].type.kind ?? "")) return undefined;
    let index = this.#byValue.get(field);
    if (!index) {
      index = new Map();
      for (const entry of this.#entries.values()) addTo(index, field, entry);
      this.#byValue.set(field, index);
    }
    return index.get(value) ?? new Set();
  }

  #sortedBy(order: ListPlan["order"]): readonly Entry[] {
    const name = JSON.stringify(order);
    const sorted = this.#byOrder.get(name) ?? this.#select([...this.#entries.values()], { ...EVERY_ROW, order });
    this.#byOrder.set(name, sorted);
    return sorted;
  }

  #firstAfter(sorted: readonly Entry[], { order, after }: ListPlan): number {
    let [low, high] = [0, after ? sorted.length : 0];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#select(sorted.slice(middle, middle + 1), { ...EVERY_ROW, order, after }).length > 0) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  #select(entries: readonly Entry[], plan: ListPlan): Entry[] {
    return selectEntries(entries, plan, this.definition);
  }
}

export function selectEntries(entries: readonly Entry[], plan: ListPlan, definition: StoredDefinition): Entry[] {
  // It is given nothing but these entries.
  return selectInMemory(entries, plan, definition, (entry, field) => cellOf(entry as Entry, field));
}

/** A row that is read across tenants has its tenant as a column. */
function cellOf({ decoded, tenant }: Entry, field: string): unknown {
  return field === "tenant" && tenant !== undefined ? tenant : Reflect.get(decoded, field);
}

function addTo(index: Map<unknown, Set<Entry>>, field: string, entry: Entry): void {
  const value = cellOf(entry, field);
  index.set(value, (index.get(value) ?? new Set<Entry>()).add(entry));
}
