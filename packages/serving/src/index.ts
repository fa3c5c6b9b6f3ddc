// Bundled into http, mcp, dashboard and cli. docs/architecture.md describes each seam.

// Endpoint: a use case, as JSON in and JSON out.
export { Endpoint } from "./endpoint.js";
// Gate: who may reach a transport.
export { Gate } from "./gate.js";
export { Refusal } from "./refusal.js";
export { refusesStrings } from "./refusing-strings.js";
export { guardStdout } from "./stdout-guard.js";
