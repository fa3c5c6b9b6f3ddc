import { definitionError } from "../errors/making-errors.js";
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

/**
 * Reads a tenant-scoped repository or projection for all tenants at once, whoever calls. It cannot write, and has no
 * `get`, since two tenants may use one id.
 *
 * @example uses: { invoices: acrossTenants(Invoices) }
 */
export function acrossTenants<Name extends string, T>(
  of: Dependency<Name, unknown, { list(): Promise<T[]> }>,
): Dependency<Name, AcrossTenants<T>, AcrossTenants<T>> {
  const stored = of?.["~binding"]?.stored;
  if (!stored?.tenant) {
    throw definitionError("acrossTenants() takes a repository or a projection that has tenant: true.");
  }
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
