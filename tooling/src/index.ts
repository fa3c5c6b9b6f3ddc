export { launchChromium } from "./browser.js";
export { codeBlocks } from "./code-blocks.js";
export { freePort } from "./daemon.js";
export { type PgBouncer, startPgBouncer } from "./pgbouncer.js";
export { type PostgresServer, startPostgres } from "./postgres-server.js";
export { available, findProgram } from "./programs.js";
export { fromSource } from "./source-process.js";
export { type ThrowawayDatabase, throwawayDatabase } from "./throwaway-database.js";
export { waitFor } from "./wait-for.js";
