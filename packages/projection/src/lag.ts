import { type HandlerStatus, InfrastructureError } from "@vicander/core";
import { checkOptions, type DeliveryEngine, type Host, option, type Session } from "@vicander/core/internal";

/** How far a projection is behind its events. */
export interface Lag {
  /** Events not yet applied, held ones included. */
  readonly pending: number;
  /** The age of the oldest of them, or `null` if there is none. */
  readonly oldestPendingAgeMs: number | null;
  /** Aggregates whose events wait behind one that fails. */
  readonly heldAggregates: number;
  readonly deadLetters: number;
}

export interface WaitOptions {
  /** Default: 5000. */
  readonly timeoutMs?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Waits only for the events of these aggregates, so that another one's dead letter does not hold it up. */
  readonly aggregateIds?: readonly string[] | undefined;
}

export function deliveryOf(host: Host, name: string): DeliveryEngine {
  if (host.delivery) return host.delivery;
  throw new InfrastructureError(
    "invalid_definition",
    `The projection "${name}" follows an outbox, and the store has none. Pass outbox: createOutbox({ db }) to postgresStore().`,
  );
}

export function lagIn(statuses: readonly HandlerStatus[], name: string): Lag {
  const status = statuses.find((handler) => handler.name === name);
  if (!status) {
    throw new InfrastructureError(
      "unknown_projection",
      `The projection "${name}" is not registered, so nothing fills it. List it under handlers, and start the app.`,
    );
  }
  const { pending, oldestPendingAgeMs, heldAggregates, deadLetters } = status;
  return { pending, oldestPendingAgeMs, heldAggregates, deadLetters };
}

/** `session` is the transaction that the caller holds, if any: a second connection might never come. */
export async function lagOf(host: Host, name: string, session: Session | undefined): Promise<Lag> {
  const delivery = deliveryOf(host, name);
  if (!session) await delivery.prepare();
  return lagIn(await delivery.status(session), name);
}

export async function waitUntilCaughtUp(host: Host, name: string, options: WaitOptions): Promise<void> {
  const owner = `Waiting for the projection "${name}"`;
  const isIdList = (ids: unknown) => Array.isArray(ids) && ids.every((id) => typeof id === "string");
  checkOptions(owner, options, {
    timeoutMs: option.integer(1),
    signal: option.any,
    aggregateIds: option.where(isIdList, "an array of ids"),
  });
  host.refuseReentry(
    owner,
    "It cannot work there: the transaction's own events are not yet committed, and its snapshot may not move. Wait after it ends, or set transaction: false.",
  );
  const { timeoutMs = 5000, signal, aggregateIds } = options;
  signal?.throwIfAborted();
  const delivery = deliveryOf(host, name);
  const waiting = new AbortController();
  const giveUp = () => waiting.abort();
  // The deadline holds even while the database does not answer.
  const gaveUp = new Promise<false>((resolve) => waiting.signal.addEventListener("abort", () => resolve(false)));
  const timer = setTimeout(giveUp, timeoutMs);
  signal?.addEventListener("abort", giveUp);
  const caughtUp = async () => {
    // Without a subscription nothing is pending, which would pass for having caught up.
    if (host.handlers.retryable.some((handler) => handler.name === name)) await delivery.prepare();
    else await lagOf(host, name, undefined);
    return delivery.caughtUp(name, waiting.signal, aggregateIds);
  };
  try {
    if (await Promise.race([gaveUp, caughtUp()])) return;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
  signal?.throwIfAborted();
  throw new InfrastructureError(
    "projection_behind",
    `The projection "${name}" did not catch up within ${timeoutMs} ms. Check that a node is delivering, and look for failing events with \`vic projection list\`.`,
    { details: { projection: name, timeoutMs } },
  );
}
