export { createClient } from "./client.js";
export { ApiError, type ApiResult, type ApiViolation, type ClientCode } from "./errors.js";
export type { CallOptions, ClientOptions, CommandOptions, WatchOptions } from "./options.js";
export type { Arguments, Client, Route, Routes } from "./types.js";
