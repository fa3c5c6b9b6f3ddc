export * from "@vicander/core";
export type { Database } from "./driver/driver.js";
export type { EventSink } from "./event-sink.js";
export * from "./migrations/exports.js";
