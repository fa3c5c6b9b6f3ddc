import { type AnyEventType, BusinessError, InfrastructureError, type Outcome } from "@vicander/core";
import { describeError, type HandlerDefinition } from "@vicander/core/internal";
import { Subscriber as Shared } from "@vicander/runtime";
import type { RegisteredHandler } from "../registry/registration.js";
import type { PlacedEvent } from "../storage/event-row.js";
import type { Attempt } from "./attempt.js";
import { type Ending, Queue } from "./queue.js";
import type { WorkerContext } from "./worker-context.js";

const summarise = ({ id, type, aggregateType, aggregateId }: PlacedEvent) => ({ id, type, aggregateType, aggregateId });
const MAX_BACKOFF_MS = 365 * 86_400_000;
/** An event that loses its connection more often than this, while claims keep working, is itself the cause. */
const OUTAGES_FORGIVEN = 3;
const MAX_OUTAGES_REMEMBERED = 10_000;

/** 1 s doubling to 5 min, less up to a quarter, so that what failed together does not return together. */
function defaultBackoffMs(retry: number): number {
  return Math.min(300_000, 1000 * 2 ** (retry - 1)) * (1 - Math.random() / 4);
}

export const hasCode = (error: unknown, code: string): boolean =>
  error instanceof InfrastructureError && error.code === code;

/** One handler as a worker sees it: its settings, what each failure means for it, and how that is reported. */
export class Subscriber {
  readonly id: number;
  readonly definition: HandlerDefinition;
  readonly queue: Queue;
  readonly types: ReadonlyMap<string, AnyEventType>;
  readonly timeoutMs: number;
  readonly maxRetries: number;
  readonly #outages = new Map<number, number>();
  /** Failures since the last delivery that did not fail. */
  failureStreak = 0;

  constructor(
    readonly context: WorkerContext,
    registered: RegisteredHandler,
  ) {
    const { id, definition } = registered;
    this.id = id;
    this.definition = definition;
    this.types = new Map(definition.on.map((type) => [type.type, type]));
    this.timeoutMs = definition.timeoutMs ?? context.settings.timeoutMs;
    this.maxRetries = definition.maxRetries ?? context.settings.maxRetries;
    this.queue = new Queue(context.tables, registered, this.timeoutMs);
  }

  async handle(...given: Parameters<Shared["handle"]>): Promise<number> {
    return new Shared(this.context.host, this.definition, this.context.settings).handle(...given);
  }

  /** Whether the failure was the worker's stop or the database's absence, neither of which spends an attempt. */
  excuses({ position }: PlacedEvent, error: unknown, attempt: Attempt): boolean {
    if (attempt.cancelled) return true;
    if (!hasCode(error, "database_unavailable")) return false;
    if (this.#outages.size >= MAX_OUTAGES_REMEMBERED) this.#outages.clear();
    const outages = (this.#outages.get(position) ?? 0) + 1;
    this.#outages.set(position, outages);
    return outages <= OUTAGES_FORGIVEN;
  }

  /** What becomes of an event whose attempt of this number threw `thrown`. */
  endingFor({ position }: PlacedEvent, thrown: unknown, attempt: number): Ending {
    const error = describeError(thrown);
    if (thrown instanceof BusinessError) return { position, outcome: "rejected", error };
    if (attempt > this.maxRetries || hasCode(thrown, "undecodable_event")) return { position, outcome: "dead", error };
    return { position, outcome: "retry", error, waitMs: this.#backoffMs(attempt) };
  }

  report(events: readonly PlacedEvent[], attempt: number, durationMs: number, outcome: Outcome, error?: unknown): void {
    this.failureStreak = outcome === "failed" ? this.failureStreak + 1 : 0;
    this.context.activity.add(this.id, outcome, events.length);
    this.context.host.telemetry.emit("delivery", {
      handler: this.definition.name,
      mode: "retryable",
      events: events.map(summarise),
      outcome,
      attempt,
      durationMs,
      delayMs: Date.now() - Date.parse(events[0]?.occurredAt ?? ""),
      ...(outcome !== "ok" && { error }),
    });
  }

  /** Called once a failure has been stored. */
  reportFailure(event: PlacedEvent, ending: Ending, attempt: number, durationMs: number, error: unknown): void {
    this.report([event], attempt, durationMs, ending.outcome === "rejected" ? "rejected" : "failed", error);
    if (ending.outcome !== "dead") return;
    this.context.host.telemetry.emit("deadLetter", {
      handler: this.definition.name,
      event: summarise(event),
      attempts: attempt,
      lastError: ending.error ?? "",
    });
  }

  #backoffMs(retry: number): number {
    const custom = this.definition.backoffMs ?? this.context.settings.backoffMs;
    if (!custom) return defaultBackoffMs(retry);
    try {
      const waitMs = custom(retry);
      if (typeof waitMs === "number" && waitMs >= 0) return Math.min(waitMs, MAX_BACKOFF_MS);
      throw new RangeError(`It returned ${String(waitMs)}, not a number of milliseconds.`);
    } catch (err) {
      const fields = { handler: this.definition.name, err };
      this.context.host.telemetry.logger.warn(fields, "backoffMs failed, so the default applies");
      return defaultBackoffMs(retry);
    }
  }
}
