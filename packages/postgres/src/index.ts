export * from "@vicander/core";
export type { Database } from "./driver/driver.js";
export { type ForeignQuery, foreignTransaction } from "./driver/foreign-transaction.js";
export type { EventSink } from "./event-sink.js";
export { mapTable } from "./mapping/map-table.js";
export type {
  ChildMapping,
  ColumnKey,
  Conversion,
  FieldKey,
  ItemOf,
  MappedColumns,
  SpreadColumns,
  TableMapping,
} from "./mapping/table-mapping.js";
export { type DriftOptions, drift } from "./migrations/drift/drift.js";
export type { Drift } from "./migrations/drift/finding.js";
export { type MigrateOptions, type MigrateResult, migrate } from "./migrations/migrate.js";
export { type CustomStorage, customRepository } from "./store/custom-repository.js";
export type { StoredElsewhere } from "./store/own-storage.js";
export { type PostgresStoreOptions, postgresStore } from "./store/postgres-store.js";
export {
  type ColumnData,
  type ColumnOf,
  type ColumnsOf,
  type Stores,
  type Table,
  type TableOptions,
  table,
} from "./tables/table.js";
