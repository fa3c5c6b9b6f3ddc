import { InfrastructureError } from "../errors/errors.js";
import { definitionError } from "../errors/making-errors.js";
import type { Logger } from "../events/app-events.js";
import type { CallContext } from "../events/domain-event.js";
import { checkOptions, option } from "../options.js";
import { isPlainObject } from "../values/json.js";
import { readJsonBody } from "./json-body.js";
import { checkContextKeys, checkOptionTypes } from "./option-types.js";
import { Refusal } from "./public-error.js";
import { checkCrossSite, checkHost, hostnameOf } from "./request-guards.js";

const DEFAULT_MAX_BODY_BYTES = 1024 * 1024;

type Authenticated = CallContext | Response | undefined | null;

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

export const GATE_OPTIONS: readonly string[] = ["authenticate", "allowedHosts", "allowedOrigins", "maxBodyBytes"];

function unauthenticated(): Refusal {
  return new Refusal(401, "unauthenticated", "Valid credentials are required.", { "www-authenticate": "Bearer" });
}

function originOf(owner: string, text: string): string {
  const url = URL.parse(text);
  if (url?.host && !url.host.includes("*") && url.pathname.length <= 1) return `${url.protocol}//${url.host}`;
  throw definitionError(`${owner}: "${text}" in allowedOrigins is not an origin such as "https://app.example.com".`);
}

/** What stands between the network and a fetch handler: where a request may come from, who sent it, and its size. */
export class Gate {
  readonly #options: GateOptions;
  readonly #origins: readonly string[];
  readonly #logger: Logger;

  constructor(owner: string, options: GateOptions, logger: Logger) {
    if (options.authenticate !== "none" && typeof options.authenticate !== "function") {
      throw definitionError(
        `${owner} needs authenticate: a function from the request to a CallContext, or "none" for development.`,
      );
    }
    checkOptionTypes(owner, options);
    checkOptions(owner, { maxBodyBytes: options.maxBodyBytes }, { maxBodyBytes: option.integer(1) });
    const wrongHost = options.allowedHosts?.find((host) => hostnameOf(host) === undefined);
    if (wrongHost !== undefined) {
      throw definitionError(`${owner}: "${wrongHost}" in allowedHosts is not a name such as "api.example.com".`);
    }
    this.#options = options;
    this.#origins = (options.allowedOrigins ?? []).map((origin) => originOf(owner, origin));
    this.#logger = logger;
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
  async asCaller(request: Request, serve: (context: CallContext) => Promise<Response>): Promise<Response> {
    const caller: unknown = await this.#authenticate(request);
    if (isPlainObject(caller)) {
      // An object such as `{ error }` must not pass for an anonymous caller.
      checkContextKeys("The result of authenticate", caller);
      // Nor must `{ actor: session?.userId }` when there is no session.
      if ("actor" in caller && !caller.actor) throw unauthenticated();
      return serve(Object.freeze({ ...caller }));
    }
    if (!caller) throw unauthenticated();
    // By shape, because Node adapters replace the global class.
    if (typeof caller === "object" && "status" in caller && "headers" in caller) return caller as Response;
    throw definitionError("authenticate must return a plain object such as { actor }, a Response, or undefined.");
  }

  /** Lets pages of the allowed origins read the response, and answers their preflights. */
  async withCors(request: Request, respond: () => Promise<Response>): Promise<Response> {
    const origin = request.headers.get("origin");
    if (origin === null || !this.#origins.includes(origin)) return respond();
    const preflight = request.method === "OPTIONS";
    const inner = preflight ? new Response(null, { status: 204 }) : await respond();
    // The headers of a user's own response may be immutable.
    const headers = new Headers(inner.headers);
    headers.set("access-control-allow-origin", origin);
    headers.set("access-control-allow-credentials", "true");
    headers.set("access-control-expose-headers", "retry-after, www-authenticate");
    headers.append("vary", "origin");
    if (preflight)
      headers.set("access-control-allow-headers", request.headers.get("access-control-request-headers") ?? "");
    return new Response(inner.body, { status: inner.status, headers });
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
