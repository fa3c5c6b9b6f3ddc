import type { Result } from "../errors/result.js";
import type { StoredEvent } from "../events/domain-event.js";
import type { Fields } from "../fields/field.js";
import type { Key, ModelCodec } from "../fields/model-codec.js";
import type { Condition, ListPlan } from "../listing/plan.js";
import type { Json, JsonObject } from "../values/json.js";
import type { SagaEngine } from "./sagas.js";
import type { Session, Transaction } from "./transactions.js";

interface TableDefinition {
  readonly name: string;
  readonly description: string | undefined;
  /** One column each. A composite key adds the column `identity`. */
  readonly fields: Fields;
  readonly key: Key;
  /** Whether each row belongs to one tenant. */
  readonly tenant?: boolean;
  /** Set on the view that `acrossTenants` lists by, which has `tenant` as one more field. */
  readonly acrossTenants?: true;
  /** Fields to index. */
  readonly findBy: readonly string[];
  /** More indexes, each on one or more fields in this order. */
  readonly indexes?: readonly (readonly string[])[];
}

export interface AggregateDefinition extends TableDefinition {
  readonly kind: "aggregate";
  readonly modelClass: unknown;
  /** A saga has none. */
  readonly model?: ModelCodec;
  readonly unique: readonly (readonly string[])[];
  /** Set if the rows are a saga's instances. It is given the `Host` whose store holds them. */
  sagaFor?(host: object): SagaEngine;
  /**
   * The aggregate of a row in JSON form. A save may ask `exactly` for a cell, to write parts of it back unchanged, and
   * hands `fingerprint` back to the storage.
   */
  restore(
    json: JsonObject,
    exactly: (field: string) => Json | undefined,
    tenant?: string,
    fingerprint?: number,
  ): Result<object>;
  readonly errors: {
    /** `actualVersion` is `null` when no row is stored. */
    stale(aggregate: StorableAggregate, actualVersion: number | null): Error;
    /** An index of the user's own has no `fields` that we know of, and is named by `constraint`. */
    alreadyExists(aggregate: StorableAggregate, fields: readonly string[], constraint?: unknown): Error;
  };
}

export interface ReadModelDefinition extends TableDefinition {
  readonly kind: "readModel";
}

export type StoredDefinition = AggregateDefinition | ReadModelDefinition;

/** Rows come back as sealed aggregates, or as a read model's frozen records. One that does not fit is `invalid_stored_row`. */
export interface RowSource<Tx = unknown> {
  /** The rows that exist, in any order. `ids` have been through `Key.parse`. */
  load(session: Session<Tx>, ids: readonly string[]): Promise<object[]>;
  select(session: Session<Tx>, plan: ListPlan): Promise<object[]>;
  count(session: Session<Tx>, where: Condition): Promise<number>;
}

/** The rows of every tenant, whose plans may name the field `tenant`. */
export interface EveryTenant<Tx = unknown> extends RowSource<Tx> {
  /** Of a row that it gave. */
  tenantOf(row: object): string | undefined;
}

/** These two are for a tenant-scoped table, and reach past the tenant that the storage was asked for. */
interface TableStorage<Tx> extends RowSource<Tx> {
  everyTenant(): EveryTenant<Tx>;
  /** Deletes up to `limit` of the tenant's rows, and counts them. */
  eraseTenant(transaction: Transaction<Tx>, tenant: string, limit: number): Promise<number>;
}

export interface StorableAggregate {
  readonly identity: string;
  /** As loaded; 0 for a new aggregate. */
  readonly version: number;
  /** Tells it from an aggregate that was created under the same identity after this one was deleted. */
  readonly createdAt: string;
}

