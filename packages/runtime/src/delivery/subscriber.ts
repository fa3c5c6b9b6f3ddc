import { type AnyEventType, InfrastructureError, type RetryableOptions } from "@vicander/core";
import {
  asResult,
  type HandlerDefinition,
  type Host,
  SealedEvent,
  type StoredEvent,
  type Transaction,
} from "@vicander/core/internal";
import { callCausedBy } from "../call.js";
import { deliverySpan } from "../delivery-span.js";
import { summarise } from "../reporting.js";
import { Attempt } from "./attempt.js";
import { defaultBackoffMs, type Ending, EXCUSED, endingAfter, HANDLED } from "./policy.js";

const MAX_BACKOFF_MS = 365 * 86_400_000;
/** An event that loses its connection more often than this, while claims keep working, is itself the cause. */
const OUTAGES_FORGIVEN = 3;
const MAX_OUTAGES_REMEMBERED = 10_000;

type Defaults = { readonly [K in "maxRetries" | "backoffMs" | "timeoutMs"]?: RetryableOptions[K] | undefined };

/** A `retryable` handler as any store's worker sees it: how to run it, what each failure means, and who is told. */
export class Subscriber {
  readonly types: ReadonlyMap<string, AnyEventType>;
  readonly timeoutMs: number;
  readonly maxRetries: number;
  readonly #backoffMs: Defaults["backoffMs"];
  readonly #attempts = new Set<Attempt>();
  readonly #outages = new Map<string, number>();

  constructor(
    readonly host: Host,
    readonly definition: HandlerDefinition,
    defaults: Defaults = {},
  ) {
    this.types = new Map(definition.on.map((type) => [type.type, type]));
    this.timeoutMs = definition.timeoutMs ?? defaults.timeoutMs ?? 30_000;
    this.maxRetries = definition.maxRetries ?? defaults.maxRetries ?? 10;
    this.#backoffMs = definition.backoffMs ?? defaults.backoffMs;
  }

  /** The caller ends it. */
  attempt(): Attempt {
    return new Attempt(this.#attempts);
  }

  cancelAttempts(): void {
    for (const attempt of this.#attempts) attempt.cancel();
  }

  /**
   * Runs the handler over events, in order, and rejects at the first that fails. It leaves the rest once `mayGoOn` says
   * no, or half the time is up, and resolves with how many it handled. The caller owns the transaction.
   */
  async handle(
    attempt: Attempt,
    events: readonly StoredEvent[],
    {
      number,
      transaction,
      mayGoOn,
    }: { number: number; transaction?: Transaction | undefined; mayGoOn?: () => boolean },
  ): Promise<number> {
    const { host, definition } = this;
    const { signal } = attempt;
    attempt.start(definition.name, this.timeoutMs);
    const due = events.map((stored, index) => {
      attempt.current = index;
      // A store gives out only the types that this handler knows.
      return { stored, event: SealedEvent.fromStored(this.types.get(stored.type) as AnyEventType, stored) };
    });
    attempt.current = undefined;
    if (definition.handleBatch) {
      const decoded = due.map(({ event }) => event);
      const causes = events.map(({ traceParent }) => traceParent);
      await deliverySpan(host.telemetry, definition.name, decoded, causes, () =>
        host.enter(transaction, { context: {}, signal, lineage: [] }, async (scope) =>
          definition.handleBatch?.(decoded, scope),
        ),
      );
      return events.length;
    }
    for (const [index, { event, stored }] of due.entries()) {
      signal.throwIfAborted();
      if (index > 0 && (mayGoOn?.() === false || attempt.elapsedMs > this.timeoutMs / 2)) return index;
      attempt.current = index;
      await deliverySpan(host.telemetry, definition.name, [event], [stored.traceParent], () =>
        host.enter(transaction, callCausedBy(event, stored.lineage, signal), async (scope) =>
          asResult(await definition.handle(event, scope, number)).unwrap(),
        ),
      );
      attempt.current = undefined;
    }
    return events.length;
  }

  /** What becomes of an event whose attempt of this number threw. A stop and an outage spend no attempt. */
  endingOf({ id }: StoredEvent, thrown: unknown, attempt: Attempt, number: number): Ending {
    if (attempt.cancelled) return EXCUSED;
    if (thrown instanceof InfrastructureError && thrown.code === "database_unavailable") {
      if (this.#outages.size >= MAX_OUTAGES_REMEMBERED) this.#outages.clear();
      const outages = (this.#outages.get(id) ?? 0) + 1;
      this.#outages.set(id, outages);
      if (outages <= OUTAGES_FORGIVEN) return EXCUSED;
    }
    return endingAfter(thrown, number, this);
  }

  /** Called once the ending is stored. */
  report(
    events: readonly StoredEvent[],
    {
      attempt,
      durationMs,
      ending = HANDLED,
      error,
    }: { attempt: number; durationMs: number; ending?: Ending; error?: unknown },
  ): void {
    const [first] = events;
    if (!first || !ending.spent) return;
    const { telemetry } = this.host;
    const handler = this.definition.name;
    const outcome = ending.state === "handled" ? "ok" : ending.state === "rejected" ? "rejected" : "failed";
    telemetry.emit("delivery", {
      handler,
      mode: "retryable",
      events: events.map(summarise),
      outcome,
      attempt,
      durationMs,
      delayMs: Date.now() - Date.parse(first.occurredAt),
      ...(outcome !== "ok" && { error }),
    });
    if (ending.state !== "dead") return;
    telemetry.emit("deadLetter", {
      handler,
      event: summarise(first),
      attempts: attempt,
      lastError: ending.error ?? "",
    });
  }

  /** A broken `backoffMs` must not lose the event. */
  backoffMs(retry: number): number {
    if (!this.#backoffMs) return defaultBackoffMs(retry);
    try {
      const waitMs = this.#backoffMs(retry);
      if (typeof waitMs === "number" && waitMs >= 0) return Math.min(waitMs, MAX_BACKOFF_MS);
      throw new RangeError(`It returned ${String(waitMs)}, not a number of milliseconds.`);
    } catch (err) {
      const fields = { handler: this.definition.name, err };
      this.host.telemetry.logger.warn(fields, "backoffMs failed, so the default applies");
      return defaultBackoffMs(retry);
    }
  }
}
