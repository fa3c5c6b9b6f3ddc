// For sibling packages only: what runs use cases and handlers. It may change in any release.

export { outsideScope, runningScope } from "./runtime/ambient.js";
export type { Call } from "./runtime/call.js";
export { checkCallText, readContext } from "./runtime/call-context.js";
export { type DueEvent, Host, type HostConfig, type WorkOptions } from "./runtime/host.js";
export { checkLogger, defaultLogger } from "./runtime/logging.js";
export { observeBacklog } from "./runtime/metrics.js";
export type { Scope } from "./runtime/scope.js";
export { outcomeOf, summarise, Telemetry } from "./runtime/telemetry.js";
export { untilAborted } from "./runtime/until-aborted.js";
