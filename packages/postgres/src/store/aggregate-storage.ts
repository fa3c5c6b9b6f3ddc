import {
  type AggregateDefinition,
  type AggregateStorage,
  definitionError,
  type StorableAggregate,
  type StoredEvent,
} from "@vicander/core/internal";
import type { Database, SqlTransaction } from "../driver/driver.js";
import type { OutboxEngine } from "../event-sink.js";
import type { TableLayout } from "../tables/layout.js";
import { parameterOf } from "../tables/parameters.js";
import { rowSource, sqlSession } from "../tables/row-source.js";
import { byTenant, type Confinement, confinementOf } from "../tables/tenant-filter.js";
import { writeError } from "./write-errors.js";
import { type WriteStatement, writeStatements } from "./write-statements.js";

interface Write {
  readonly transaction: SqlTransaction;
  readonly tenant: Confinement;
  readonly aggregate: StorableAggregate;
  readonly events: readonly StoredEvent[];
  readonly values: readonly (string | null)[];
}

/** Writes an aggregate's row and its events in one statement. */
export function aggregateStorage(
  layout: TableLayout,
  outbox: OutboxEngine | undefined,
): (tenant?: string) => AggregateStorage<Database> {
  // The store makes one only for an aggregate's table.
  const { errors } = layout.definition as AggregateDefinition;
  const statements = writeStatements(layout, outbox);
  const hasUniqueSets = layout.indexes.some(({ unique }) => unique);

  async function attempt({ alone, withEvents, prepare }: WriteStatement, write: Write): Promise<boolean> {
    const { transaction, tenant, aggregate, events, values } = write;
    const options = { ...tenant.options, prepare };
    const parameters = [
      aggregate.identity,
      String(aggregate.version),
      aggregate.createdAt,
      ...tenant.parameters,
      ...values,
    ];
    try {
      const appends = outbox && withEvents && events.length > 0;
      const [written] = await (appends
        ? transaction.query<{ mark: string }>(withEvents, [...parameters, JSON.stringify(events)], options)
        : transaction.query<{ mark: string }>(alone, parameters, options));
      if (!written) return false;
      transaction.mark = written.mark;
      if (appends) outbox.appended(transaction, events);
      return true;
    } catch (error) {
      throw writeError(layout, aggregate, error);
    }
  }

  /** A statement of its own, because the snapshot of the write is older than the commit it lost to. */
  async function currentVersion({ transaction, tenant, aggregate }: Write): Promise<number | null> {
    const [row] = await transaction.query<{ version: string }>(
      statements.currentVersion,
      [aggregate.identity, ...tenant.parameters],
      {
        ...tenant.options,
        onlyReads: true,
      },
    );
    return row ? Number(row.version) : null;
  }

  async function writeOrRefuse(statement: WriteStatement, write: Write): Promise<void> {
    if (await attempt(statement, write)) return;
    throw errors.stale(write.aggregate, await currentVersion(write));
  }

  /**
   * Racing first saves of one aggregate also share its unique values, and the plain insert could trip on those
   * before it saw the identity. So that one runs only once the identity is known to be free, to name the index.
   */
  async function insertWithUniqueSets(write: Write): Promise<void> {
    if (await attempt(statements.insertUnlessTaken, write)) return;
    const actual = await currentVersion(write);
    if (actual !== null) throw errors.stale(write.aggregate, actual);
    await writeOrRefuse(statements.insert, write);
  }

  const rowsOf = rowSource(layout);
  return byTenant(layout, (name) => {
    const tenant = confinementOf(layout, name);
    return {
      ...rowsOf(name),
      async save(transaction, aggregate, events, cells) {
        const changed = statements.values.filter(({ field }) => Object.hasOwn(cells, field));
        const values = changed.map(({ field, spec }) => parameterOf(spec, cells[field] ?? null));
        const write = { transaction: sqlSession<SqlTransaction>(transaction), tenant, aggregate, events, values };
        if (aggregate.version > 0) await writeOrRefuse(statements.update(changed), write);
        else await (hasUniqueSets ? insertWithUniqueSets(write) : writeOrRefuse(statements.insert, write));
        return undefined;
      },
      async nextId() {
        throw definitionError(
          `nextId() needs a sequence, and table() makes none for ${layout.sql}. Let ${layout.definition.name} generate its id, or use mapTable().`,
        );
      },
      delete: (transaction, aggregate, events) =>
        writeOrRefuse(statements.delete, {
          transaction: sqlSession<SqlTransaction>(transaction),
          tenant,
          aggregate,
          events,
          values: [],
        }),
    };
  });
}
