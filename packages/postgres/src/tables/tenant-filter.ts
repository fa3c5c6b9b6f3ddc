import type { QueryOptions, SqlSession } from "../driver/driver.js";
import type { Listed } from "../listing/listed.js";
import type { TableLayout } from "./layout.js";

/** What confines a statement to one tenant's rows. For a table with no tenants, all of it is empty. */
export interface Confinement {
  /** To follow the statement's own first parameters. With no tenant it holds a NULL, which matches no row. */
  readonly parameters: readonly (string | null)[];
  readonly options: QueryOptions;
}

const UNCONFINED: Confinement = { parameters: [], options: {} };

export function confinementOf(layout: TableLayout, tenant: string | undefined): Confinement {
  if (!layout.tenant) return UNCONFINED;
  return { parameters: [tenant || null], options: layout.rowSecurity ? { tenant: tenant ?? "" } : {} };
}

/** To follow a condition. The tenant is the parameter of this number. */
export function andTenant({ tenant }: Pick<Listed, "tenant">, parameter: number, alias = ""): string {
  return tenant ? ` and ${alias}${tenant.sql} = $${parameter}::text` : "";
}

export async function eraseRows(
  session: SqlSession,
  layout: TableLayout,
  tenant: string,
  limit: number,
): Promise<number> {
  if (!layout.tenant) return 0;
  const key = layout.primaryKey.map(({ sql }) => sql).join(", ");
  const some = `select ${key} from ${layout.sql} where true${andTenant(layout, 2)} order by ${key} limit $1::text::bigint for update`;
  const { parameters, options } = confinementOf(layout, tenant);
  const [erased] = await session.query<{ count: number }>(
    `with erased as (delete from ${layout.sql} where (${key}) in (${some}) returning 1)
     select count(*)::int4 as count from erased`,
    [String(limit), ...parameters],
    { ...options, prepare: false },
  );
  return erased?.count ?? 0;
}

/** Makes a table's storage for each tenant that asks, and only once if the table has none. */
export function byTenant<S>(layout: TableLayout, create: (tenant?: string) => S): (tenant?: string) => S {
  if (layout.tenant) return create;
  const shared = create();
  return () => shared;
}
