import { InfrastructureError } from "@vicander/core";
import { option } from "@vicander/core/internal";

/** A transport's options of these names. */
export interface CallLimits {
  readonly timeoutMs?: number | undefined;
  readonly maxWaitMs?: number | undefined;
  readonly maxWaiting?: number | undefined;
}

export interface CallingApp {
  run(useCase: never, input: never, options: object): Promise<unknown>;
}

interface Callable {
  readonly kind: "command" | "query";
  readonly "~definition": { readonly transaction: boolean };
}

interface CallOptions {
  readonly signal: AbortSignal;
  readonly idempotencyKey?: string | undefined;
  readonly "~admit"?: (input: never) => Promise<void>;
  readonly [option: string]: unknown;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A COMMIT or a lone statement does not stop for a signal. It has this much longer before its connection is dropped. */
const GRACE_MS = 1000;

export const LIMIT_RULES: Record<keyof CallLimits, typeof option.any> = {
  timeoutMs: option.integer(1, LONGEST_TIMER_MS),
  maxWaitMs: option.integer(1, LONGEST_TIMER_MS),
  maxWaiting: option.integer(0),
};

/** Runs a use case for a caller outside the process, who is better served by a refusal than by a long wait. */
export async function runBounded(
  app: CallingApp,
  use: Callable,
  input: unknown,
  options: CallOptions,
  { timeoutMs = 120_000, maxWaitMs = 10_000, maxWaiting = 1000 }: CallLimits,
): Promise<unknown> {
  const { signal, "~admit": admit } = options;
  const { transaction } = use["~definition"];
  const controller = new AbortController();
  const forward = () => controller.abort(signal.reason);
  if (signal.aborted) forward();
  signal.addEventListener("abort", forward);
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      // Without a transaction, nothing undoes what a command has done so far.
      const details = use.kind === "command" && !transaction ? { commitUnknown: true } : {};
      const error = new InfrastructureError("call_timeout", `The call took over ${timeoutMs} ms.`, { details });
      reject(error);
      controller.abort(error);
    }, timeoutMs);
  });
  overdue.catch(() => {});
  try {
    // Listing the use case has checked its needs, and its own fields read the input.
    const running = app.run(use as never, input as never, {
      ...options,
      ...(admit && { "~admit": (read: never) => Promise.race([admit(read), overdue]) }),
      "~limits": { until: performance.now() + timeoutMs + GRACE_MS, waitMs: maxWaitMs, maxWaiting },
      signal: controller.signal,
    });
    // A transaction ends by itself when time is up, and alone knows whether it had committed.
    return await (transaction ? running : Promise.race([running, overdue]));
  } catch (error) {
    if (!(error instanceof InfrastructureError && error.details.commitUnknown && options.idempotencyKey)) throw error;
    throw new InfrastructureError(error.code, error.message, {
      details: { ...error.details, keyed: true },
      cause: error,
    });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", forward);
  }
}
