import { STATUS_CODES } from "node:http";
import { publicError, Refusal } from "./public-error.js";

/** Anything thrown, as an RFC 9457 problem document. The caller logs those of status 500 and above. */
export function problemResponse(error: unknown): Response {
  const { status, message, ...extensions } = publicError(error);
  const problem = { type: "about:blank", title: STATUS_CODES[status], status, detail: message, ...extensions };
  return new Response(JSON.stringify(problem), {
    status,
    headers: {
      "content-type": "application/problem+json",
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      ...(status === 503 && { "retry-after": "1" }),
      ...(error instanceof Refusal && error.headers),
    },
  });
}
