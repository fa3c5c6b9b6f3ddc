export { type JournalEntry, type Migration, readJson, readMigrations } from "./folder.js";
