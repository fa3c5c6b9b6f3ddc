import type { AggregateDefinition, AggregateStorage, DeliveryEngine, StorableAggregate } from "@vicander/core/internal";
import { type JsonRow, rowSource } from "./rows.js";
import { Table } from "./table.js";
import { type MemoryTransaction, own } from "./transaction.js";

export function memoryAggregates(
  definition: AggregateDefinition,
  append: DeliveryEngine<undefined>["append"],
): AggregateStorage<undefined> {
  const { name: entity, errors } = definition;
  const rows = new Table<JsonRow>(`rows of ${entity}`);
  const indexes = definition.unique.map((set) => ({ set, taken: new Table<true>(`${set} of ${entity}`) }));

  async function replace(transaction: MemoryTransaction, aggregate: StorableAggregate, cells: JsonRow | undefined) {
    const stored = await transaction.lock(rows, aggregate.identity);
    const row = cells && { ...stored, ...cells, version: aggregate.version + 1 };
    const isInsert = row !== undefined && aggregate.version === 0;
    if (isInsert ? stored : stored?.version !== aggregate.version || stored.createdAt !== aggregate.createdAt) {
      throw errors.stale(aggregate, stored ? Number(stored.version) : null);
    }
    for (const { set, taken } of indexes) {
      const [before, after] = [entryOf(set, stored), entryOf(set, row)];
      if (before === after) continue;
      if (before !== undefined) {
        await transaction.lock(taken, before);
        transaction.put(taken, before, undefined);
      }
      if (after === undefined) continue;
      if (await transaction.lock(taken, after)) transaction.fail(errors.alreadyExists(aggregate, set));
      transaction.put(taken, after, true);
    }
    transaction.put(rows, aggregate.identity, row);
  }

  const source = rowSource(definition, rows);
  return {
    ...source,
    async lock(transaction, id) {
      // PostgreSQL has nothing to lock where no row has been committed.
      if (!rows.get(transaction, id)) return [];
      await own(transaction).lock(rows, id);
      return source.load(transaction, [id]);
    },
    async save(transaction, aggregate, events, cells) {
      await replace(own(transaction), aggregate, cells);
      await append(transaction, events);
    },
    async delete(transaction, aggregate, events) {
      await replace(own(transaction), aggregate, undefined);
      await append(transaction, events);
    },
  };
}

/** As in a unique index, nulls never clash. Equal values have one JSON form. */
function entryOf(set: readonly string[], row: JsonRow | undefined): string | undefined {
  const values = set.map((field) => row?.[field] ?? null);
  return values.includes(null) ? undefined : JSON.stringify(values);
}
