import { checkOptions, definitionError, type Host, option, type StoredDefinition } from "@vicander/core/internal";
import { readContext } from "@vicander/runtime";

export interface EraseTenantOptions {
  /** Gives up the deliveries that handlers have yet to finish, dead letters included. Default: `false`. */
  dropUnfinished?: boolean | undefined;
  /** Stops between batches, and rejects. What was erased stays erased. */
  signal?: AbortSignal | undefined;
}

export interface ErasedTenant {
  readonly events: number;
  readonly timers: number;
  /** Unfinished, and dropped. */
  readonly deliveries: number;
  /** By the name of each tenant-scoped aggregate and projection. */
  readonly rows: Readonly<Record<string, number>>;
  readonly idempotencyKeys: number;
  /** Results of idempotency keys that were left, because they were stored before keys recorded their tenant. */
  readonly unattributedResults: number;
}

const BATCH = 2000;

async function eraseRows(host: Host, { kind, name }: StoredDefinition, tenant: string, signal?: AbortSignal) {
  const storage = kind === "aggregate" ? host.store?.aggregates(name) : host.store?.readModel(name);
  let total = 0;
  // Until none is found: a batch also falls short when someone else deletes one of its rows.
  for (let count = 1; storage && count > 0; total += count) {
    signal?.throwIfAborted();
    count = await host.transactor.begin({ signal }, (transaction) => storage.eraseTenant(transaction, tenant, BATCH));
  }
  return total;
}

/**
 * Deletes a tenant's timers, events, rows and idempotency keys, in short transactions. It can be run again after a failure.
 * Rejects with `deliveries_unfinished`, before deleting anything, while a handler has yet to finish one of its events.
 *
 * @example const { events, rows } = await eraseTenant(app, "acme");
 */
export async function eraseTenant(
  { "~host": host }: { readonly "~host": Host },
  tenant: string,
  options: EraseTenantOptions = {},
): Promise<ErasedTenant> {
  checkOptions("eraseTenant()", options, { dropUnfinished: option.flag, signal: option.any });
  if (readContext({ tenant }).tenant === undefined) throw definitionError("eraseTenant() needs the tenant's name.");
  host.refuseReentry("eraseTenant()", "Call it before or after, or from a handler with transaction: false.");
  const { signal } = options;
  signal?.throwIfAborted();
  if (!options.dropUnfinished) for (const saga of host.sagas) await saga.erase({ tenant, signal });
  // Events go first, so that no handler writes a row again.
  const history = await host.delivery?.eraseTenant(tenant, options);
  const rows: Record<string, number> = {};
  // A table that others refer to is usually listed before them.
  for (const definition of [...(host.store?.definitions ?? [])].reverse()) {
    if (definition.tenant) rows[definition.name] = await eraseRows(host, definition, tenant, signal);
  }
  // What is left of its events is held by shared sagas.
  let deliveries = history?.deliveries ?? 0;
  for (const saga of host.sagas) deliveries += await saga.erase({ ...options, tenant });
  const idempotencyKeys = (await host.store?.idempotency.eraseTenant(tenant, signal)) ?? 0;
  return { events: 0, timers: 0, unattributedResults: 0, ...history, deliveries, rows, idempotencyKeys };
}
