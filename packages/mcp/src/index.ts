export * from "@vicander/application";
export type * from "@vicander/serving/public";
export type { McpHttpHandler, McpHttpOptions } from "./http-transport.js";
export { type McpServer, mcpServer } from "./mcp-server.js";
export type { McpServerOptions } from "./offering.js";
export type { ExposedResource } from "./resources.js";
export type { StdioOptions } from "./stdio-transport.js";
