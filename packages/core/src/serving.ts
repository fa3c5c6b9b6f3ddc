// For sibling packages only: what serves an app to callers outside its process. It may change in any release.
export { type AccessRequest, type Authorize, checkAccess } from "./serving/authorization.js";
export { callEndpoint } from "./serving/calling.js";
export {
  type Endpoint,
  type Exposable,
  type Exposed,
  endpointsOf,
  honoursIdempotencyKey,
  type ServedApp,
  snakeCase,
} from "./serving/endpoints.js";
export { type Authenticate, GATE_OPTIONS, Gate, type GateOptions } from "./serving/gate.js";
export { checkContextKeys, checkOptionTypes } from "./serving/option-types.js";
export { problemResponse } from "./serving/problem.js";
export { type PublicError, publicError, Refusal } from "./serving/public-error.js";
export { checkCrossSite, checkHost } from "./serving/request-guards.js";
export { SchemaDefinitions } from "./serving/schema-definitions.js";
export { guardStdout } from "./serving/stdout-guard.js";
export { remoteCauses } from "./serving/trace-context.js";
export { hasSensitiveInput, inputSchema, outputSchema } from "./serving/use-case-json.js";
