import type { Runner } from "@vicander/application";
import type { Exposed, Listed } from "@vicander/serving/public";
import { httpHandler, type McpHttpHandler, type McpHttpOptions } from "./http-transport.js";
import { type McpServerOptions, offeringOf } from "./offering.js";
import { type StdioOptions, serveOverStdio } from "./stdio-transport.js";

export interface McpServer {
  /**
   * Serves one client on standard input and output, and resolves when the client closes them. From the call on,
   * whatever else the process writes to standard output goes to standard error. It neither starts nor stops the app.
   */
  serveStdio(options?: StdioOptions): Promise<void>;
  /** A fetch-standard handler for Streamable HTTP. It keeps no sessions, so any node can answer any request. */
  httpHandler(options: McpHttpOptions): McpHttpHandler;
}

/**
 * Offers the listed commands, queries and resources, and nothing else, to MCP clients. It throws for a duplicate name,
 * a missing description, or a use case that the app cannot run. Nothing listens until a transport is chosen.
 *
 * @example
 * const mcp = mcpServer(app, { name: "todo", version: "1.0.0", commands: [AddItem], resources: [TodoLists] });
 * await mcp.serveStdio();
 */
export function mcpServer<
  Provided extends string,
  Command extends Exposed<"command", string> = Exposed<"command", Provided>,
  Query extends Exposed<"query", string> = Exposed<"query", Provided>,
>(
  app: Runner<Provided>,
  options: McpServerOptions<
    NoInfer<Provided>,
    Listed<Command, "command", NoInfer<Provided>>,
    Listed<Query, "query", NoInfer<Provided>>
  >,
): McpServer;
export function mcpServer<Provided extends string>(
  app: Runner<Provided>,
  options: McpServerOptions<Provided>,
): McpServer {
  const offering = offeringOf(app, options);
  return {
    serveStdio: (stdio = {}) => serveOverStdio(offering, stdio),
    httpHandler: (http) => httpHandler(offering, http),
  };
}
