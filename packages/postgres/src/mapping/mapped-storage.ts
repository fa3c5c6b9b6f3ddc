import { InfrastructureError, type JsonObject } from "@vicander/core";
import { type AggregateStorage, annotate, type StorableAggregate, violationsError } from "@vicander/core/internal";
import type { Database, SqlTransaction } from "../driver/driver.js";
import type { OutboxEngine } from "../event-sink.js";
import { readLiveTable } from "../migrations/drift/live-table.js";
import { WITHOUT_TENANTS, writeWithEvents } from "../store/own-storage.js";
import { UNIQUE_VIOLATION } from "../store/write-errors.js";
import { sqlSession } from "../tables/row-source.js";
import { childChanges } from "./child-changes.js";
import { drizzleCell } from "./conversion.js";
import type { Cell } from "./existing-table.js";
import { keysParameter } from "./key-sql.js";
import { locksOf } from "./locking.js";
import { MappedRows, type StoredRows } from "./mapped-rows.js";
import type { Mapping } from "./mapping.js";
import { nextId } from "./next-id.js";
import { changedCells, notWritten, type TableChanges, violationsIn, writeRows } from "./row-writes.js";

const MAX_VIOLATIONS = 100;

function versionCell({ table, version }: Mapping, isNew: boolean): Cell[] {
  if (!version) return [];
  const one = drizzleCell(table, version, 1, ["version"]);
  // A trigger on a child table may have advanced it during this very save.
  return [isNew ? one : { ...one, cast: (sql) => `greatest(${version.sql}, 1) + ${one.cast(sql)}` }];
}

/** The writes that store `cells` over `stored`, in the order that they must run in. */
function changesOf(mapping: Mapping, id: string, cells: JsonObject, stored: StoredRows | undefined): TableChanges[] {
  const { table, key, parts } = mapping;
  const own = [...parts].flatMap(([field, part]) => {
    const json = cells[field];
    if (json === undefined) return [];
    return stored ? changedCells(part, part.read(stored.parent, true), json) : part.write(json);
  });
  own.push(...versionCell(mapping, !stored));
  const children = mapping.children.flatMap((child, index) => {
    const items = cells[child.field];
    return Array.isArray(items)
      ? [childChanges(child, mapping.identityParts(id), stored?.children[index] ?? [], items)]
      : [];
  });
  const parent = { table, owner: key, key: [], deletes: [], updates: [], inserts: [] };
  if (!stored) return [{ ...parent, inserts: [own] }, ...children];
  // The parent goes last, so that a child's trigger does not add to a total that the model has already worked out.
  return [...children, { ...parent, updates: own.length > 0 ? [{ key: [], cells: own }] : [] }];
}

/** Keeps an aggregate in existing tables, which other programs may be writing too. */
export function mappedStorage(mapping: Mapping, outbox: OutboxEngine | undefined): AggregateStorage<Database> {
  const { definition, table, key, children } = mapping;
  const { errors } = definition;
  const rows = new MappedRows(mapping);
  const { source } = rows;
  const locks = locksOf(mapping);
  const keyOf = (id: string) => keysParameter([mapping.identityParts(id)]);
  const subjectOf = ({ identity }: StorableAggregate) => ({ entity: definition.name, entityId: identity });

  /** Locks the aggregate's rows, and gives them if they are as it was loaded from. */
  async function lockUnchanged(transaction: SqlTransaction, aggregate: StorableAggregate, fingerprint?: number) {
    const outcome = await locks.attempt(transaction, keyOf(aggregate.identity));
    const [stored] = await rows.read(transaction, [aggregate.identity]);
    const same = stored?.version === aggregate.version && (fingerprint ?? stored.fingerprint) === stored.fingerprint;
    if (outcome === "locked" && same) return stored;
    throw errors.stale(aggregate, stored?.version ?? null);
  }

  /** Runs after the savepoint of the write is rolled back, and so can still ask the database. */
  async function explain(transaction: SqlTransaction, aggregate: StorableAggregate, error: unknown): Promise<unknown> {
    if (!(error instanceof InfrastructureError)) return error;
    const { sqlState, constraint } = error.details;
    const isOurs = [table, ...children.map((child) => child.table)].some(({ name }) => name === error.details.table);
    if (sqlState !== UNIQUE_VIOLATION || !isOurs) return annotate(error, subjectOf(aggregate));
    const [rival] = aggregate.version === 0 ? await rows.read(transaction, [aggregate.identity]) : [];
    if (rival) return errors.stale(aggregate, rival.version);
    const live = await readLiveTable(transaction, table.declared.quotedName, {});
    const columns = live?.indexes.find(({ name }) => name === constraint)?.columns ?? [];
    const fields = columns.flatMap(
      (name) => [...mapping.parts].find(([, part]) => part.column?.name === name)?.[0] ?? [],
    );
    return errors.alreadyExists(aggregate, fields.length === columns.length ? fields : [], constraint);
  }

  return {
    ...WITHOUT_TENANTS,
    ...source,
    opaqueVersions: !mapping.version,
    nextId: (session, list) => nextId(sqlSession(session), mapping, list),
    async lock(given, id) {
      const transaction = sqlSession<SqlTransaction>(given);
      return (await locks.acquire(transaction, keyOf(id))) ? source.load(transaction, [id]) : [];
    },
    save(given, aggregate, events, cells, fingerprint) {
      const transaction = sqlSession<SqlTransaction>(given);
      const { identity } = aggregate;
      return writeWithEvents(transaction, outbox, events, async () => {
        const stored = aggregate.version > 0 ? await lockUnchanged(transaction, aggregate, fingerprint) : undefined;
        const changes = changesOf(mapping, identity, cells, stored);
        const violations = changes.flatMap(violationsIn).slice(0, MAX_VIOLATIONS);
        if (violations.length > 0) throw violationsError("validation_failed", violations, subjectOf(aggregate));
        for (const each of changes) await writeRows(transaction, each, keyOf(identity));
        // Triggers and defaults have had their say, and `xmin` has moved.
        const [saved] = await source.load(transaction, [identity]);
        if (saved) return saved;
        throw notWritten(table, "its row could not be read back");
      }).catch(async (error) => Promise.reject(await explain(transaction, aggregate, error)));
    },
    delete(given, aggregate, events, fingerprint) {
      const transaction = sqlSession<SqlTransaction>(given);
      const id = keyOf(aggregate.identity);
      return writeWithEvents(transaction, outbox, events, async () => {
        const stored = await lockUnchanged(transaction, aggregate, fingerprint);
        const emptied = Object.fromEntries(children.map(({ field }) => [field, []]));
        const changes = changesOf(mapping, aggregate.identity, emptied, stored).slice(0, -1);
        const parent = { table, owner: key, key: [], deletes: [[]], updates: [], inserts: [] };
        for (const each of [...changes, parent]) await writeRows(transaction, each, id);
      }).catch(async (error) => Promise.reject(await explain(transaction, aggregate, error)));
    },
  };
}
