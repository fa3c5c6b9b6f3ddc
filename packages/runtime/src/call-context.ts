import { BusinessError, type CallContext } from "@vicander/core";
import { checkOptions, clip, definitionError, option } from "@vicander/core/internal";

type GivenContext = { readonly [K in keyof CallContext]?: CallContext[K] | undefined };

const CONTEXT_KEYS = ["actor", "tenant", "correlationId", "causationId"] as const;
const CONTEXT_OPTIONS = { ...Object.fromEntries(CONTEXT_KEYS.map((key) => [key, option.any])), claims: option.any };
// With a command's name, these must fit in one entry of a PostgreSQL index: about 2,700 bytes.
const MAX_CONTEXT_BYTES = 512;
const MAX_KEY_BYTES = 255;

/** These values usually come straight from a request's headers, so a bad one is the caller's error. */
function checkCallText(code: string, what: string, value: unknown, maxBytes: number): string {
  if (
    typeof value === "string" &&
    Buffer.byteLength(value) <= maxBytes &&
    value.trim() !== "" &&
    clip(value, maxBytes) === value
  )
    return value;
  throw new BusinessError(
    code,
    `${what} must be text of at most ${maxBytes} bytes that is not blank, with no NUL and no half of a surrogate pair`,
  );
}

/** A checked copy, without the members that are undefined. The call's idempotency key is held to the same rules. */
export function readContext(given: GivenContext | undefined, idempotencyKey?: string): CallContext {
  if (idempotencyKey !== undefined)
    checkCallText("invalid_idempotency_key", "The idempotency key", idempotencyKey, MAX_KEY_BYTES);
  const context: { -readonly [K in keyof CallContext]: CallContext[K] } = {};
  if (!given) return context;
  checkOptions("A call's context", given, CONTEXT_OPTIONS);
  for (const key of CONTEXT_KEYS) {
    if (given[key] !== undefined)
      context[key] = checkCallText("invalid_context", `context.${key}`, given[key], MAX_CONTEXT_BYTES);
  }
  const { claims } = given;
  if (claims === undefined) return context;
  if (typeof claims !== "object" || claims === null || Array.isArray(claims))
    throw definitionError('context.claims must be an object, such as { role: "admin" }, or left out.');
  return { ...context, claims };
}
