// Bundled into the packages that run use cases or handlers. docs/architecture.md describes each seam.

// Host: wiring an app, and starting a call in it.
export { readContext } from "./call-context.js";
export { controlsOf } from "./controls.js";
// Delivery: running a handler in the background.
export type { Ending } from "./delivery/policy.js";
export { Subscriber } from "./delivery/subscriber.js";
export { detached } from "./detached.js";
export { createHost } from "./host.js";
export { safeLogger } from "./logging.js";
export { untilAborted } from "./until-aborted.js";
