import { InfrastructureError } from "@vicander/core";
import { type AggregateDefinition, checkOptions, option, readerOf, type Scope } from "@vicander/core/internal";

type Reader<T> = ReturnType<typeof readerOf<T>>;

/** A repository's reading half, whose `get` and `find` also take `{ lock: true }`. */
export function lockingReaderOf<T>(scope: Scope, stored: AggregateDefinition): Reader<T> {
  const storage = scope.store.aggregates(stored.name, scope.call.context.tenant);
  const plain = readerOf<T>(scope, stored, storage);

  function readerFor(options: unknown): Reader<T> {
    // As in `ids.map(accounts.get)`, which passes an index.
    if (typeof options !== "object") return plain;
    checkOptions(`Loading ${stored.name}`, options, { lock: option.flag });
    if (!Object(options).lock) return plain;
    const { transaction } = scope;
    if (scope.readOnly) throw new InfrastructureError("read_only", "A query cannot take a lock. Use a command.");
    if (!transaction) {
      throw new InfrastructureError(
        "no_transaction",
        "A lock lasts as long as its transaction. Remove transaction: false.",
      );
    }
    return readerOf<T>(scope, stored, { ...storage, load: (_, [id = ""]) => storage.lock(transaction, id) });
  }

  return {
    ...plain,
    get: async (id, options?: unknown) => readerFor(options).get(id),
    find: async (id, options?: unknown) => readerFor(options).find(id),
  };
}
