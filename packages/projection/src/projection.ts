import type {
  AnyEventType,
  BusinessError,
  Dependency,
  DomainEvent,
  EventOf,
  Field,
  Fields,
  Handler,
  Result,
  RetryableOptions,
  Values,
} from "@vicander/core";
import { field } from "@vicander/core";
import {
  checkName,
  checkOptions,
  checkRetryableOptions,
  definitionError,
  dependency,
  FieldSet,
  type HandlerDefinition,
  option,
  type Scope,
  type StoredDefinition,
  suggest,
} from "@vicander/core/internal";
import { Batch } from "./batch.js";
import { MAX_KEY_BYTES } from "./checked-change.js";
import { type Clause, Clauses } from "./clauses.js";
import { type ReadModel, readModelOf } from "./read-model.js";
import type { Row, RowChange, RowKey } from "./row.js";

export type ProjectionDeliveryOptions = Pick<
  RetryableOptions,
  "batch" | "concurrency" | "timeoutMs" | "maxRetries" | "backoffMs" | "from" | "renamedFrom"
>;

/** Beside its own, a projection takes a retryable handler's options, with `batch` 500 and `from` `beginning`. */
export interface ProjectionOptions<F extends Fields, Tenant extends boolean = boolean, Key = keyof F & string>
  extends ProjectionDeliveryOptions {
  /** Gives each tenant its own rows. An event changes those of its own tenant, and a caller reads those of theirs. */
  readonly tenant?: Tenant;
  /** The field that identifies a row, or a list of fields that do so together. */
  readonly key: Key;
  readonly description?: string;
  /** For filtering and sorting, each on a field or on several in order: `["owner", ["status", "dueOn"]]`. */
  readonly indexes?: readonly ((keyof F & string) | readonly (keyof F & string)[])[];
}

export type RowChanges = RowChange | readonly (RowChange | undefined)[] | undefined;

/** What to do, in order. A business error, whether returned, thrown or in a `Result`, rejects the whole event. */
export type ClauseResult = RowChanges | BusinessError | Result<RowChanges>;

export interface ClauseOptions<Event> {
  /** The row that the clause changes. Default: the aggregate's id. */
  readonly key?: (event: Event) => RowKey;
}

/** Goes under an app's `handlers` to be filled, and under `uses` to be read. */
export interface Projection<Name extends string, F extends Fields, Tenant extends boolean = boolean>
  extends Handler<Name>,
    Dependency<Name, ReadModel<Values<F>>, ReadModel<Values<F>>> {
  readonly name: Name;
  readonly fields: F;
  readonly "~tenant"?: Tenant;
  /**
   * Returns a new projection with one more clause. A clause must depend on its event alone, since retries and
   * rebuilds run it again. Several clauses for one event run in the order they were added.
   */
  on<E extends AnyEventType>(
    event: E | readonly E[],
    apply: (event: EventOf<E>, row: Row<F>) => ClauseResult,
    options?: ClauseOptions<EventOf<E>>,
  ): Projection<Name, F, Tenant>;
}

export interface ProjectionHandler extends HandlerDefinition {
  readonly clauses: Clauses;
}

const OPTIONS = {
  key: option.any,
  tenant: option.flag,
  description: option.any,
  indexes: option.where(Array.isArray, "a list of field names, and of lists of them"),
  // Its rows are written in the delivery's transaction, and in order.
  transaction: undefined,
  ordered: undefined,
  rateLimit: undefined,
  retryOn: undefined,
  retryOnConflict: undefined,
};

function handlerOf(clauses: Clauses, options: ProjectionDeliveryOptions): ProjectionHandler {
  const { definition } = clauses;
  const { name } = definition;
  async function handleBatch(events: readonly DomainEvent[], { store, transaction }: Scope): Promise<void> {
    if (!transaction) throw definitionError(`The projection "${name}" must be delivered in a transaction.`);
    const batch = new Batch(definition);
    for (const event of events) batch.add(event, clauses.changesFor(event));
    await batch.write((tenant) => store.readModel(name, tenant), transaction);
  }
  return {
    ...options,
    name,
    mode: "retryable",
    batch: options.batch ?? 500,
    from: options.from ?? "beginning",
    on: [...new Set(clauses.all.map(({ event }) => event))],
    // Listed so that an app whose store lacks the table is refused at once.
    uses: { rows: dependency({ stored: definition, bind: (scope) => readModelOf(scope, definition) }) },
    readModel: definition,
    clauses,
    handle: (event, scope) => handleBatch([event], scope),
    handleBatch,
  };
}

