import { Refusal } from "./refusal.js";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

const hostOf = (request: Request): string => request.headers.get("host") ?? new URL(request.url).host;

/** The name in a `Host` header, in the form that URLs give it, or `undefined` if it is malformed. */
export function hostnameOf(host: string): string | undefined {
  return /[@/\\?#*]/.test(host) ? undefined : URL.parse(`http://${host}`)?.hostname.replace(/\.$/, "");
}

/**
 * Throws unless the request names loopback or one of `allowedHosts`, on any port. This stops DNS rebinding, in which
 * a web page points its own name at a server that only its visitor can reach.
 */
export function checkHost(request: Request, allowedHosts: readonly string[] = []): void {
  const name = hostnameOf(hostOf(request));
  if (name !== undefined && (LOOPBACK.test(name) || allowedHosts.some((host) => hostnameOf(host) === name))) return;
  throw new Refusal(403, "host_not_allowed", "This server does not answer to that Host. List it in allowedHosts.");
}

/**
 * Throws if a browser sent the request for a page of another origin than this one or `allowedOrigins`. A request with
 * neither `Sec-Fetch-Site` nor `Origin` does not come from a page, and passes.
 */
export function checkCrossSite(request: Request, allowedOrigins: readonly string[] = []): void {
  const origin = request.headers.get("origin");
  const site = request.headers.get("sec-fetch-site");
  if (origin !== null && allowedOrigins.includes(origin)) return;
  // The browser's own verdict comes first, since a proxy may have rewritten the Host.
  if (site === "same-origin" || site === "none") return;
  if (site === null && (origin === null || URL.parse(origin)?.host === hostOf(request).toLowerCase())) return;
  throw new Refusal(
    403,
    "cross_site_request",
    "Requests from pages of another origin are refused. List the origin in allowedOrigins.",
  );
}
