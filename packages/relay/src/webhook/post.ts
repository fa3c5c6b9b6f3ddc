import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { checkLiteral, lookUpPublic } from "./public-addresses.js";

export interface Answer {
  readonly status: number;
  readonly retryAfter: string | undefined;
}

/** Reading a short answer to its end lets its connection be used again. A longer or slower one is cut off. */
const ANSWER = { bytes: 64 * 1024, ms: 1000 };
/** Below the five seconds after which many servers close an idle connection. */
const IDLE_MS = 4000;

/** Guarded requests have their own, or one could be given a connection that was opened with no check. */
const agents = new Map<string, http.Agent>();

function discard(response: http.IncomingMessage): void {
  const timer = setTimeout(() => response.destroy(), ANSWER.ms).unref();
  let size = 0;
  response.on("error", () => {}).on("close", () => clearTimeout(timer));
  response.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > ANSWER.bytes) response.destroy();
  });
}

/** It follows no redirect. Unlike `fetch`, Node's own client lets the addresses of a name be checked. */
export async function post(
  url: URL,
  body: string,
  { headers, signal, publicOnly }: { headers: Record<string, string>; signal: AbortSignal; publicOnly: boolean },
): Promise<Answer> {
  if (publicOnly) checkLiteral(url);
  const client = url.protocol === "https:" ? https : http;
  const kind = `${url.protocol}${publicOnly}`;
  const agent =
    agents.get(kind) ??
    new client.Agent({ keepAlive: true, timeout: IDLE_MS, ...(publicOnly && { lookup: lookUpPublic }) });
  agents.set(kind, agent);
  const request = client.request(url, { method: "POST", headers, signal, agent });
  // An error after the answer has begun changes nothing.
  request.on("error", () => {}).end(body);
  const [response] = await once(request, "response", { signal });
  discard(response);
  return { status: response.statusCode, retryAfter: response.headers["retry-after"] };
}