function declare(definition: StoredDefinition, options: ProjectionDeliveryOptions, clauses: readonly Clause[]): object {
  const { name, fields } = definition;
  const handler = handlerOf(new Clauses(definition, clauses), options);
  const declared = {
    ...handler.uses.rows,
    name,
    fields,
    on(listed: AnyEventType | AnyEventType[], apply: Clause["apply"], clauseOptions: ClauseOptions<DomainEvent> = {}) {
      const owner = `A clause of the projection "${name}"`;
      const events = [...new Set([listed].flat())];
      const { key } = clauseOptions;
      checkOptions(owner, clauseOptions, { key: option.callback });
      if (events.length === 0 || !events.every((event) => event?.["~upcast"])) {
        throw definitionError(`${owner} must be on one or more events made by event().`);
      }
      if (typeof apply !== "function") throw definitionError(`${owner} needs a function: (event, row) => ….`);
      return declare(definition, options, [...clauses, ...events.map((event) => ({ event, apply, key }))]);
    },
  };
  const get = () => {
    if (clauses.length > 0) return handler;
    throw definitionError(
      `The projection "${name}" has no clause. Its on() returns a new projection, so list the result of the last one.`,
    );
  };
  return Object.freeze(Object.defineProperty(declared, "~handler", { get }));
}

/**
 * Declares a table that follows events. Each is applied once, in its aggregate's order, after it has committed.
 * `name` is stored, so change it only with `renamedFrom`.
 *
 * @example
 * const ListStats = projection("ListStats", { listId: field.uuid(), open: field.integer().default(0) }, { key: "listId" })
 *   .on(ItemAdded, (_, row) => row.increment({ open: 1 }))
 *   .on(ListDeleted, (_, row) => row.delete());
 */
export function projection<Name extends string, F extends Fields, Tenant extends boolean = boolean>(
  name: Name,
  fields: F,
  options: ProjectionOptions<F, Tenant>,
): Projection<Name, F, NoInfer<Tenant>>;
/** With a key of several fields, each row also has `identity`, which is their values joined with `:`. */
export function projection<Name extends string, F extends Fields, Tenant extends boolean = boolean>(
  name: Name,
  fields: F,
  options: ProjectionOptions<F, Tenant, readonly [keyof F, keyof F, ...(keyof F)[]]>,
): Projection<Name, F & { identity: Field<string> }, NoInfer<Tenant>>;
export function projection(
  name: string,
  declared: Fields,
  options: ProjectionOptions<Fields, boolean, string | readonly PropertyKey[]>,
): unknown {
  checkName("A projection", name);
  const owner = `The projection "${name}"`;
  FieldSet.check(owner, declared, "row");
  checkRetryableOptions(owner, options ?? {}, OPTIONS);
  const key = FieldSet.keyOf(owner, declared, [options?.key].flat().map(String), MAX_KEY_BYTES);
  const isComposite = key.parts.length > 1;
  if (isComposite && Object.hasOwn(declared, key.name))
    throw definitionError(`${owner}: a key of several fields adds the column "${key.name}". Rename that field.`);
  const fields = isComposite ? { identity: field.string(), ...declared } : declared;
  const { key: _key, description, indexes = [], tenant = false, ...delivery } = options;
  if (tenant && Object.hasOwn(fields, "tenant")) {
    throw definitionError(`${owner}: tenant: true adds the column "tenant". Remove or rename that field.`);
  }
  for (const listed of indexes.flatMap((index) => (index?.length ? index : ""))) {
    if (fields[listed]?.["~spec"]?.type.scalar) continue;
    const scalars = Object.keys(fields).filter((other) => fields[other]?.["~spec"].type.scalar);
    throw definitionError(
      `${owner}: indexes lists "${listed}", which is not a scalar field. ${suggest(String(listed), scalars)}`,
    );
  }
  const findBy = [...new Set(indexes.filter((index) => typeof index === "string"))].filter((each) => each !== key.name);
  const others = indexes.filter((index) => typeof index !== "string");
  return declare({ kind: "readModel", name, description, fields, key, findBy, indexes: others, tenant }, delivery, []);
}
