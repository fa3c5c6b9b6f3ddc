export * from "@vicander/core";
export {
  listProjections,
  type ProjectionApp,
  type ProjectionRef,
  type ProjectionStatus,
  waitForProjection,
} from "./app-projections.js";
export type { Lag, WaitOptions } from "./lag.js";
export {
  type ClauseOptions,
  type ClauseResult,
  type Projection,
  type ProjectionDeliveryOptions,
  type ProjectionOptions,
  projection,
  type RowChanges,
} from "./projection.js";
export type { ReadModel } from "./read-model.js";
export type { RebuildOptions, RebuildProgress } from "./rebuild/rebuild.js";
export { type RebuildResult, rebuildProjection } from "./rebuild/rebuild-projection.js";
export type { IncrementAmount, Increments, Row, RowChange, RowKey } from "./row.js";
