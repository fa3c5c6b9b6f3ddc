import { is } from "drizzle-orm";
import { getTableConfig, PgArray, type PgColumn, PgSchema, PgTable } from "drizzle-orm/pg-core";
import { ownStorageOf } from "../config/load-config.js";
import { snapshotOf } from "./drizzle-kit.js";
import { keyOf, type Snapshot } from "./snapshot.js";

function keyOfTable(table: PgTable): string {
  const { schema = "", name } = getTableConfig(table);
  return keyOf({ schema, name });
}

const enumOf = (column: PgColumn): { schema?: string; enumName: string } | undefined =>
  is(column, PgArray) ? enumOf(column.baseColumn) : Object(column).enum;

/**
 * The declared state, less what belongs to mapped tables. Those are someone else's, even when a module exports them
 * beside the mapping. One that earlier migrations made stays as `recorded` has it, so that mapping it does not drop it.
 */
export async function managedSnapshot(
  declarations: readonly unknown[],
  recorded: Snapshot,
  casing?: string,
): Promise<Snapshot> {
  const mapped = declarations.flatMap((declaration) => ownStorageOf(declaration)?.tables ?? []);
  const keys = mapped.map(keyOfTable);
  const schemas = mapped.map((table) => getTableConfig(table).schema);
  const isTheirs = (value: unknown) =>
    is(value, PgTable)
      ? keys.includes(keyOfTable(value))
      : is(value, PgSchema) && schemas.includes(value.schemaName) && !(value.schemaName in recorded.schemas);
  const snapshot = await snapshotOf(
    declarations.filter((value) => !isTheirs(value)),
    casing,
  );
  for (const key of keys) {
    const table = recorded.tables[key];
    if (table) snapshot.tables[key] = structuredClone(table);
  }
  for (const { schema = "", enumName: name } of mapped.flatMap((table) =>
    getTableConfig(table).columns.flatMap((column) => enumOf(column) ?? []),
  )) {
    const key = keyOf({ schema, name });
    const known = recorded.enums[key];
    if (known) snapshot.enums[key] ??= known;
    else delete snapshot.enums[key];
  }
  return snapshot;
}
