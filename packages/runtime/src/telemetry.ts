import {
  type Attributes,
  context,
  createTraceState,
  isSpanContextValid,
  ROOT_CONTEXT,
  type SpanContext,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import type { AppEvents, Logger } from "@vicander/core";
import { definitionError, type Host, suggest } from "@vicander/core/internal";
import { errorType, logAppEvents, safeLogger } from "./logging.js";
import { measureAppEvents, observeBacklog } from "./metrics.js";
import { outcomeOf } from "./reporting.js";

type Telemetry = Host["telemetry"];

const SPAN_KINDS = {
  internal: SpanKind.INTERNAL,
  server: SpanKind.SERVER,
  producer: SpanKind.PRODUCER,
  consumer: SpanKind.CONSUMER,
};

function parseTraceParent(text: string | undefined): SpanContext[] {
  const [, traceId, spanId, flags] = (text && /^00-([0-9a-f]{32})-([0-9a-f]{16})-([0-9a-f]{2})$/.exec(text)) || [];
  return traceId && spanId && flags
    ? [{ traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true }]
    : [];
}

interface Listening {
  readonly listener: (payload: never) => unknown;
}

export class AppTelemetry implements Telemetry {
  readonly observeBacklog: Telemetry["observeBacklog"] = observeBacklog;
  readonly logger: Logger;
  readonly #listeners: Record<keyof AppEvents, readonly Listening[]> = {
    useCase: [],
    retry: [],
    conflict: [],
    saved: [],
    published: [],
    fired: [],
    delivery: [],
    deadLetter: [],
    saga: [],
    received: [],
    watcher: [],
    rebuild: [],
  };

  constructor(logger: Logger | undefined) {
    this.logger = safeLogger(logger);
    logAppEvents(this);
    measureAppEvents(this);
  }

  on<Name extends keyof AppEvents>(name: Name, listener: (payload: AppEvents[Name]) => unknown): () => void {
    const names = Object.keys(this.#listeners);
    if (!names.includes(name))
      throw definitionError(`There is no "${name}" to listen to. ${suggest(String(name), names)}`);
    if (typeof listener !== "function") throw definitionError(`The listener of "${name}" must be a function.`);
    const listening = { listener };
    this.#listeners[name] = [...this.#listeners[name], listening];
    return () => {
      this.#listeners[name] = this.#listeners[name].filter((other) => other !== listening);
    };
  }

  emit<Name extends keyof AppEvents>(name: Name, payload: AppEvents[Name]): void {
    const report = (error: unknown) => this.logger.warn({ err: error, event: name }, "listener failed");
    for (const { listener } of this.#listeners[name]) {
      try {
        // `on` files each listener under the name of its payload.
        const returned = listener(payload as never);
        if (returned instanceof Promise) returned.catch(report);
      } catch (error) {
        report(error);
      }
    }
  }

  span<T>(
    name: string,
    {
      kind = "internal",
      attributes = {},
      causes = [],
      traceState,
      links: linked = [],
    }: Parameters<Telemetry["span"]>[1],
    work: (span: { set(attributes: Attributes): void }) => Promise<T>,
  ): Promise<T> {
    const distinct = [...new Set(causes)];
    const origins = distinct.flatMap(parseTraceParent);
    // A worker inherits the context of whatever started or woke it, which is not the cause of a stored event.
    const base = kind === "consumer" && causes.length > 0 ? ROOT_CONTEXT : context.active();
    const state = traceState ? { traceState: createTraceState(traceState) } : {};
    const parent = distinct.length === 1 && origins[0] ? trace.setSpanContext(base, { ...origins[0], ...state }) : base;
    const related = [...(distinct.length > 1 ? origins : []), ...linked.flatMap(parseTraceParent)];
    const links = related.map((origin) => ({ context: origin }));
    // Asked for each time: one taken earlier never hears an SDK that starts through another copy of the API.
    return trace
      .getTracer("vicander")
      .startActiveSpan(name, { kind: SPAN_KINDS[kind], attributes, links }, parent, async (span) => {
        try {
          return await work({
            set(more) {
              span.setAttributes(more);
              if (more["error.type"]) span.setStatus({ code: SpanStatusCode.ERROR });
            },
          });
        } catch (error) {
          span.setAttribute("error.type", errorType(error));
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
