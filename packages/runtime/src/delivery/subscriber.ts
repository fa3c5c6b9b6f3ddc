import type { AnyEventType, Outcome, RetryableOptions } from "@vicander/core";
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
import { decide, type Ending, EXCUSED, HANDLED, NO_PARDONS, type Pardons } from "./policy.js";

const MAX_BACKOFF_MS = 365 * 86_400_000;
const MAX_PARDONS_REMEMBERED = 10_000;

/** For the connections that a handler takes by itself, when it is given no transaction. */
const limits = { share: "deliveries" } as const;

type Defaults = { readonly [K in "maxRetries" | "backoffMs" | "timeoutMs"]?: RetryableOptions[K] | undefined };

/** A `retryable` handler as any store's worker sees it: how to run it, what each failure means, and who is told. */
export class Subscriber {
  readonly timeoutMs: number;
  readonly maxRetries: number;
  readonly retryOn: readonly string[];
  readonly retryOnConflict: number;
  readonly #types: ReadonlyMap<string, AnyEventType>;
  readonly #backoffMs: Defaults["backoffMs"];
  readonly #attempts = new Set<Attempt>();
  readonly #pardons = new Map<string, Pardons>();
  readonly #jitter: boolean;

  constructor(
    readonly host: Host,
    readonly definition: HandlerDefinition,
    defaults: Defaults & { jitter?: boolean } = {},
  ) {
    this.#types = new Map(definition.on.map((type) => [type.type, type]));
    this.timeoutMs = definition.timeoutMs ?? defaults.timeoutMs ?? 30_000;
    this.maxRetries = definition.maxRetries ?? defaults.maxRetries ?? 10;
    this.retryOn = definition.retryOn ?? [];
    this.retryOnConflict = definition.retryOnConflict ?? 0;
    this.#jitter = defaults.jitter ?? false;
    this.#backoffMs = definition.backoffMs ?? defaults.backoffMs;
  }

  /** Whether this code can give the handler such an event. */
  knows(type: string, version = 1): boolean {
    return this.definition.everyType ?? version <= (this.#types.get(type)?.version ?? 0);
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
      // A store gives out only the types that this handler knows, so with none it is one of every type.
      const type = this.#types.get(stored.type);
      return { stored, event: type ? SealedEvent.fromStored(type, stored) : SealedEvent.jsonOf(stored) };
    });
    attempt.current = undefined;
    if (definition.handleBatch) {
      const decoded = due.map(({ event }) => event);
      const causes = events.map(({ traceParent }) => traceParent);
      await deliverySpan(host.telemetry, definition.name, decoded, causes, () =>
        host.enter(transaction, { context: {}, signal, lineage: [], limits }, async (scope) =>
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
        host.enter(transaction, { ...callCausedBy(event, stored.lineage, signal), limits }, async (scope) =>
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
    const { ending, pardons } = decide(thrown, number, this.#pardons.get(id) ?? NO_PARDONS, this);
    if (this.#pardons.size >= MAX_PARDONS_REMEMBERED) this.#pardons.clear();
    // Outages stay counted, so that an event which always cuts its connection soon runs out of attempts.
    this.#pardons.set(id, pardons ?? { outages: this.#pardons.get(id)?.outages ?? 0, conflicts: 0 });
    return ending;
  }

  /** Called once the ending is stored. It gives the outcome, if the attempt counts. */
  report(
    events: readonly StoredEvent[],
    {
      attempt,
      durationMs,
      ending = HANDLED,
      error,
    }: { attempt: number; durationMs: number; ending?: Ending; error?: unknown },
  ): Outcome | undefined {
    const [first] = events;
    if (!first || !ending.spent) return undefined;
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
      delayMs: this.host.clock.now() - Date.parse(first.occurredAt),
      ...(outcome !== "ok" && { error }),
    });
    if (ending.state !== "dead") return outcome;
    telemetry.emit("deadLetter", {
      handler,
      event: summarise(first),
      attempts: attempt,
      lastError: ending.error ?? "",
    });
    return outcome;
  }

  /** A broken `backoffMs` must not lose the event. */
  backoffMs(retry: number): number {
    if (!this.#backoffMs) return this.#defaultBackoffMs(retry);
    try {
      const waitMs = this.#backoffMs(retry);
      if (typeof waitMs === "number" && waitMs >= 0) return Math.min(waitMs, MAX_BACKOFF_MS);
      throw new RangeError(`It returned ${String(waitMs)}, not a number of milliseconds.`);
    } catch (err) {
      const fields = { handler: this.definition.name, err };
      this.host.telemetry.logger.warn(fields, "backoffMs failed, so the default applies");
      return this.#defaultBackoffMs(retry);
    }
  }

  /** 1 s doubling to 5 min. Jitter takes up to a quarter off, so that what failed together does not return together. */
  #defaultBackoffMs(retry: number): number {
    return Math.min(300_000, 1000 * 2 ** (retry - 1)) * (this.#jitter ? 1 - Math.random() / 4 : 1);
  }
}
