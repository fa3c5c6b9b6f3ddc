import type { Column, Dependency, Listing } from "@vicander/core";
import {
  type AggregateDefinition,
  checkOptions,
  definitionError,
  dependency,
  type ModelCodec,
  modelCodecOf,
  option,
  suggest,
} from "@vicander/core/internal";
import type { AggregateRoot } from "./inspection.js";
import { lockingReaderOf } from "./locking-reader.js";
import { restoreRow } from "./storing/stored-row.js";
import { writeErrorsOf } from "./write-errors.js";
import { writerOf } from "./writer.js";

export interface Reader<T extends AggregateRoot, By extends keyof T = never> extends Listing<T> {
  /** Rejects with the business error `not_found`. */
  get(id: T["identity"]): Promise<T>;
  find(id: T["identity"]): Promise<T | undefined>;
  /** Those that exist, in one query. */
  findMany(ids: readonly T["identity"][]): Promise<T[]>;
  findBy<K extends By>(key: K, value: T[K]): Promise<T[]>;
}

export interface LoadOptions {
  /** Makes other writers of the aggregate wait until this transaction ends, so that they queue and do not conflict. */
  readonly lock?: boolean | undefined;
}

export interface Repository<T extends AggregateRoot, By extends keyof T = never> extends Reader<T, By> {
  get(id: T["identity"], options: LoadOptions): Promise<T>;
  get(id: T["identity"]): Promise<T>;
  find(id: T["identity"], options: LoadOptions): Promise<T | undefined>;
  find(id: T["identity"]): Promise<T | undefined>;
  /**
   * Writes the aggregate and its pending events together, and resolves to it at its new version, with none pending.
   * Rejects with the infrastructure error `stale_aggregate` if someone else saved or deleted it first, and with the
   * business error `already_exists` for a broken `unique` set.
   */
  save(aggregate: T): Promise<T>;
  /** Publishes its pending events too, and cancels its timers. Rejects with `stale_aggregate` as `save` does. */
  delete(aggregate: T): Promise<void>;
  /**
   * Takes a key for a new aggregate from the sequence of its mapped table, or with `list` for a new item of that child
   * table. As with any sequence, a key that a failed command took is not used again.
   */
  nextId(list?: keyof T & string): Promise<number>;
}

export interface RepositoryPort<T extends AggregateRoot, By extends keyof T, Tenant extends boolean = boolean>
  extends Dependency<T["~name"], Repository<T, By>, Reader<T, By>> {
  readonly "~resource": true;
  readonly "~tenant"?: Tenant;
}

export interface RepositoryOptions<T, By, Tenant extends boolean = boolean> {
  /** Gives each tenant its own aggregates, ids and unique sets. A call with no tenant fails with `no_tenant`. */
  readonly tenant?: Tenant;
  /** The fields that `findBy` takes. Each gets an index. */
  readonly findBy?: readonly By[];
  /** More indexes, for filtering and sorting, each on a field or on several in order: `[["status", "createdAt"]]`. */
  readonly indexes?: readonly (Column<T> | readonly Column<T>[])[];
  /** Sets of fields in which no two aggregates may agree: `[["email"], ["shopId", "slug"]]`. */
  readonly unique?: readonly (readonly Column<T>[])[];
}

function columnsOf({ name, fields }: ModelCodec, option: string, given: unknown, example: string): string[] {
  const owner = `The repository of ${name}`;
  if (!Array.isArray(given)) throw definitionError(`${owner}: ${option} must look like ${example}.`);
  const columns = Object.keys(fields).filter((key) => fields[key]?.["~spec"].type.scalar);
  for (const key of given) {
    if (columns.includes(key)) continue;
    throw definitionError(
      `${owner}: ${option} takes scalar fields, and "${key}" is not one. ${suggest(String(key), columns)}`,
    );
  }
  return [...new Set<string>(given)];
}

/**
 * Declares how an aggregate is loaded and saved. List it under `uses`: a command gets a `Repository` bound to its
 * transaction, and a query gets a `Reader`.
 *
 * @example const Users = repository(User, { findBy: ["teamId"], unique: [["email"]] });
 */
export function repository<T extends AggregateRoot, By extends Column<T> = never, Tenant extends boolean = boolean>(
  aggregate: new (sealed: never) => T,
  options: RepositoryOptions<T, By, Tenant> = {},
): RepositoryPort<T, By, NoInfer<Tenant>> {
  const model = modelCodecOf(aggregate);
  if (model?.kind !== "aggregate" || !model.key) {
    throw definitionError(
      "repository() takes a class made by aggregate(). Entities and value objects are saved with the aggregate that holds them.",
    );
  }
  const { name, description, fields, key } = model;
  checkOptions(`The repository of ${name}`, options, {
    findBy: option.any,
    indexes: option.list,
    unique: option.any,
    tenant: option.flag,
  });
  const { findBy = [], indexes = [], unique = [], tenant = false } = options;
  if (tenant && Object.hasOwn(fields, "tenant")) {
    throw definitionError(
      `The repository of ${name}: tenant: true adds the column "tenant". Remove or rename that field.`,
    );
  }
  const sets = (Array.isArray(unique) ? unique : [undefined]).map((set) =>
    columnsOf(model, "unique", set?.length === 0 ? undefined : set, '[["email"]]'),
  );
  const stored: AggregateDefinition & { readonly model: ModelCodec } = {
    kind: "aggregate",
    name,
    description,
    fields,
    key,
    tenant,
    model,
    modelClass: aggregate,
    findBy: columnsOf(model, "findBy", findBy, '["ownerId"]'),
    indexes: indexes.map((index) =>
      columnsOf(model, "indexes", [index].flat().length > 0 && [index].flat(), '[["status", "createdAt"]]'),
    ),
    unique: sets,
    restore: (...row) => restoreRow(model, ...row),
    errors: writeErrorsOf(name),
  };
  const port = dependency<T["~name"], Repository<T, By>, Reader<T, By>>({
    stored,
    bind(scope) {
      const reader = lockingReaderOf<T>(scope, stored);
      return scope.readOnly ? reader : Object.assign(reader, writerOf(scope, stored));
    },
  });
  return Object.freeze({ ...port, "~resource": true });
}
