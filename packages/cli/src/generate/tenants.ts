import { quoteIdentifier } from "@vicander/postgres/internal";
import { failure } from "../failure.js";
import { type Draft, type KeptTable, keptTables } from "./draft.js";
import { dropKey, type NewKey } from "./identity-changes.js";
import { inSteps } from "./markers.js";
import { alterColumn, columnOf, labelOf, primaryKeyOf, sqlNameOf } from "./snapshot.js";

const POLICY = "vicander_tenant";

export interface TenantOptions {
  readonly defaultTenant?: string | undefined;
  /** The schema of the framework's own tables, if the folder has them. */
  readonly frameworkSchema?: string | undefined;
}

const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** The existing tables that become tenant-scoped. Ask before any key is changed. */
export const gainingTenants = (draft: Draft): KeptTable[] =>
  keptTables(draft).filter(({ before, layout }) => layout?.tenant && !primaryKeyOf(before).includes("tenant"));

/** Without this, a table that is now shared would keep a stream for each tenant. Call it before any key is changed. */
export function dropScopes(draft: Draft, { frameworkSchema }: TenantOptions): void {
  for (const { before, layout } of keptTables(draft)) {
    const [first, second] = primaryKeyOf(before);
    if (frameworkSchema === undefined || !layout || layout.tenant || first !== "tenant" || !second) continue;
    draft.closing.push(
      `DELETE FROM ${quoteIdentifier(frameworkSchema)}."tenant_scopes" WHERE "name" = ${literal(layout.definition.name)};`,
    );
  }
}

/**
 * Gives their rows to the default tenant. A constant default rewrites no row, and the new key is built beside the old
 * one, so nodes of the old code keep working until the `closing` statements.
 */
export function addTenants(
  draft: Draft,
  tables: readonly KeptTable[],
  newKeys: ReadonlyMap<string, NewKey>,
  { defaultTenant, frameworkSchema }: TenantOptions,
): void {
  const tenant = literal(defaultTenant ?? "");
  for (const { key, before, after } of tables) {
    const table = sqlNameOf(after);
    if (defaultTenant === undefined) {
      draft.unfilled.push(
        `${labelOf(after)} becomes tenant-scoped, and what is already stored needs a tenant. Name it: --default-tenant <name>`,
      );
    }
    if (!columnOf(before, "tenant")) {
      draft.opening.push(`ALTER TABLE ${table} ADD COLUMN "tenant" text DEFAULT ${tenant} NOT NULL;`);
      draft.closing.push(`${alterColumn(after, "tenant")} DROP DEFAULT;`);
      Object.assign(before.columns, { tenant: structuredClone(after.columns.tenant) });
    } else if (frameworkSchema !== undefined) {
      draft.notes.push(
        `The rows of ${labelOf(after)} keep their tenants, but events stored with none all go to ${defaultTenant}. Give each its row's tenant before the new code starts.`,
      );
    }
    // A change of identity makes the key itself.
    for (const { name, columns } of newKeys.has(key) ? [] : Object.values(after.compositePrimaryKeys)) {
      const index = quoteIdentifier(name);
      const build = `CREATE UNIQUE INDEX ${index} ON ${table} (${columns.map(quoteIdentifier).join(", ")});`;
      draft.late.push(newKeys.size > 0 ? build : inSteps("concurrently", build));
      draft.closing.push(
        dropKey(after),
        `ALTER TABLE ${table} ADD CONSTRAINT ${index} PRIMARY KEY USING INDEX ${index};`,
      );
    }
    for (const name of Object.keys(before.indexes).filter((old) => !Object.hasOwn(after.indexes, old))) {
      draft.closing.push(`DROP INDEX IF EXISTS ${sqlNameOf({ ...after, name })};`);
      delete before.indexes[name];
    }
  }
  if (defaultTenant === undefined) return;

  // A new table has no rows, and may still be filled from events that have no tenant.
  const created = [...draft.layouts].filter(([key]) => !draft.before.tables[key]).map(([, layout]) => layout);
  const owned = [...tables.map(({ layout }) => layout), ...created].flatMap((layout) =>
    layout?.tenant ? [`(${literal(layout.definition.name)}, ${tenant})`] : [],
  );
  if (owned.length === 0) {
    throw failure("invalid_option", "--default-tenant fits nothing: no table becomes tenant-scoped. Leave it out.");
  }
  if (frameworkSchema === undefined) return;
  // First, so that a new node that starts while the indexes are built does not reject the backlog for lack of a tenant.
  draft.opening.unshift(`INSERT INTO ${quoteIdentifier(frameworkSchema)}."tenant_scopes" ("name", "default_tenant")
VALUES ${owned.join(", ")}
ON CONFLICT ("name") DO UPDATE SET "default_tenant" = excluded."default_tenant";`);
}

/**
 * Takes out of drizzle-kit's additions what turns row security on, to come `last`, since it hides every row from the
 * old code. drizzle-kit knows no way to make a policy bind the table's owner.
 */
export function placeRowSecurity(draft: Draft, additions: readonly string[]): { rest: string[]; last: string[] } {
  const last = [...draft.layouts].flatMap(([key, { sql, rowSecurity }]) => {
    if (!rowSecurity || draft.before.tables[key]?.policies?.[POLICY]) return [];
    const starts = [`ALTER TABLE ${sql} ENABLE ROW LEVEL SECURITY`, `CREATE POLICY "${POLICY}" ON ${sql} `];
    const own = additions.filter((statement) => starts.some((start) => statement.startsWith(start)));
    return [...own, `ALTER TABLE ${sql} FORCE ROW LEVEL SECURITY;`];
  });
  return { rest: additions.filter((statement) => !last.includes(statement)), last };
}

/** `vic migrate` lifts row security by itself. Under another migrator, a backfill would pass over every row. */
export function liftRowSecurity(draft: Draft): string[] {
  const secured = keptTables(draft).some(({ before }) => before.policies?.[POLICY]);
  return secured && draft.middle.length > 0 ? ["SET LOCAL vicander.every_tenant = 'on';"] : [];
}
