import {
  type CallToolResult,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { clip, suggest } from "@vicander/core/internal";
import { Gate, Refusal } from "@vicander/serving";
import { type Caller, canSee, visibleAmong } from "./caller-view.js";
import type { Offering } from "./offering.js";
import { readResource, schemeOf, unknownResource } from "./resource-reading.js";
import { type Asking, callTool, failedCall } from "./tools.js";

/** Runs one request in a span that continues the client's trace. Nothing but its public form leaves of an error. */
async function answer<T>(
  { app, options }: Offering,
  { context }: Caller,
  { mcpReq: { method, signal, _meta }, http }: ServerContext,
  target: string,
  { work, failed }: { work(asking: Asking): Promise<T>; failed(error: Refusal): T },
): Promise<T> {
  const { telemetry } = app["~host"];
  // The message's own context comes first: one connection may carry the calls of many traces.
  const trace =
    typeof _meta?.traceparent === "string"
      ? { causes: [_meta.traceparent], traceState: typeof _meta.tracestate === "string" ? _meta.tracestate : "" }
      : Gate.traceOf(telemetry, http?.req);
  try {
    return await telemetry.span(
      `${method} ${target}`,
      {
        kind: "server",
        attributes: { "mcp.method.name": method, ...(method === "tools/call" && { "gen_ai.tool.name": target }) },
        ...trace,
      },
      () => work({ authorize: options.authorize, context, signal, limits: options }),
    );
  } catch (error) {
    const refusal = Refusal.of(error);
    if (refusal.status >= 500 && !signal.aborted)
      telemetry.logger.error({ err: error, method, target }, "request failed");
    return failed(refusal);
  }
}

/** A read has no result for a failure, so it fails as JSON-RPC does. */
function failRead(uri: string, { status, shown }: Refusal): never {
  const { message, ...data } = shown;
  const code = status >= 500 ? ProtocolErrorCode.InternalError : ProtocolErrorCode.InvalidParams;
  // Clients recognise a missing resource by the URI in the data.
  throw new ProtocolError(code, message, status === 404 ? { uri, ...data } : data);
}

/**
 * The SDK's server for one caller. It is made for each HTTP request, so it takes handlers that look things up rather
 * than a registration for every tool.
 */
export function protocolServer(offering: Offering, caller: Caller): McpServer {
  const { app, options, tools, resources } = offering;
  const { name, version, instructions } = options;
  const product = new McpServer({ name, version }, instructions === undefined ? {} : { instructions });
  const { server } = product;
  server.registerCapabilities({ tools: {}, resources: {} });

  server.setRequestHandler("tools/list", async () => ({
    tools: (await visibleAmong(offering, caller, tools)).map(({ listing }) => listing),
  }));

  server.setRequestHandler("tools/call", async ({ params }, request) => {
    const tool = tools.get(params.name);
    if (!tool || !(await canSee(offering, caller, tool))) {
      const reason = options.readOnly || caller.readOnly ? " This server is read-only, and runs no command." : "";
      const names = (await visibleAmong(offering, caller, tools)).map(({ name }) => name);
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `There is no tool "${clip(params.name, 100)}".${reason} ${suggest(params.name, names)}`,
      );
    }
    return answer<CallToolResult>(offering, caller, request, tool.name, {
      work: (asking) => callTool(tool, params.arguments ?? {}, asking),
      failed: failedCall,
    });
  });

  // Empty on purpose: a list of resources would be a whole table.
  server.setRequestHandler("resources/list", () => ({ resources: [] }));

  server.setRequestHandler("resources/templates/list", async () => ({
    resourceTemplates: (await visibleAmong(offering, caller, resources)).flatMap(({ templates }) => templates),
  }));

  server.setRequestHandler("resources/read", async ({ params: { uri } }, request) => {
    const resource = resources.get(schemeOf(uri));
    if (!resource || !(await canSee(offering, caller, resource))) {
      return failRead(uri, unknownResource(await visibleAmong(offering, caller, resources)));
    }
    return answer<ReadResourceResult>(offering, caller, request, resource.name, {
      work: (asking) => readResource(app, resource, uri, asking),
      failed: (error) => failRead(uri, error),
    });
  });

  return product;
}
