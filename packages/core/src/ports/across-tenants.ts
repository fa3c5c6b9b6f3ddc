import { definitionError } from "../errors/making-errors.js";
import type { DomainEvent } from "../events/domain-event.js";
import { Events } from "../events/publisher.js";
import { field } from "../fields/field-factories.js";
import type { Listing, Page, Searchable, Slice, StoredKey } from "../listing/criteria.js";
import { readerOf } from "../listing/reader.js";
import { dependency } from "./dependency.js";
import type { Dependency } from "./extension.js";
import type { StoredDefinition } from "./storage.js";

export type WithTenant<T> = Pick<T, StoredKey<T>> & { readonly tenant: string };
export type CriteriaOf<T, Method extends keyof Listing<T>> = Omit<
  NonNullable<Parameters<Listing<WithTenant<T>>[Method]>[0]>,
  "spec"
> & {
  spec?: Searchable<T> | undefined;
};

/** Lists the rows of every tenant. Filters and orders may also name `tenant`. */
export interface AcrossTenants<T> {
  list(criteria?: CriteriaOf<T, "list">): Promise<T[]>;
  count(criteria?: CriteriaOf<T, "count">): Promise<number>;
  page(criteria?: CriteriaOf<T, "page">): Promise<Page<T>>;
  slice(criteria?: CriteriaOf<T, "slice">): Promise<Slice<T>>;
  /** The tenant of a row that this reader gave. */
  tenantOf(row: T): string;
}

export interface TenantPublisher {
  /** Publishes in the running transaction, as a call of that tenant would. Handlers then run in it. */
  publish(tenant: string, ...events: readonly DomainEvent[]): Promise<void>;
}

/**
 * Reads a tenant-scoped repository or projection for all tenants at once, whoever calls. It cannot write, and has no
 * `get`, since two tenants may use one id.
 *
 * @example uses: { invoices: acrossTenants(Invoices) }
 */
export function acrossTenants<Name extends string, T>(
  of: Dependency<Name, unknown, { list(): Promise<T[]> }>,
): Dependency<Name, AcrossTenants<T>, AcrossTenants<T>>;
/**
 * Publishes events for any tenant, whoever calls. With it a schedule's tick, which has no tenant, starts work in each.
 *
 * @example uses: { events: acrossTenants(Events) }, handle: (_, { events }) => events.publish("acme", due)
 */
export function acrossTenants(of: typeof Events): Dependency<never, TenantPublisher, "A query cannot publish events">;
export function acrossTenants(of: Dependency<string>): Dependency<string> {
  if (of === Events) return publishing();
  const stored = of?.["~binding"]?.stored;
  if (stored?.tenant) return listing(stored);
  throw definitionError("acrossTenants() takes Events, or a repository or a projection that has tenant: true.");
}

function publishing(): Dependency<never> {
  return dependency({
    bind: (scope): TenantPublisher => ({
      // A missing tenant is refused as a blank one is, and must not mean the caller's own.
      publish: (tenant, ...events) => scope.publish(events, tenant ?? ""),
    }),
  });
}

function listing<T>(stored: StoredDefinition): Dependency<string> {
  const { kind, name } = stored;
  const view: StoredDefinition = {
    ...stored,
    fields: { ...stored.fields, tenant: field.string() },
    acrossTenants: true,
  };
  return dependency({
    stored,
    acrossTenants: true,
    bind(scope): AcrossTenants<T> {
      const source = (kind === "aggregate" ? scope.store.aggregates(name) : scope.store.readModel(name)).everyTenant();
      // It checks its criteria itself.
      const { list, count, page, slice } = readerOf<T>(scope, view, source) as unknown as AcrossTenants<T>;
      const tenantOf = (row: T) => {
        const tenant = source.tenantOf(Object(row));
        if (tenant !== undefined) return tenant;
        throw definitionError(`tenantOf() takes a row that the same acrossTenants(${name}) has listed.`);
      };
      return { list, count, page, slice, tenantOf };
    },
  });
}
