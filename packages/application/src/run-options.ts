import { randomUUID } from "node:crypto";
import { BusinessError, type CallContext } from "@vicander/core";
import { checkOptions, definitionError, isStorableText, type ReadOptions } from "@vicander/core/internal";
import type { Call } from "@vicander/core/runtime";

export interface RunOptions {
  /** Stored with every event the call causes. Without a `correlationId`, it is given one. */
  context?: { readonly [K in keyof CallContext]?: string | undefined } | undefined;
  /** A command runs once per key, tenant and actor; later calls get the first result. A query ignores it. */
  idempotencyKey?: string | undefined;
  /** Aborting rolls the transaction back, and the call rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** For transports, whose input is JSON. */
  "~read"?: ReadOptions;
  /** For transports: it sees the input once read, before any transaction, and rejects to refuse the call. */
  "~admit"?: (input: Readonly<Record<string, unknown>>) => Promise<void>;
}

const OPTIONS = ["context", "idempotencyKey", "signal", "~read", "~admit"];
const CONTEXT_KEYS = ["actor", "tenant", "correlationId", "causationId"] as const;
// With a command's name, these must fit in one entry of a PostgreSQL index: about 2,700 bytes.
const MAX_CONTEXT_BYTES = 512;
const MAX_KEY_BYTES = 255;

/** These values usually come straight from a request's headers, so a bad one is the caller's error. */
function checkText(code: string, what: string, value: unknown, maxBytes: number): string {
  if (typeof value === "string" && Buffer.byteLength(value) <= maxBytes && value.trim() !== "" && isStorableText(value))
    return value;
  throw new BusinessError(
    code,
    `${what} must be text of at most ${maxBytes} bytes that is not blank, with no NUL and no half of a surrogate pair`,
  );
}

export function callOf(options: RunOptions): Call {
  checkOptions("A call", options, OPTIONS);
  const { context: given, idempotencyKey, signal } = options;
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    throw definitionError("A call's signal must be an AbortSignal, such as controller.signal.");
  }
  if (idempotencyKey !== undefined)
    checkText("invalid_idempotency_key", "The idempotency key", idempotencyKey, MAX_KEY_BYTES);
  const context: { -readonly [K in keyof CallContext]: string } = {};
  if (given) {
    checkOptions("A call's context", given, CONTEXT_KEYS);
    for (const key of CONTEXT_KEYS) {
      if (given[key] !== undefined)
        context[key] = checkText("invalid_context", `context.${key}`, given[key], MAX_CONTEXT_BYTES);
    }
  }
  context.correlationId ??= randomUUID();
  return { context: Object.freeze(context), signal, lineage: [] };
}
