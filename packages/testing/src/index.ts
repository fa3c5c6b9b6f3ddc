export * from "@vicander/core";
export { advanceTime } from "./advance-time.js";
export { assertEmitted, assertNotEmitted, type EventEmitting } from "./assertions/emitted.js";
export { assertErrorCode, type ErrorCategory } from "./assertions/error-code.js";
export { type EventRecorder, recordEvents } from "./assertions/record-events.js";
export { memoryStore } from "./memory/memory-store.js";
