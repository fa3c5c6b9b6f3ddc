import type { CallContext, Logger } from "@vicander/core";
import { InfrastructureError } from "@vicander/core";
import { checkOptions, definitionError, type Host, isPlainObject, option } from "@vicander/core/internal";
import { Hono } from "hono";
import { cors } from "hono/cors";
import { readJsonBody } from "./json-body.js";
import { Refusal } from "./refusal.js";
import { checkCrossSite, checkHost, hostnameOf } from "./request-guards.js";

const DEFAULT_MAX_BODY_BYTES = 1024 * 1024;

export type Authenticated = CallContext | Response | undefined | null;

/**
 * Says who is calling. Return nothing or an empty `actor`, or throw, to answer 401; `{}` admits an anonymous caller.
 * Return a `Response` to answer with your own challenge. To read the body, read a `request.clone()`.
 */
export type Authenticate = (request: Request) => Authenticated | Promise<Authenticated>;

export interface GateOptions {
  /** Required. `"none"` lets in whoever can reach the port, and is meant for development. */
  readonly authenticate: Authenticate | "none";
  /** The names this server answers to beside loopback, such as `api.example.com`, on any port. */
  readonly allowedHosts?: readonly string[] | undefined;
  /** Other origins whose pages may call, such as `https://app.example.com`. They get CORS headers. Default: none. */
  readonly allowedOrigins?: readonly string[] | undefined;
  /** Default: 1 MiB. */
  readonly maxBodyBytes?: number | undefined;
}

const OPTIONS = {
  authenticate: option.required(
    option.where((given) => given === "none" || typeof given === "function", "a function"),
    'authenticate: a function from the request to a CallContext, or "none" for development',
  ),
  allowedHosts: option.list,
  allowedOrigins: option.list,
  maxBodyBytes: option.integer(1),
};
const CONTEXT = {
  actor: option.any,
  tenant: option.any,
  correlationId: option.any,
  causationId: option.any,
  claims: option.any,
};

type Respond = () => Promise<Response>;

function originOf(owner: string, text: string): string {
  const url = URL.parse(text);
  if (url?.host && !url.host.includes("*") && url.pathname.length <= 1) return `${url.protocol}//${url.host}`;
  throw definitionError(`${owner}: "${text}" in allowedOrigins is not an origin such as "https://app.example.com".`);
}

/** What stands between the network and a fetch handler: where a request may come from, who sent it, and its size. */
export class Gate {
  /** The two guards, for a server that has its own way to tell who is calling. */
  static readonly checkHost: typeof checkHost = checkHost;
  static readonly checkCrossSite: typeof checkCrossSite = checkCrossSite;

  readonly #options: GateOptions;
  readonly #origins: string[];
  readonly #logger: Logger;
  readonly #cors = new Hono<{ Bindings: { respond: Respond } }>();

  /** `own` has the rules for the transport's other options, which are checked too. */
  constructor(owner: string, options: GateOptions, own: Record<string, typeof option.any>, logger: Logger) {
    checkOptions(owner, options, { ...own, ...OPTIONS });
    const wrongHost = options.allowedHosts?.find((host) => hostnameOf(host) === undefined);
    if (wrongHost !== undefined) {
      throw definitionError(`${owner}: "${wrongHost}" in allowedHosts is not a name such as "api.example.com".`);
    }
    this.#options = options;
    this.#origins = (options.allowedOrigins ?? []).map((origin) => originOf(owner, origin));
    this.#logger = logger;
    const exposeHeaders = ["retry-after", "www-authenticate"];
    this.#cors.use(cors({ origin: this.#origins, credentials: true, allowMethods: [], exposeHeaders }), ({ env }) =>
      env.respond(),
    );
  }

  /** Refuses a context with a key of its own, such as `user`. */
  static checkContext(owner: string, context: object): void {
    checkOptions(owner, context, CONTEXT);
  }

  /** The caller's trace, unless the HTTP server's own instrumentation has already continued it. */
  static traceOf(
    telemetry: Host["telemetry"],
    request: Request | undefined,
  ): { causes: string[]; traceState?: string } {
    const header = request?.headers.get("traceparent");
    if (!header || telemetry.traceParent() !== undefined) return { causes: [] };
    return { causes: [header], traceState: request?.headers.get("tracestate") ?? "" };
  }

  checkHost(request: Request): void {
    checkHost(request, this.#options.allowedHosts);
  }

  checkCrossSite(request: Request): void {
    checkCrossSite(request, this.#origins);
  }

  readBody(request: Request): Promise<unknown> {
    return readJsonBody(request, this.#options.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES);
  }

  /** Serves the request as its caller, unless `authenticate` refuses or answers it. */
  async asCaller<T>(request: Request, serve: (context: CallContext) => Promise<T>): Promise<T | Response> {
    const caller: unknown = await this.#authenticate(request);
    if (isPlainObject(caller)) {
      // An object such as `{ error }` must not pass for an anonymous caller.
      Gate.checkContext("The result of authenticate", caller);
      // Nor must `{ actor: session?.userId }` when there is no session.
      if ("actor" in caller && !caller.actor) throw Refusal.unauthenticated();
      return serve(Object.freeze({ ...caller }));
    }
    if (!caller) throw Refusal.unauthenticated();
    // By shape, because Node adapters replace the global class.
    if (typeof caller === "object" && "status" in caller && "headers" in caller) return caller as Response;
    throw definitionError("authenticate must return a plain object such as { actor }, a Response, or undefined.");
  }

  /** Lets pages of the allowed origins read the response, and answers their preflights. */
  async withCors(request: Request, respond: Respond): Promise<Response> {
    // The middleware would also answer another origin's preflight, which must be refused.
    const allowed = this.#origins.includes(request.headers.get("origin") ?? "");
    return allowed ? this.#cors.fetch(request, { respond }) : respond();
  }

  async #authenticate(request: Request): Promise<Authenticated> {
    const { authenticate } = this.#options;
    try {
      return authenticate === "none" ? {} : await authenticate(request);
    } catch (error) {
      // An outage must not tell callers that their credentials are wrong.
      if (error instanceof InfrastructureError) throw error;
      // Token libraries throw for a bad token, and may quote it.
      const thrown = error instanceof Error ? error.name : typeof error;
      this.#logger.warn({ thrown }, "authenticate threw, so the request was refused");
      return undefined;
    }
  }
}
