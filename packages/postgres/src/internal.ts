// For sibling packages only. It may change in any release.
export { withoutSql } from "./driver/database-errors.js";
export type { Driver, SqlSession, SqlTransaction } from "./driver/driver.js";
export { driverOf } from "./driver/driver-of.js";
export { detached } from "./driver/holding.js";
export type { OutboxEngine } from "./event-sink.js";
export * from "./framework-schema/exports.js";
export { checkIdentifier, DEFAULT_SCHEMA, quoteIdentifier, snakeCase } from "./identifiers.js";
export * from "./listing/exports.js";
export * from "./migrations/internal.js";
export * from "./read-model/exports.js";
export { type ColumnLayout, layoutOf, type TableLayout } from "./tables/layout.js";
export { arrayParameter, castSql, parameterOf } from "./tables/parameters.js";
export { rowSource } from "./tables/row-source.js";
