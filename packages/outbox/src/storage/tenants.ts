import type { HandlerDefinition, StoredDefinition } from "@vicander/core/internal";
import type { SqlSession } from "@vicander/postgres/internal";
import { type EventRow, eventOfRow, type PlacedEvent } from "./event-row.js";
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

/** Resolves with the names that have a scope. */
async function learnDefaults(tables: Tables, session: SqlSession): Promise<string[]> {
  const stored = await tables.read<{ name: string; tenant: string | null }>(
    `select name, default_tenant as tenant from ${tables.s}.tenant_scopes`,
    [],
    session,
  );
  for (const { name, tenant } of stored) if (tenant !== null) tables.defaultTenants.set(name, tenant);
  return stored.map(({ name }) => name);
}

/** Reads rows as one handler's events, of which those stored with no tenant get the default one. */
export type EventReader = (rows: readonly EventRow[], session?: SqlSession) => Promise<PlacedEvent[]>;

export function eventReader(
  tables: Tables,
  definitions: readonly StoredDefinition[],
  { name, readModel }: HandlerDefinition,
): EventReader {
  const { defaultTenants } = tables;
  const scoped = new Set(definitions.filter(({ tenant }) => tenant).map((definition) => definition.name));
  const hasTable = readModel || definitions.some((held) => held.name === name && "sagaFor" in held);
  const defaultTenant = (type: string) => defaultTenants.get(type) ?? (hasTable ? defaultTenants.get(name) : undefined);
  const lacksTenant = ({ aggregateType, context }: PlacedEvent) =>
    context.tenant === undefined && (scoped.has(aggregateType) || (hasTable && scoped.has(name)));
  return async (rows, session = tables.direct(tables.upkeep)) => {
    const read = () => rows.map((row) => eventOfRow(row, defaultTenant));
    const events = read();
    if (!events.some(lacksTenant)) return events;
    // The migration that names the default may have run since this node started.
    await learnDefaults(tables, session);
    return read();
  };
}

/** Tells every publisher which of a store's tables are tenant-scoped, and learns their default tenants. */
export async function registerScopes(
  tables: Tables,
  definitions: readonly StoredDefinition[],
  session: SqlSession,
): Promise<void> {
  const { s } = tables;
  const stored = await learnDefaults(tables, session);
  const missing = definitions.filter(({ name, tenant }) => tenant && !stored.includes(name));
  if (missing.length === 0) return;
  await session.query(`insert into ${s}.tenant_scopes (name) select unnest(${textsIn("$1")}) on conflict do nothing`, [
    JSON.stringify(missing.map(({ name }) => name)),
  ]);
}
