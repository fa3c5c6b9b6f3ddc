// For sibling packages only. It may change in any release.

// Stored history, for a rebuild.
export type { OutboxNode } from "./node.js";
// The framework's schema, which `vic` and `testDatabase()` bundle: an app needs it for idempotency keys alone.
export { functionsMigration, installFunctions } from "./schema/install.js";
export { frameworkSteps } from "./schema/steps.js";
