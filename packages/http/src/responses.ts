import { STATUS_CODES } from "node:http";
import { Refusal } from "@vicander/serving";

const HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

export function jsonResponse(json: unknown): Response {
  return new Response(JSON.stringify(json), { headers: { ...HEADERS, "content-type": "application/json" } });
}

export function eventStreamResponse(stream: ReadableStream<Uint8Array>): Response {
  // Compressing middleware and nginx would each hold results back until a buffer is full.
  const unbuffered = { "cache-control": "no-store, no-transform", "x-accel-buffering": "no" };
  return new Response(stream, { headers: { ...HEADERS, ...unbuffered, "content-type": "text/event-stream" } });
}

/** Anything thrown, as an RFC 9457 problem document. The caller logs those of status 500 and above. */
export function problemOf(error: unknown): object {
  const { status, shown } = Refusal.of(error);
  const { message, ...extensions } = shown;
  return { type: "about:blank", title: STATUS_CODES[status], status, detail: message, ...extensions };
}

export function problemResponse(error: unknown): Response {
  const { status, headers } = Refusal.of(error);
  const retry = status === 503 && { "retry-after": "1" };
  return new Response(JSON.stringify(problemOf(error)), {
    status,
    headers: { ...HEADERS, "content-type": "application/problem+json", ...retry, ...headers },
  });
}
