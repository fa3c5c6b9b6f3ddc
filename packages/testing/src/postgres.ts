export { type TestDatabase, type TestDatabaseOptions, testDatabase } from "./database/test-database.js";
