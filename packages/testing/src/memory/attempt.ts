import { BusinessError, InfrastructureError } from "@vicander/core";
import { decodeEvent, describeError, type HandlerDefinition, type Transaction } from "@vicander/core/internal";
import { type Host, outcomeOf, summarise, untilAborted } from "@vicander/core/runtime";
import type { Backlog, Pending } from "./backlog.js";

const DEFAULT_TIMEOUT_MS = 30_000;
const DEFAULT_MAX_RETRIES = 10;
/** The outbox's schedule, without its jitter. */
const defaultBackoffMs = (retry: number) => Math.min(1000 * 2 ** (retry - 1), 300_000);

export interface Subscriber {
  readonly host: Host<undefined>;
  readonly handler: HandlerDefinition;
  readonly backlog: Backlog;
}

async function handle({ host, handler }: Subscriber, { event: stored, failures }: Pending, released: AbortSignal) {
  const { name, timeoutMs = DEFAULT_TIMEOUT_MS } = handler;
  const timeout = new AbortController();
  const timer = setTimeout(() => {
    const message = `The handler "${name}" did not finish within ${timeoutMs} ms. Make it quicker, or raise its timeoutMs.`;
    timeout.abort(new InfrastructureError("delivery_timeout", message));
  }, timeoutMs);
  const signal = AbortSignal.any([timeout.signal, released]);
  const deliver = async (transaction?: Transaction<undefined>) => {
    const due = handler.on
      .filter(({ type }) => type === stored.type)
      .map((type) => ({ event: decodeEvent(type, stored), stored }));
    await host.deliver(handler, due, { transaction, attempt: failures + 1, signal });
  };
  try {
    await (handler.transaction === false
      ? untilAborted(deliver(), signal)
      : host.transactor.begin({ signal }, deliver));
  } finally {
    clearTimeout(timer);
  }
}

function recordFailure({ host, handler }: Subscriber, pending: Pending, error: unknown): void {
  const { maxRetries = DEFAULT_MAX_RETRIES, backoffMs = defaultBackoffMs } = handler;
  const attempts = ++pending.failures;
  pending.dueAt = Number.POSITIVE_INFINITY;
  const hopeless = error instanceof InfrastructureError && error.code === "undecodable_event";
  if (attempts <= maxRetries && !hopeless) {
    pending.dueAt = Date.now() + waitBefore(attempts, backoffMs);
    return;
  }
  const event = summarise(pending.event);
  host.telemetry.emit("deadLetter", { handler: handler.name, event, attempts, lastError: describeError(error) });
}

/** A broken `backoffMs` must not lose the event. */
function waitBefore(retry: number, backoffMs: (retry: number) => number): number {
  try {
    const wait = backoffMs(retry);
    return Number.isFinite(wait) ? wait : defaultBackoffMs(retry);
  } catch {
    return defaultBackoffMs(retry);
  }
}

/** One attempt at one event, which never rejects. One that `released` cuts short is not counted. */
export async function attempt(subscriber: Subscriber, pending: Pending, released: AbortSignal): Promise<void> {
  const { host, handler, backlog } = subscriber;
  const started = performance.now();
  const delayMs = Math.max(0, Date.now() - pending.committedAt);
  const failure = await handle(subscriber, pending, released).then(
    () => undefined,
    (error: unknown) => ({ error }),
  );
  if (failure && released.aborted) return;
  host.telemetry.emit("delivery", {
    handler: handler.name,
    mode: "retryable",
    events: [summarise(pending.event)],
    outcome: failure ? outcomeOf(failure.error) : "ok",
    attempt: pending.failures + 1,
    durationMs: performance.now() - started,
    delayMs,
    ...failure,
  });
  if (!failure || failure.error instanceof BusinessError) backlog.settle(pending);
  else recordFailure(subscriber, pending, failure.error);
}
