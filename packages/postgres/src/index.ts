export * from "@vicander/core";
export type { Database } from "./driver/driver.js";
export type { EventSink } from "./event-sink.js";
export * from "./migrations/exports.js";
export { type PostgresStoreOptions, postgresStore } from "./store/postgres-store.js";
export { type Stores, type Table, type TableOptions, table } from "./tables/table.js";
