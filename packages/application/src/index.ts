export * from "@vicander/core";
export { type App, type AppOptions, createApp } from "./app.js";
export type { Around, AroundCall } from "./around.js";
export {
  type AnyCommand,
  type AnyQuery,
  type BoundedContext,
  boundedContext,
  type ContextNeeding,
  type Uninferred,
} from "./bounded-context.js";
export type { CommonCode } from "./declared-errors.js";
export { type CommandOptions, command, type QueryOptions, query } from "./declaring.js";
export { type ErasedTenant, type EraseTenantOptions, eraseTenant } from "./erase-tenant.js";
export type { Health, HealthFinding, HealthOptions } from "./health/findings.js";
export { HealthQuery } from "./health/health-query.js";
export type { IdempotencyOptions } from "./idempotency/retention.js";
export type { RunOptions } from "./run-options.js";
export type { Runner } from "./runner.js";
export type {
  Call,
  Command,
  Declared,
  DeclaredOutput,
  IncomingCall,
  OutputModel,
  OutputOf,
  Query,
  Returnable,
  RunningCall,
  Unwrapped,
  UseCase,
} from "./use-case.js";
