import { randomUUID } from "node:crypto";
import type { CallContext } from "@vicander/core";
import { type Call, checkOptions, option } from "@vicander/core/internal";
import { readContext } from "@vicander/runtime";

export interface RunOptions {
  /** Stored, but for its `claims`, with every event the call causes. Without a `correlationId`, it is given one. */
  context?: { readonly [K in keyof CallContext]?: CallContext[K] | undefined } | undefined;
  /** A command runs once per key, tenant and actor; later calls get the first result. A query ignores it. */
  idempotencyKey?: string | undefined;
  /** Aborting rolls the transaction back, and the call rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** For transports, whose input is JSON. */
  "~read"?: { readonly mode: "json"; readonly coerce: boolean };
  /** For transports: it sees the input once read, before any transaction, and rejects to refuse the call. */
  "~admit"?: (input: Readonly<Record<string, unknown>>) => Promise<void>;
  /** For transports, whose callers wait a bounded time. */
  "~limits"?: Call["limits"];
}

const OPTIONS = {
  context: option.any,
  idempotencyKey: option.any,
  signal: option.where(
    (signal) => typeof Object(signal).throwIfAborted === "function",
    "an AbortSignal, such as controller.signal",
  ),
  "~read": option.any,
  "~admit": option.any,
  "~limits": option.any,
};

export function callOf(options: RunOptions): Call {
  checkOptions("A call", options, OPTIONS);
  const { context: given, idempotencyKey, signal } = options;
  const context = readContext(given, idempotencyKey);
  return {
    context: Object.freeze({ ...context, correlationId: context.correlationId ?? randomUUID() }),
    signal,
    lineage: [],
    limits: options["~limits"],
  };
}
