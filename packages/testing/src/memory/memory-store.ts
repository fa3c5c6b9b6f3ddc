import type { Dependency, Store } from "@vicander/core";
import {
  type AggregateStorage,
  type DeliveryEngine,
  definitionError,
  type ReadModelStorage,
  type StoredDefinition,
  type StoreEngine,
} from "@vicander/core/internal";
import { memoryAggregates } from "./aggregates.js";
import { memoryDelivery } from "./delivery.js";
import { memoryIdempotency } from "./idempotency.js";
import { memoryReadModel } from "./read-models.js";
import { memoryTransactor } from "./transactor.js";

function definitionsOf(stored: readonly Dependency<string>[]): StoredDefinition[] {
  if (!Array.isArray(stored)) {
    throw definitionError("memoryStore() takes an array of repositories and projections: memoryStore([TodoLists]).");
  }
  const definitions = stored.map((item: Dependency<string> | undefined, index) => {
    const definition = item?.["~binding"]?.stored;
    if (definition) return definition;
    throw definitionError(`memoryStore(): item ${index} was not made by repository() or projection().`);
  });
  const repeated = definitions.find(({ name }, index) => definitions.findIndex((other) => other.name === name) < index);
  if (repeated) throw definitionError(`memoryStore() lists "${repeated.name}" twice. Keep one.`);
  return definitions;
}

function held<Storage>(storages: ReadonlyMap<string, Storage>, name: string): Storage {
  const storage = storages.get(name);
  if (storage) return storage;
  throw definitionError(`The store does not hold "${name}". List it in memoryStore().`);
}

/**
 * An empty store for one app, with the behaviour of `postgresStore` and an outbox: versions, transactions, unique sets,
 * listing, idempotency keys and `retryable` handlers, which run at `app.drain()` or after `app.start()`.
 *
 * @example const app = createApp({ store: memoryStore([TodoLists, ListSummary]), handlers: [ListSummary] });
 */
export function memoryStore<D extends Dependency<string>>(
  stored: readonly D[],
): Store<undefined, D["~dependency"]["needs"]> {
  const definitions = definitionsOf(stored);
  const transactor = memoryTransactor();
  let delivery: DeliveryEngine<undefined> | undefined;
  const append: DeliveryEngine<undefined>["append"] = async (...given) => delivery?.append(...given);
  const aggregates = new Map<string, (tenant?: string) => AggregateStorage<undefined>>();
  const readModels = new Map<string, (tenant?: string) => ReadModelStorage<undefined>>();
  for (const definition of definitions) {
    if (definition.kind === "aggregate") aggregates.set(definition.name, memoryAggregates(definition, append));
    else readModels.set(definition.name, memoryReadModel(definition));
  }
  const engine: StoreEngine<undefined> = {
    transactor,
    definitions,
    deliveryFor(host) {
      if (delivery) throw definitionError("This memory store already belongs to an app. Make one for each app.");
      delivery = memoryDelivery(host);
      return delivery;
    },
    idempotency: memoryIdempotency(transactor),
    aggregates: (name, tenant) => held(aggregates, name)(tenant),
    readModel: (name, tenant) => held(readModels, name)(tenant),
    async ping() {},
  };
  // `~tx` and `~provides` exist for the compiler alone.
  return Object.freeze({ "~engine": engine }) as Store<undefined, D["~dependency"]["needs"]>;
}
