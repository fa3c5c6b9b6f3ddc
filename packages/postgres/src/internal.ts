// For sibling packages only. It may change in any release.
export { withoutSql } from "./driver/database-errors.js";
export type { Driver, Send, SqlSession, SqlTransaction } from "./driver/driver.js";
export { driverOf } from "./driver/driver-of.js";
export { refuseReentry } from "./embedded/refuse-reentry.js";
export type { OutboxEngine } from "./event-sink.js";
export { frameworkSteps } from "./framework-schema/steps.js";
export { checkFrameworkSchema } from "./framework-schema/version-check.js";
export { checkIdentifier, DEFAULT_SCHEMA, quoteIdentifier, snakeCase } from "./identifiers.js";
export { type JournalEntry, type Migration, readJson, readMigrations } from "./migrations/folder.js";
export { type PostgresReadModelStorage, readModelStorage } from "./read-model/read-model-storage.js";
export { type ColumnLayout, layoutOf, type TableLayout } from "./tables/layout.js";
export { rowSource } from "./tables/row-source.js";
export { instantOfUtc } from "./tables/selecting.js";
