import {
  type Attributes,
  context,
  isSpanContextValid,
  type SpanContext,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import { BusinessError, VicanderError } from "../errors/errors.js";
import type { AppEvents, EventSummary, Logger, Outcome } from "./app-events.js";
import { defaultLogger, logAppEvents } from "./logging.js";
import { measureAppEvents } from "./metrics.js";

export interface SpanOptions {
  readonly kind?: "internal" | "server" | "consumer";
  readonly attributes?: Attributes;
  /** W3C `traceparent` values. One becomes the span's parent; several become its links. */
  readonly causes?: readonly (string | undefined)[];
}

const SPAN_KINDS = { internal: SpanKind.INTERNAL, server: SpanKind.SERVER, consumer: SpanKind.CONSUMER };

function parseTraceParent(text: string | undefined): SpanContext[] {
  const [, traceId, spanId, flags] = (text && /^00-([0-9a-f]{32})-([0-9a-f]{16})-([0-9a-f]{2})$/.exec(text)) || [];
  return traceId && spanId && flags
    ? [{ traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true }]
    : [];
}

export function outcomeOf(error: unknown): Outcome {
  return error instanceof BusinessError ? "rejected" : "failed";
}

export function summarise({ id, type, aggregateType, aggregateId }: EventSummary): EventSummary {
  return { id, type, aggregateType, aggregateId };
}

/** One app's logs, spans and events. Packages report through `emit`; logs and metrics follow from that. */
export class Telemetry {
  readonly logger: Logger;
  readonly #listeners = new Map<keyof AppEvents, Set<(payload: never) => unknown>>();
  readonly #tracer = trace.getTracer("vicander");

  constructor(logger: Logger = defaultLogger()) {
    this.logger = logger;
    logAppEvents(this);
    measureAppEvents(this);
  }

  /** Returns the function that stops listening. */
  on<Name extends keyof AppEvents>(name: Name, listener: (payload: AppEvents[Name]) => unknown): () => void {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** A listener that fails is logged, and changes nothing else. */
  emit<Name extends keyof AppEvents>(name: Name, payload: AppEvents[Name]): void {
    const report = (error: unknown) => this.logger.warn({ err: error, event: name }, "A listener failed");
    for (const listener of this.#listeners.get(name) ?? []) {
      try {
        // `on` files each listener under the name of its payload.
        const returned = listener(payload as never);
        if (returned instanceof Promise) returned.catch(report);
      } catch (error) {
        report(error);
      }
    }
  }

  /** A span records an error's code and never its message, which user code may have filled with data. */
  span<T>(
    name: string,
    { kind = "internal", attributes = {}, causes = [] }: SpanOptions,
    work: () => Promise<T>,
  ): Promise<T> {
    const origins = causes.flatMap(parseTraceParent);
    const parent =
      causes.length === 1 && origins[0] ? trace.setSpanContext(context.active(), origins[0]) : context.active();
    const links = causes.length > 1 ? origins.map((origin) => ({ context: origin })) : [];
    return this.#tracer.startActiveSpan(name, { kind: SPAN_KINDS[kind], attributes, links }, parent, async (span) => {
      try {
        return await work();
      } catch (error) {
        span.setAttribute(
          "error.type",
          error instanceof VicanderError ? error.code : error instanceof Error ? error.name : "_OTHER",
        );
        if (outcomeOf(error) === "failed") span.setStatus({ code: SpanStatusCode.ERROR });
        throw error;
      } finally {
        span.end();
      }
    });
  }

  traceParent(): string | undefined {
    const active = trace.getActiveSpan()?.spanContext();
    if (!active || !isSpanContextValid(active)) return undefined;
    return `00-${active.traceId}-${active.spanId}-${active.traceFlags.toString(16).padStart(2, "0")}`;
  }
}
