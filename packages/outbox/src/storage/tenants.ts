import type { StoredDefinition } from "@vicander/core/internal";
import type { SqlSession } from "@vicander/postgres/internal";
import { type Tables, textsIn } from "./tables.js";

/** The SQL for the tenant of the event `e`, or null. One from before its aggregate had tenants is the default one's. */
export const tenantOf = ({ s }: Tables, e = "e"): string =>
  `coalesce(${e}.context ->> 'tenant', (select default_tenant from ${s}.tenant_scopes where name = ${e}.aggregate_type))`;

/** The SQL for whether the event `e` is of the tenant in a parameter. With null there, every event is. */
export const isOfTenant = (tables: Tables, parameter: string, e = "e"): string =>
  `(${parameter}::text is null or ${tenantOf(tables, e)} = ${parameter}::text)`;

/** The same for a row that names its event by `position`. */
export const isRowOfTenant = (tables: Tables, parameter: string): string =>
  `(${parameter}::text is null or (
     select ${tenantOf(tables)} from (select position as place, context, aggregate_type from ${tables.s}.domain_events) e
     where place = position
   ) = ${parameter}::text)`;

/** Tells every publisher which of a store's tables are tenant-scoped, and learns their default tenants. */
export async function registerScopes(
  tables: Tables,
  definitions: readonly StoredDefinition[],
  session: SqlSession,
): Promise<void> {
  const { s } = tables;
  const stored = await tables.read<{ name: string; tenant: string | null }>(
    `select name, default_tenant as tenant from ${s}.tenant_scopes`,
    [],
    session,
  );
  for (const { name, tenant } of stored) if (tenant !== null) tables.defaultTenants.set(name, tenant);
  const missing = definitions.filter(({ name, tenant }) => tenant && !stored.some((scope) => scope.name === name));
  if (missing.length === 0) return;
  await session.query(`insert into ${s}.tenant_scopes (name) select unnest(${textsIn("$1")}) on conflict do nothing`, [
    JSON.stringify(missing.map(({ name }) => name)),
  ]);
}
