export { checkCallText, readContext } from "./call-context.js";
export type { Ending } from "./delivery/policy.js";
export { Subscriber } from "./delivery/subscriber.js";
export { detached } from "./detached.js";
export { createHost } from "./host.js";
export { safeLogger } from "./logging.js";
export { untilAborted } from "./until-aborted.js";
