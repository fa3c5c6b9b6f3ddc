import type { AggregateDefinition, AggregateStorage, DeliveryEngine, StorableAggregate } from "@vicander/core/internal";
import { type JsonRow, rowSource } from "./rows.js";
import { Sequences } from "./sequences.js";
import { TenantTables } from "./tenants.js";
import { type MemoryTransaction, own } from "./transaction.js";

export function memoryAggregates(
  definition: AggregateDefinition,
  append: DeliveryEngine<undefined>["append"],
): (tenant?: string) => AggregateStorage<undefined> {
  const { errors } = definition;
  const tables = new TenantTables<JsonRow>(definition, "rows");
  const sequences = new Sequences(definition);
  const indexes = definition.unique.map((set) => ({
    set,
    entries: new TenantTables<true>(definition, `unique ${set}`),
  }));

  /** Changes the unique entries of one row, and gives the set that it would break, if any. */
  async function reindex(transaction: MemoryTransaction, tenant: string | undefined, stored?: JsonRow, row?: JsonRow) {
    for (const { set, entries } of indexes) {
      const taken = entries.of(tenant);
      const [before, after] = [entryOf(set, stored), entryOf(set, row)];
      if (before === after) continue;
      if (before !== undefined) {
        await transaction.lock(taken, before);
        transaction.put(taken, before, undefined);
      }
      if (after === undefined) continue;
      if (await transaction.lock(taken, after)) return set;
      transaction.put(taken, after, true);
    }
    return undefined;
  }

  async function replace(
    transaction: MemoryTransaction,
    tenant: string | undefined,
    aggregate: StorableAggregate,
    cells?: JsonRow,
  ) {
    const rows = tables.of(tenant);
    const stored = await transaction.lock(rows, aggregate.identity);
    const row = cells && { ...stored, ...cells, version: aggregate.version + 1 };
    const isInsert = row !== undefined && aggregate.version === 0;
    if (isInsert ? stored : stored?.version !== aggregate.version || stored.createdAt !== aggregate.createdAt) {
      throw errors.stale(aggregate, stored ? Number(stored.version) : null);
    }
    const broken = await reindex(transaction, tenant, stored, row);
    if (broken) transaction.fail(errors.alreadyExists(aggregate, broken));
    transaction.put(rows, aggregate.identity, row);
    if (cells) sequences.skipKeysIn(cells);
  }

  return (tenant) => {
    const source = rowSource(definition, tables, tenant);
    return {
      ...source,
      async lock(transaction, id) {
        const rows = tables.of(tenant);
        // PostgreSQL has nothing to lock where no row has been committed.
        if (!rows.get(transaction, id)) return [];
        await own(transaction).lock(rows, id);
        return source.load(transaction, [id]);
      },
      async save(transaction, aggregate, events, cells) {
        await replace(own(transaction), tenant, aggregate, cells);
        await append(transaction, events);
        return undefined;
      },
      nextId: async (_, list) => sequences.next(list),
      async delete(transaction, aggregate, events) {
        await replace(own(transaction), tenant, aggregate);
        await append(transaction, events);
      },
      async eraseTenant(transaction, erased, limit) {
        const rows = tables.of(erased);
        const found = definition.tenant ? rows.entries(transaction).slice(0, limit) : [];
        for (const [id] of found) {
          await reindex(own(transaction), erased, await own(transaction).lock(rows, id));
          own(transaction).put(rows, id, undefined);
        }
        return found.length;
      },
    };
  };
}

/** As in a unique index, nulls never clash. Equal values have one JSON form. */
function entryOf(set: readonly string[], row: JsonRow | undefined): string | undefined {
  const values = set.map((field) => row?.[field] ?? null);
  return values.includes(null) ? undefined : JSON.stringify(values);
}