/** Both methods store `events` atomically with the row, and reject with `stale_aggregate` when the version has moved. */
export interface AggregateStorage<Tx = unknown> extends TableStorage<Tx> {
  /** Set if a version only tells one stored state from another, so that the next one is not known in advance. */
  readonly opaqueVersions?: boolean;
  /** Set if `save` writes the aggregate itself, and has no use for `cells`. */
  readonly savesWhole?: boolean;
  /** An unused key for a new aggregate, or for a new item of one of its lists. */
  nextId(session: Session<Tx>, list: string | undefined): Promise<number>;
  /** Loads one row, once no other transaction is writing it or has locked it, and keeps them out until this one ends. */
  lock(transaction: Transaction<Tx>, id: string): Promise<object[]>;
  /**
   * Writes `cells`, in JSON form by field, and `version + 1`. They are all of a new row, and of a stored one only those
   * that changed. Rejects with the business error `already_exists` for a broken unique set. Where the database may
   * alter what is written, it resolves to the aggregate as it is now stored.
   */
  save(
    transaction: Transaction<Tx>,
    aggregate: StorableAggregate,
    events: readonly StoredEvent[],
    cells: JsonObject,
    fingerprint?: number,
  ): Promise<object | undefined>;
  delete(
    transaction: Transaction<Tx>,
    aggregate: StorableAggregate,
    events: readonly StoredEvent[],
    fingerprint?: number,
  ): Promise<void>;
}

/** The net effect of a batch on one row, which depends on whether the row exists beforehand. */
export interface RowWrite {
  readonly key: string;
  /** The whole row to insert, in JSON form, or `undefined` to leave it missing. */
  readonly ifMissing: JsonObject | undefined;
  /** New values in JSON form, and amounts to add, by field. */
  readonly ifPresent: { readonly set: JsonObject; readonly add: Readonly<Record<string, string>> } | "delete";
}

export interface ReadModelStorage<Tx = unknown> extends TableStorage<Tx> {
  /** `writes` have distinct keys, and are applied in key order. */
  write(transaction: Transaction<Tx>, writes: readonly RowWrite[]): Promise<void>;
}

export interface IdempotencyScope {
  readonly command: string;
  /** One text for the command, tenant, actor and key. */
  readonly id: string;
  /** What `id` would be with no tenant. Such a key belongs to the default tenant, if a migration has named one. */
  readonly idWithoutTenant: string;
  readonly tenant: string | undefined;
}

export interface IdempotencyStorage<Tx = unknown> {
  /**
   * Takes the key for this transaction, or gives what its first use committed. With a first use in flight it waits, or,
   * where ending the transaction would free a connection, gives `inUse`.
   */
  claim(
    transaction: Transaction<Tx>,
    scope: IdempotencyScope,
    inputHash: string,
  ): Promise<{ inputHash: string; result: string } | "inUse" | undefined>;
  /** `holds` has the aggregates that the command loaded or saved, so that erasing one of them finds the result. */
  complete(
    transaction: Transaction<Tx>,
    scope: IdempotencyScope,
    result: string,
    holds: readonly (readonly [type: string, id: string])[],
  ): Promise<void>;
  /** Deletes keys older than this, in bounded batches, and counts them. */
  prune(olderThanMs: number, signal?: AbortSignal): Promise<number>;
  /** The same for a tenant's keys. */
  eraseTenant(tenant: string, signal?: AbortSignal): Promise<number>;
}

export interface RowSecurity<Tx> {
  /** The session's handle for an adapter, whose statements all run as this tenant, or with "" as none. */
  handleFor(session: Session<Tx>, tenant: string): Tx;
  /** A sentence for each table whose policy does not bind the connection's role. */
  doubts(): Promise<string[]>;
}

export interface Storage<Tx = unknown> {
  readonly definitions: readonly StoredDefinition[];
  readonly idempotency: IdempotencyStorage<Tx>;
  /** By the name of one of `definitions`. A tenant-scoped one holds the rows of `tenant` alone, and none without it. */
  aggregates(name: string, tenant?: string): AggregateStorage<Tx>;
  readModel(name: string, tenant?: string): ReadModelStorage<Tx>;
  /** Set if a table has row security. */
  readonly rowSecurity?: RowSecurity<Tx> | undefined;
  /** Rejects with `invalid_definition` if a mapping does not fit its table in the database. */
  checkMappings?(): Promise<void>;
  /** Resolves if the database answers in time, and can be written to. */
  ping(timeoutMs: number): Promise<void>;
}
