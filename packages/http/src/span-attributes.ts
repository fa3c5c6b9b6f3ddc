// What OpenTelemetry's conventions for HTTP ask of a server span. The query string is left out: it holds input.

const METHODS = new Set(["CONNECT", "DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT", "TRACE"]);

type Attributes = Record<string, string | number | undefined>;

/** Only a known route and a standard method name a span: anything else is the caller's text. */
export function spanOf(
  { method, headers }: Request,
  url: URL,
  route: string | undefined,
): { name: string; attributes: Attributes } {
  const isStandard = METHODS.has(method);
  const scheme = url.protocol.slice(0, -1);
  const attributes = {
    "http.request.method": isStandard ? method : "_OTHER",
    "http.request.method_original": isStandard ? undefined : method,
    "http.route": route,
    // A route has no parameters, so any other path is the caller's text too.
    "url.path": route ?? "/REDACTED",
    "url.scheme": scheme,
    "server.address": url.hostname.replace(/^\[|\]$/g, ""),
    "server.port": Number(url.port) || (scheme === "https" ? 443 : 80),
    "user_agent.original": headers.get("user-agent") ?? undefined,
  };
  return { name: [isStandard ? method : "HTTP", route].filter(Boolean).join(" "), attributes };
}

/** A refusal is the client's failure, and not the server's. */
export function outcomeOf(status: number, code: string | undefined): Attributes {
  return { "http.response.status_code": status, "error.type": status >= 500 ? (code ?? String(status)) : undefined };
}
