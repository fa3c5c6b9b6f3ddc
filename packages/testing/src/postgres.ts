export type { Casing } from "./database/empty-database.js";
export { type TestDatabase, type TestDatabaseOptions, testDatabase } from "./database/test-database.js";
