export * from "@vicander/core";
export { advanceTime } from "./advance-time.js";
export type { EventEmitting } from "./assertions/emitted.js";
export { assertEmitted, assertNotEmitted } from "./assertions/emitted.js";
export type { ErrorCategory } from "./assertions/error-code.js";
export { assertErrorCode } from "./assertions/error-code.js";
export { type EventRecorder, recordEvents } from "./assertions/record-events.js";
export { memoryStore } from "./memory/memory-store.js";
