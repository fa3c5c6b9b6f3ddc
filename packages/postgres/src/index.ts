export * from "@vicander/core";
export type { Database } from "./driver/driver.js";
export type { EventSink } from "./event-sink.js";
export { type DriftOptions, drift } from "./migrations/drift/drift.js";
export type { Drift } from "./migrations/drift/finding.js";
export { type MigrateOptions, type MigrateResult, migrate } from "./migrations/migrate.js";
export { type PostgresStoreOptions, postgresStore } from "./store/postgres-store.js";
export { type Stores, type Table, type TableOptions, table } from "./tables/table.js";
