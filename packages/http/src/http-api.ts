import type { Runner } from "@vicander/application";
import type { CallContext, JsonObject } from "@vicander/core";
import { option } from "@vicander/core/internal";
import { Endpoint, Gate, Refusal } from "@vicander/serving";
import type { Authorize, Exposed, GateOptions, Listed } from "@vicander/serving/public";
import { type LiveOptions, LiveQueries, type Run, wantsStream } from "./live/live-queries.js";
import { type ApiInfo, openApiDocument } from "./open-api.js";
import { idempotencyKeyOf, readPostedInput, readUrlInput } from "./request-input.js";
import { jsonResponse, problemResponse } from "./responses.js";
import type { RoutesOf } from "./route-types.js";
import { checkMethod, normaliseBasePath, OPENAPI_PATH, pathOf, unknownRoute } from "./routes.js";
import { outcomeOf, spanOf } from "./span-attributes.js";

const OWNER = "httpApi()";
const INFO = option.required(option.text, 'a title and a version for its OpenAPI document, such as "Todo" and "1.0.0"');
const OPTIONS = {
  title: INFO,
  version: INFO,
  description: option.any,
  securitySchemes: option.any,
  basePath: option.any,
  commands: option.list,
  queries: option.list,
  authorize: option.callback,
  readOnly: option.flag,
  live: option.any,
  ...Endpoint.limitRules,
};
const READS = ["GET", "HEAD"];

export interface HttpApiOptions<
  Provided extends string = string,
  Commands = readonly Exposed<"command", Provided>[],
  Queries = readonly Exposed<"query", Provided>[],
> extends GateOptions,
    ApiInfo {
  /** Where the handler is mounted, as it appears in the request's URL. Default: the root. */
  readonly basePath?: string | undefined;
  /** Served at `POST <basePath>/commands/<name>`. */
  readonly commands?: Commands | undefined;
  /** Served at `GET` and `POST <basePath>/queries/<name>`. */
  readonly queries?: Queries | undefined;
  /** Asked before every call. Default: whoever is authenticated may call everything listed. */
  readonly authorize?: Authorize | undefined;
  /** Serve no command. Default: `false`. */
  readonly readOnly?: boolean | undefined;
  /** The time that a call has in all. Past it: `call_timeout`. Default: 120,000. */
  readonly timeoutMs?: number | undefined;
  /** How long a call may wait for a database connection. Past it: `overloaded`. Default: 10,000. */
  readonly maxWaitMs?: number | undefined;
  /** With this many calls waiting for a connection, one more is `overloaded` at once. Default: 1,000. */
  readonly maxWaiting?: number | undefined;
  /** Limits for the queries that are listed as live. */
  readonly live?: LiveOptions | undefined;
}

export interface HttpApi<Routes = unknown> {
  /** What `createClient<typeof api>` reads. No value has it. */
  readonly "~routes"?: Routes;
  /** Answers every request, and never rejects. It can be passed on without its object. */
  readonly fetch: (request: Request) => Promise<Response>;
  /** The OpenAPI 3.1 document, which is also served at `<basePath>/openapi.json`. */
  openApi(): JsonObject;
  /** Ends every live query's stream, and refuses new ones. Call it before you close the server, which waits for them. */
  close(): void;
}

/**
 * Serves the listed commands and queries, and nothing else, as JSON over HTTP. Errors are RFC 9457 problem documents.
 * It throws for a duplicate name, a missing description, or a use case that the app cannot run.
 *
 * @example
 * const api = httpApi(app, { title: "Todo", version: "1.0.0", basePath: "/api", commands: [AddItem], authenticate });
 * hono.all("/api/*", (c) => api.fetch(c.req.raw));
 */
export function httpApi<
  Provided extends string,
  const Command extends Exposed<"command", string> = Exposed<"command", Provided>,
  const Query extends Exposed<"query", string> = Exposed<"query", Provided>,
>(
  app: Runner<Provided>,
  options: HttpApiOptions<
    NoInfer<Provided>,
    Listed<Command, "command", NoInfer<Provided>>,
    Listed<Query, "query", NoInfer<Provided>>
  >,
): HttpApi<{ readonly commands: RoutesOf<Command>; readonly queries: RoutesOf<Query> }>;
export function httpApi<Provided extends string>(app: Runner<Provided>, options: HttpApiOptions<Provided>): HttpApi {
  const host = app["~host"];
  const { telemetry } = host;
  const gate = new Gate(OWNER, options, OPTIONS, telemetry.logger);
  const basePath = normaliseBasePath(options.basePath ?? "");
  const listed = Endpoint.list(OWNER, app, options);
  const endpoints = listed.filter(({ use }) => !options.readOnly || use.kind === "query");
  const routes = new Map(endpoints.map((endpoint) => [basePath + pathOf(endpoint), endpoint]));
  const open = options.authenticate === "none";
  const document = openApiDocument(options, { basePath, endpoints, open });
  const liveQueries = new LiveQueries(host, gate, endpoints, options.live);

  async function call(request: Request, url: URL, endpoint: Endpoint, caller: CallContext): Promise<Response> {
    const { kind, input } = endpoint.use;
    checkMethod(request, kind === "command" ? ["POST"] : [...READS, "POST"]);
    const posted = request.method === "POST";
    const json = posted ? await readPostedInput(gate, request, input, url) : readUrlInput(request, input, url);
    const run: Run = (context, signal, admitted) =>
      endpoint.call({
        json,
        looseness: posted ? undefined : "url",
        sensitive: "keep",
        authorize: options.authorize,
        admitted,
        context,
        signal,
        limits: options,
        idempotencyKey: kind === "command" ? idempotencyKeyOf(request) : undefined,
      });
    const watched = wantsStream(request) ? liveQueries.watch(endpoint, request, caller, run) : undefined;
    return watched ?? jsonResponse(await run(caller, request.signal));
  }

  async function route(request: Request, url: URL, path: string): Promise<Response> {
    // A page that rebinds its name has no credentials for it, so only a server that asks for none is in danger.
    if (open || options.allowedHosts) gate.checkHost(request);
    if (!READS.includes(request.method)) gate.checkCrossSite(request);
    return gate.asCaller(request, async (context) => {
      const endpoint = routes.get(path);
      if (endpoint) return call(request, url, endpoint, context);
      if (path !== basePath + OPENAPI_PATH) throw unknownRoute(url.pathname, basePath, [...routes.keys()]);
      checkMethod(request, READS);
      return jsonResponse(document);
    });
  }

  function respond(request: Request): Promise<Response> {
    const url = new URL(request.url);
    const path = url.pathname.replace(/\/$/, "");
    const known = routes.has(path) ? path : undefined;
    const { name, attributes } = spanOf(request, url, known);
    return telemetry.span(name, { kind: "server", attributes, ...Gate.traceOf(telemetry, request) }, async (span) => {
      let code: string | undefined;
      const response = await route(request, url, path).catch((error) => {
        const refusal = Refusal.of(error);
        code = refusal.code;
        if (refusal.status >= 500 && refusal !== error && !request.signal.aborted) {
          telemetry.logger.error({ err: error, route: known }, "request failed");
        }
        return problemResponse(refusal);
      });
      span.set(outcomeOf(response.status, code));
      return response;
    });
  }

  return {
    async fetch(request) {
      const response = await gate.withCors(request, () => respond(request));
      return request.method === "HEAD" ? new Response(null, response) : response;
    },
    openApi: () => structuredClone(document),
    close: () => liveQueries.close(),
  };
}
