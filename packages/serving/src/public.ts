// The types that http and mcp pass on to their users.
export type { AccessRequest, Authorize } from "./authorization.js";
export type { Exposable, Exposed, Listed, Live, NeedsOf } from "./endpoint.js";
export type { Authenticate, Authenticated, GateOptions } from "./gate.js";
