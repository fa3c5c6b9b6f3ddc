import { BusinessError, type Dependency, InfrastructureError, type Result } from "@vicander/core";
import {
  type AggregateStorage,
  annotate,
  asResult,
  clip,
  definitionError,
  type Session,
  type StorableAggregate,
} from "@vicander/core/internal";
import type { Database, SqlTransaction } from "../driver/driver.js";
import { sqlSession } from "../tables/row-source.js";
import {
  type RepositoryDefinition,
  repositoryDefinition,
  type StorageParts,
  type StoredElsewhere,
  storedElsewhere,
  WITHOUT_TENANTS,
  writeWithEvents,
} from "./own-storage.js";
import { UNIQUE_VIOLATION } from "./write-errors.js";

/** Your own SQL for one type of aggregate. An `id` is its identity, as a string. */
export interface CustomStorage<T> {
  /** Gives what `restore()` made, or `undefined` if there is no such aggregate. */
  load(id: string): Promise<Result<T> | T | undefined>;
  /**
   * Stores the aggregate at `expectedVersion + 1`, and gives `true`. It gives `false` if the stored version is not
   * `expectedVersion`, which is 0 for an aggregate that must not exist yet.
   */
  write(aggregate: T, options: { readonly expectedVersion: number }): Promise<boolean>;
  /** Gives `false` as `write` does. */
  delete?(aggregate: T, options: { readonly expectedVersion: number }): Promise<boolean>;
  /** For `{ lock: true }`: keeps other writers out until the transaction ends. `load` is called next. */
  lock?(id: string): Promise<unknown>;
  nextId?(list?: string): Promise<number>;
}

const VERSION_MOVED = Symbol("version moved");

type Methods = Required<CustomStorage<StorableAggregate>>;

function customStorage(
  definition: RepositoryDefinition,
  create: (tx: Database) => CustomStorage<StorableAggregate>,
  { outbox, rowSecurity }: StorageParts,
  tenant = "",
): AggregateStorage<Database> {
  const { name, model, errors } = definition;
  const owner = `The custom repository of ${name}`;

  function methodsWith(method: keyof Methods, session: Session<Database>): Methods {
    const methods = create(rowSecurity ? sqlSession(session).handleFor(tenant) : session.handle);
    // The caller uses only the method that it named.
    if (typeof methods?.[method] === "function") return methods as Methods;
    throw definitionError(`${owner} has no ${method}(), which this call needs. Add it.`);
  }

  async function loadOne(session: Session<Database>, id: string): Promise<StorableAggregate | undefined> {
    const loaded = await Promise.resolve()
      .then(() => methodsWith("load", session).load(id))
      .then((result) => asResult(result).unwrap())
      .catch((error) => Promise.reject(asStoredFault(name, id, error)));
    if (loaded === undefined || loaded === null) return undefined;
    // It is an aggregate if it is of the repository's class.
    const aggregate = model.is(loaded) ? (loaded as StorableAggregate) : undefined;
    if (aggregate?.identity === id && aggregate.version > 0) return aggregate;
    throw definitionError(
      `${owner}: load() must give the ${name} that was asked for, made by restore(), or undefined.`,
    );
  }

  async function load(session: Session<Database>, ids: readonly string[]): Promise<object[]> {
    const found: object[] = [];
    for (const id of ids) {
      const aggregate = await loadOne(session, id);
      if (aggregate) found.push(aggregate);
    }
    return found;
  }

  const writing =
    (method: "write" | "delete") =>
    async (...[transaction, aggregate, events]: Parameters<AggregateStorage<Database>["delete"]>) => {
      try {
        await writeWithEvents(sqlSession<SqlTransaction>(transaction), outbox, events, async () => {
          const wrote = await methodsWith(method, transaction)[method](aggregate, {
            expectedVersion: aggregate.version,
          });
          if (wrote === false) throw VERSION_MOVED;
          if (wrote === true) return;
          throw definitionError(`${owner}: ${method}() must give true, or false if the stored version has moved.`);
        });
        return undefined;
      } catch (error) {
        // The savepoint is rolled back by now, so this reads what the other writer stored.
        if (error === VERSION_MOVED)
          throw errors.stale(aggregate, (await loadOne(transaction, aggregate.identity))?.version ?? null);
        if (!(error instanceof InfrastructureError)) throw error;
        if (error.details.sqlState !== UNIQUE_VIOLATION)
          throw annotate(error, { entity: name, entityId: aggregate.identity });
        const rival = aggregate.version === 0 ? await loadOne(transaction, aggregate.identity) : undefined;
        throw rival
          ? errors.stale(aggregate, rival.version)
          : errors.alreadyExists(aggregate, [], error.details.constraint);
      }
    };

  const cannotList = async (): Promise<never> => {
    throw definitionError(`${owner} loads by id alone. To list, use a projection or a port, or else mapTable().`);
  };

  return {
    ...WITHOUT_TENANTS,
    savesWhole: true,
    load,
    select: cannotList,
    count: cannotList,
    async lock(transaction, id) {
      await methodsWith("lock", transaction).lock(id);
      return load(transaction, [id]);
    },
    save: (transaction, aggregate, events) => writing("write")(transaction, aggregate, events),
    delete: writing("delete"),
    nextId: (session, list) => methodsWith("nextId", session).nextId(list),
  };
}

/** A row that `restore` refuses is no mistake of the caller's, who would otherwise be shown its violations. */
function asStoredFault(entity: string, identity: string, error: unknown): unknown {
  if (!(error instanceof BusinessError) || error.code !== "validation_failed") return error;
  const id = clip(identity, 200);
  const [{ path = [], message: problem = "" } = {}] = error.violations;
  const field = path.join(".");
  return new InfrastructureError(
    "invalid_stored_row",
    `The stored ${entity} ${JSON.stringify(id)} no longer fits: ${field} ${problem}. Mend its rows, or change the field to accept it.`,
    { entity, entityId: id, details: { id, field, problem } },
  );
}

/**
 * Stores a repository's aggregates with SQL of your own. `create` is given the transaction, or with none the database.
 * Events are stored and handled as they are with `table()`.
 *
 * @example customRepository(Orders, (tx) => ({ load: (id) => loadOrder(tx, id), write: (order, at) => writeOrder(tx, order, at) }))
 */
export function customRepository<Name extends string, T>(
  repository: Dependency<Name, unknown, { list(): Promise<T[]> }>,
  create: (tx: Database) => CustomStorage<NoInfer<T>>,
): StoredElsewhere<Name> {
  const definition = repositoryDefinition("customRepository()", repository);
  if (typeof create !== "function") {
    throw definitionError("customRepository() takes a repository, then a function: (tx) => ({ load, write }).");
  }
  // `T` is the repository's aggregate.
  const untyped = create as unknown as (tx: Database) => CustomStorage<StorableAggregate>;
  return storedElsewhere({
    definition,
    tables: [],
    open: (parts) => (tenant) => customStorage(definition, untyped, parts, tenant),
  });
}
