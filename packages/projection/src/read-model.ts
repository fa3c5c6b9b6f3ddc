import type { Listing } from "@vicander/core";
import { readerOf, type Scope, type StoredDefinition } from "@vicander/core/internal";
import { keyText } from "./checked-change.js";
import { type Lag, lagOf, type WaitOptions, waitUntilCaughtUp } from "./lag.js";
import type { RowKey } from "./row.js";

/** What a use case or handler is given for a projection under `uses`. Rows are frozen, plain objects. */
export interface ReadModel<R> extends Listing<R> {
  /** Rejects with the business error `not_found`. */
  get(key: RowKey): Promise<R>;
  find(key: RowKey): Promise<R | undefined>;
  lag(): Promise<Lag>;
  /**
   * Resolves once every event committed before the call has been applied, or rejects with `projection_behind`.
   * The use case must have `transaction: false`.
   */
  caughtUp(options?: WaitOptions): Promise<void>;
}

export function readModelOf(scope: Scope, definition: StoredDefinition): ReadModel<Record<string, unknown>> {
  const { name } = definition;
  const { host, transaction, call } = scope;
  const { get, find, list, count, page, slice } = readerOf<Record<string, unknown>>(
    scope,
    definition,
    scope.store.readModel(name, call.context.tenant),
  );
  const text = (key: RowKey) => keyText(definition.key, key) ?? (typeof key === "bigint" ? String(key) : key);
  return {
    get: (key) => get(text(key)),
    find: (key) => find(text(key)),
    list,
    count,
    page,
    slice,
    lag: () => scope.read(() => lagOf(host, name, transaction)),
    caughtUp(options = {}) {
      const signals = [call.signal, options.signal].filter((signal) => signal !== undefined);
      return scope.read(() => waitUntilCaughtUp(host, name, { ...options, signal: AbortSignal.any(signals) }));
    },
  };
}
