import { STATUS_CODES } from "node:http";
import { Refusal } from "@vicander/serving";

const HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

export function jsonResponse(json: unknown): Response {
  return new Response(JSON.stringify(json), { headers: { ...HEADERS, "content-type": "application/json" } });
}

/** Anything thrown, as an RFC 9457 problem document. The caller logs those of status 500 and above. */
export function problemResponse(error: unknown): Response {
  const { status, headers, shown } = Refusal.of(error);
  const { message, ...extensions } = shown;
  const problem = { type: "about:blank", title: STATUS_CODES[status], status, detail: message, ...extensions };
  const retry = status === 503 && { "retry-after": "1" };
  return new Response(JSON.stringify(problem), {
    status,
    headers: { ...HEADERS, "content-type": "application/problem+json", ...retry, ...headers },
  });
}
