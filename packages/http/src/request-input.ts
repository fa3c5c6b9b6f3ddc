import type { Fields } from "@vicander/core";
import { isPlainObject } from "@vicander/core/internal";
import { type Gate, Refusal } from "@vicander/core/serving";

/** The input that a POST carries. An empty body is no input. */
export async function readPostedInput(gate: Gate, request: Request, fields: Fields, url: URL): Promise<object> {
  const misplaced = Object.keys(fields).find((name) => url.searchParams.has(name));
  if (misplaced !== undefined) {
    throw new Refusal(400, "malformed_request", `A POST takes ${misplaced} in its JSON body, not in the query string.`);
  }
  const body = await gate.readBody(request);
  if (body === undefined) return {};
  if (isPlainObject(body)) return body;
  throw new Refusal(400, "malformed_request", "The body must be a JSON object.");
}

/** The header's standard puts the key in quotes, and most clients do not. Both name the same key. */
export function idempotencyKeyOf({ headers }: Request): string | undefined {
  return headers.get("idempotency-key")?.replace(/^"(.*)"$/, "$1");
}
