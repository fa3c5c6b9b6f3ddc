// For sibling packages only. It may change in any release. docs/architecture.md describes each seam.

// Driver: SQL and transactions, on any of the three clients.
export { withoutSql } from "./driver/database-errors.js";
export type { Driver, Send, Series, SqlSession, SqlTransaction } from "./driver/driver.js";
export { driverOf } from "./driver/driver-of.js";
export { refuseReentry } from "./embedded/refuse-reentry.js";

// Names in SQL.
export { checkIdentifier, DEFAULT_SCHEMA, quoteIdentifier } from "./identifiers.js";

// Tables: their migrations, their layout and their rows.
export { Journal } from "./migrations/folder.js";
export type { PostgresReadModelStorage } from "./read-model/read-model-storage.js";
export { layoutOf, type TableLayout } from "./tables/layout.js";
export { instantOfUtc } from "./tables/selecting.js";
