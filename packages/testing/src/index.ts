export * from "@vicander/core";
export { memoryStore } from "./memory/memory-store.js";
