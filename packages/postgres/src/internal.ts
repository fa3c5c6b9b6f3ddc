// For sibling packages only. It may change in any release.
export type { Driver, SqlSession, SqlTransaction } from "./driver/driver.js";
export type { OutboxEngine } from "./event-sink.js";
export * from "./framework-schema/exports.js";
export * from "./listing/exports.js";
export * from "./read-model/exports.js";
