import type { JsonObject } from "@vicander/core";
import {
  type AggregateDefinition,
  type AggregateStorage,
  definitionError,
  type StorableAggregate,
  type StoredEvent,
} from "@vicander/core/internal";
import type { Database, SqlTransaction } from "../driver/driver.js";
import type { OutboxEngine } from "../event-sink.js";
import type { ListCache } from "../lists/list-cache.js";
import { ListColumn } from "../lists/list-column.js";
import type { ColumnLayout, TableLayout } from "../tables/layout.js";
import { parameterOf } from "../tables/parameters.js";
import { rowSource, sqlSession } from "../tables/row-source.js";
import { TableTraits } from "../tables/table-traits.js";
import { byTenant, type Confinement, confinementOf } from "../tables/tenant-filter.js";
import { writeError } from "./write-errors.js";
import { type Change, type WriteStatement, writeStatements } from "./write-statements.js";

interface Write {
  readonly transaction: SqlTransaction;
  readonly tenant: Confinement;
  readonly aggregate: StorableAggregate;
  readonly events: readonly StoredEvent[];
}

type Values = readonly (string | null)[];
type Written = { readonly mark: string } & Readonly<Record<string, string | null>>;

/** From about this length on, PostgreSQL compresses a value. */
const LARGE = 2000;

const wholeValue = (cells: JsonObject, { field, spec }: ColumnLayout) => parameterOf(spec, cells[field] ?? null);

/** Writes an aggregate's row and its events in one statement. */
export function aggregateStorage(
  layout: TableLayout,
  outbox: OutboxEngine | undefined,
  cache: ListCache,
): (tenant?: string) => AggregateStorage<Database> {
  // The store makes one only for an aggregate's table.
  const { errors } = layout.definition as AggregateDefinition;
  const statements = writeStatements(layout, outbox);
  const hasUniqueSets = layout.indexes.some(({ unique }) => unique);
  const lists = ListColumn.allOf(layout, cache);
  const traits = new TableTraits(layout.sql);

  async function attempt(
    { alone, withEvents, prepare }: WriteStatement,
    write: Write,
    values: Values,
  ): Promise<Written | undefined> {
    const { transaction, tenant, aggregate, events } = write;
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
        ? transaction.query<Written>(withEvents, [...parameters, JSON.stringify(events)], options)
        : transaction.query<Written>(alone, parameters, options));
      if (!written) return undefined;
      transaction.mark = written.mark;
      if (appends) outbox.appended(transaction, events);
      return written;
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

  async function writeOrRefuse(statement: WriteStatement, write: Write, values: Values): Promise<void> {
    if (await attempt(statement, write, values)) return;
    throw errors.stale(write.aggregate, await currentVersion(write));
  }

  /**
   * Racing first saves of one aggregate also share its unique values, and the plain insert could trip on those
   * before it saw the identity. So that one runs only once the identity is known to be free, to name the index.
   */
  async function insertWithUniqueSets(write: Write, values: Values): Promise<void> {
    if (await attempt(statements.insertUnlessTaken, write, values)) return;
    const actual = await currentVersion(write);
    if (actual !== null) throw errors.stale(write.aggregate, actual);
    await writeOrRefuse(statements.insert, write, values);
  }

  async function update(write: Write, cells: JsonObject, changes: readonly Change[]): Promise<void> {
    const values = changes.flatMap(({ column, patch }) =>
      patch ? [patch.rowVersion, String(patch.index), patch.added] : wholeValue(cells, column),
    );
    const isPatched = changes.some(({ patch }) => patch);
    const isLarge = isPatched || values.some((value) => value !== null && value.length >= LARGE);
    if (isLarge) await traits.learn(write.transaction);
    const written = await attempt(statements.update(changes, isLarge && traits.lz4), write, values);
    if (written) {
      for (const [position, { patch }] of changes.entries()) patch?.written(written[`.${position}`]);
      return;
    }
    const actual = await currentVersion(write);
    if (!isPatched || actual !== write.aggregate.version) throw errors.stale(write.aggregate, actual);
    // Other SQL has written the row and left its version, so a list may not be what was loaded.
    await update(
      write,
      cells,
      changes.map(({ column }) => ({ column })),
    );
  }

  const rowsOf = rowSource(layout, lists, traits);
  return byTenant(layout, (name) => {
    const tenant = confinementOf(layout, name);
    return {
      ...rowsOf(name),
      async save(transaction, aggregate, events, cells) {
        const changed = statements.values.filter(({ field }) => Object.hasOwn(cells, field));
        const write = { transaction: sqlSession<SqlTransaction>(transaction), tenant, aggregate, events };
        if (aggregate.version > 0) {
          const place = { session: transaction, tenant: tenant.parameters[0], id: aggregate.identity };
          const changes = changed.map((column) => ({
            column,
            patch: lists.get(column.field)?.planPatch(place, cells[column.field]),
          }));
          await update(write, cells, changes);
        } else {
          const values = changed.map((column) => wholeValue(cells, column));
          await (hasUniqueSets ? insertWithUniqueSets(write, values) : writeOrRefuse(statements.insert, write, values));
        }
        return undefined;
      },
      async nextId() {
        throw definitionError(
          `nextId() needs a sequence, and table() makes none for ${layout.sql}. Let ${layout.definition.name} generate its id, or use mapTable().`,
        );
      },
      delete: (transaction, aggregate, events) =>
        writeOrRefuse(
          statements.delete,
          { transaction: sqlSession<SqlTransaction>(transaction), tenant, aggregate, events },
          [],
        ),
    };
  });
}
