// Bundled into http, mcp, dashboard and cli. docs/architecture.md describes each seam.

// Endpoint: a use case, as JSON in and JSON out.
export type { AccessRequest, Authorize } from "./authorization.js";
export { Endpoint, type Exposable, type Exposed, type Live } from "./endpoint.js";
// Gate: who may reach a transport.
export { type Authenticate, type Authenticated, Gate, type GateOptions } from "./gate.js";
export { Refusal } from "./refusal.js";
export { guardStdout } from "./stdout-guard.js";
