export * from "@vicander/application";
export type { AccessRequest, Authenticate, Authorize } from "@vicander/serving";
export { type HttpApi, type HttpApiOptions, httpApi } from "./http-api.js";
