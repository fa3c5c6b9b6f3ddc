export * from "@vicander/application";
export type * from "@vicander/serving/public";
export { type HttpApi, type HttpApiOptions, httpApi } from "./http-api.js";
export { live } from "./live/live.js";
export type { LiveOptions } from "./live/live-queries.js";
export type { ApiInfo } from "./open-api.js";
export type { HttpCode, RouteName, RouteOf, RoutesOf, SnakeCase } from "./route-types.js";
