import type { Dependency } from "@vicander/core";
import { CasingCache } from "drizzle-orm/casing";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Database } from "../driver/driver.js";
import { driverOf } from "../driver/driver-of.js";
import { casingOf } from "../driver/drizzle-internals.js";
import { repositoryDefinition, type StoredElsewhere, storedElsewhere } from "../store/own-storage.js";
import { MappedRows } from "./mapped-rows.js";
import { mappedStorage } from "./mapped-storage.js";
import { Mapping } from "./mapping.js";
import { misfits } from "./misfits.js";
import type { TableMapping } from "./table-mapping.js";

/**
 * Keeps a repository's aggregates in a table that already exists, and that other programs may go on writing. `vic`
 * neither creates nor alters it. It throws `invalid_definition` for a mapping that does not fit the drizzle table.
 *
 * @example
 * mapTable(legacyOrders, Orders, {
 *   columns: { id: "orderNo", total: { amount: "total", currency: "currency" } },
 *   children: { lines: { table: legacyLines, parent: "orderNo", order: "position" } },
 *   version: "xmin",
 * });
 */
export function mapTable<T extends PgTable, Name extends string, Model, Children extends Record<string, PgTable> = {}>(
  table: T,
  repository: Dependency<Name, unknown, { list(): Promise<Model[]> }>,
  options: TableMapping<NoInfer<T>, NoInfer<Model>, Children>,
): StoredElsewhere<Name> {
  const definition = repositoryDefinition("mapTable()", repository);
  // `Mapping` checks at run time all that the type parameters say.
  const given = options as unknown as TableMapping<PgTable, unknown>;
  const checked = new Mapping(definition, table, given, () => new CasingCache());
  // A column that is declared without a name gets it from the database's `casing`.
  const mappingOn = (db: Database) => new Mapping(definition, table, given, () => casingOf(db));
  return storedElsewhere({
    definition,
    tables: [table, ...checked.children.map((child) => child.table.drizzle)],
    open({ db, outbox }) {
      const storage = mappedStorage(mappingOn(db), outbox);
      return () => storage;
    },
    misfits: (db) => misfits(driverOf(db).direct, mappingOn(db)),
    inventory(db) {
      const mapping = mappingOn(db);
      const { identity, table: own } = mapping;
      const size = `octet_length(${new MappedRows(mapping).rowsSql})`;
      const sql = `(select ${identity.sql}::${identity.type} as key, ${size} as size from ${own.sql})`;
      return { name: own.declared.label, sql, keyType: identity.type };
    },
  });
}
