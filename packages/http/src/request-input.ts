import type { Fields } from "@vicander/core";
import { isPlainObject } from "@vicander/core/internal";
import { Endpoint, type Gate, Refusal } from "@vicander/serving";
import { readQueryString } from "./query-string.js";

/** The input that a POST carries. An empty body is no input. */
export async function readPostedInput(gate: Gate, request: Request, fields: Fields, url: URL): Promise<object> {
  // Any other parameter may be meant for a proxy or for `authenticate`.
  const parameters = new Set(Array.from(url.searchParams.keys(), Endpoint.nameOf));
  const misplaced = Object.keys(fields).find((name) => parameters.has(Endpoint.nameOf(name)));
  if (misplaced !== undefined) {
    throw new Refusal(400, "malformed_request", `A POST takes ${misplaced} in its JSON body, not in the query string.`);
  }
  const body = await gate.readBody(request);
  if (body === undefined) return {};
  if (isPlainObject(body)) return body;
  throw new Refusal(400, "malformed_request", "The body must be a JSON object.");
}

/** The input that a GET carries. To ignore its body would be to answer another question, such as one with no filter. */
export function readUrlInput({ headers }: Request, fields: Fields, url: URL): object {
  if (Number(headers.get("content-length")) > 0 || headers.has("transfer-encoding")) {
    throw new Refusal(400, "malformed_request", "A GET takes its input in the query string. Send a JSON body by POST.");
  }
  return readQueryString(fields, url);
}

/** The header's standard puts the key in quotes, and most clients do not. Both name the same key. */
export function idempotencyKeyOf({ headers }: Request): string | undefined {
  return headers.get("idempotency-key")?.replace(/^"(.*)"$/, "$1");
}
