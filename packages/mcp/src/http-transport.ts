import { createMcpHandler, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { CallContext } from "@vicander/core";
import { option } from "@vicander/core/internal";
import { Gate, Refusal } from "@vicander/serving";
import type { GateOptions } from "@vicander/serving/public";
import type { Offering } from "./offering.js";
import { protocolServer } from "./protocol-server.js";

const OWNER = "httpHandler()";
/** JSON-RPC's code for an error of the server's own. */
const SERVER_ERROR = -32000;

export interface McpHttpOptions extends GateOptions {
  /** Offer no command through this handler. Default: `false`. */
  readonly readOnly?: boolean | undefined;
}

export interface McpHttpHandler {
  /** Answers every request, whatever its path, and never rejects. It can be passed on without its object. */
  readonly fetch: (request: Request) => Promise<Response>;
  /** Ends the streams that clients hold open, which would keep an HTTP server from closing. */
  close(): Promise<void>;
}

function errorResponse(thrown: unknown): Response {
  const { status, code, message, headers } = Refusal.of(thrown);
  const error = { code: status === 400 ? ProtocolErrorCode.ParseError : SERVER_ERROR, message, data: { code } };
  return Response.json({ jsonrpc: "2.0", id: null, error }, { status, headers });
}

export function httpHandler(offering: Offering, options: McpHttpOptions): McpHttpHandler {
  const { logger } = offering.app["~host"].telemetry;
  // JavaScript may leave the options out, and is then told of `authenticate`.
  const gate = new Gate(OWNER, { ...options }, { readOnly: option.flag }, logger);
  const handler = createMcpHandler(
    // The SDK hands back the `authInfo` that `serve` gives it.
    ({ authInfo }) => protocolServer(offering, { context: authInfo?.extra as CallContext, readOnly: options.readOnly }),
    { onerror: (error) => logger.debug({ error: error.name }, "MCP request refused") },
  );

  async function serve(request: Request, context: CallContext): Promise<Response> {
    const authInfo = { token: "", clientId: "", scopes: [], extra: { ...context } };
    if (request.method !== "POST") return handler.fetch(request, { authInfo });
    const parsedBody = await gate.readBody(request);
    if (parsedBody === undefined) throw new Refusal(400, "malformed_request", "The body must be a JSON-RPC message.");
    return handler.fetch(request, { authInfo, parsedBody });
  }

  async function respond(request: Request): Promise<Response> {
    try {
      gate.checkHost(request);
      gate.checkCrossSite(request);
      return await gate.asCaller(request, (context) => serve(request, context));
    } catch (error) {
      const response = errorResponse(error);
      if (response.status >= 500 && !request.signal.aborted) logger.error({ err: error }, "request failed");
      return response;
    }
  }

  return { fetch: (request) => gate.withCors(request, () => respond(request)), close: handler.close };
}
