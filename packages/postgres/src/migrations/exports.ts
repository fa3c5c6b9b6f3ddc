export { type Drift, type DriftOptions, drift } from "./drift.js";
export { type MigrateOptions, type MigrateResult, migrate } from "./migrate.js";
