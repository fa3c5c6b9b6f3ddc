import { definitionError } from "@vicander/core/internal";
import { layoutOf, quoteIdentifier } from "@vicander/postgres/internal";
import { missing } from "./optional-peer.js";

interface Snapshot {
  readonly schemas: Readonly<Record<string, string>>;
  readonly tables: Readonly<Record<string, { schema: string }>>;
}

interface Kit {
  generateDrizzleJson(exports: object, prevId?: string, schemas?: string[], casing?: string): Snapshot;
  generateMigration(before: Snapshot, after: Snapshot): Promise<string[]>;
}

/** The statements that a first migration of these tables would hold. */
export async function tablesSql(tables: object, casing: string | undefined): Promise<string[]> {
  // drizzle-kit would pass over it in silence.
  if (Array.isArray(tables) && tables.some((item) => !item || item["~binding"])) {
    throw definitionError(
      'testDatabase(): tables holds something that is not a table. Wrap a repository or projection: table("name", …).',
    );
  }
  // Its own types name a zod that it does not install.
  const kit = (await import("drizzle-kit/api").catch(missing("drizzle-kit", "to create tables"))) as unknown as Kit;
  // A test has no other application to create the tables of a `mapTable()`.
  const all = new Set(Object.values(tables).flatMap((table) => table?.["~own"]?.tables ?? [table]));
  const declared = kit.generateDrizzleJson({ ...[...all] }, undefined, undefined, casing);
  // drizzle-kit keeps a bigint default as it is, and then cannot serialise it.
  const after: Snapshot = JSON.parse(JSON.stringify(declared, (_, it) => (typeof it === "bigint" ? String(it) : it)));
  // It creates only the schemas that are listed, and `table(…, { schema })` lists none.
  const schemas = Object.values(after.tables)
    .filter(({ schema }) => schema !== "" && !(schema in after.schemas))
    .map(({ schema }) => `create schema if not exists ${quoteIdentifier(schema)};`);
  // It knows no way to make a policy bind the table's owner.
  const forced = Object.values(tables)
    .flatMap((table) => layoutOf(table) ?? [])
    .filter(({ rowSecurity }) => rowSecurity)
    .map(({ sql }) => `alter table ${sql} force row level security;`);
  return [...schemas, ...(await kit.generateMigration(kit.generateDrizzleJson({}), after)), ...forced];
}
