import type { AppEvents, Logger } from "../events/app-events.js";
import type { DeliveryEngine } from "./delivery.js";

export interface SpanOptions {
  readonly kind?: "internal" | "server" | "producer" | "consumer";
  readonly attributes?: Readonly<Record<string, string | number | boolean | undefined>>;
  /** W3C `traceparent` values. One, even if repeated, becomes the span's parent; several become its links. */
  readonly causes?: readonly (string | undefined)[];
  /** The W3C `tracestate` that came with a lone cause. */
  readonly traceState?: string;
  /** More of the same, which are only ever links. */
  readonly links?: readonly (string | undefined)[];
}

export interface RunningSpan {
  /** With an `error.type` among them, the span has failed. */
  set(attributes: NonNullable<SpanOptions["attributes"]>): void;
}

/** One app's logs, spans and events. Packages report through `emit`; logs and metrics follow from that. */
export interface Telemetry {
  readonly logger: Logger;
  /** Returns the function that stops listening. */
  on<Name extends keyof AppEvents>(name: Name, listener: (payload: AppEvents[Name]) => unknown): () => void;
  /** A listener that fails is logged, and changes nothing else. */
  emit<Name extends keyof AppEvents>(name: Name, payload: AppEvents[Name]): void;
  /** A span records an error's code and never its message, which user code may have filled with data. */
  span<T>(name: string, options: SpanOptions, work: (span: RunningSpan) => Promise<T>): Promise<T>;
  /** Of the active span. */
  traceParent(): string | undefined;
  /** Asks `delivery` each time an SDK collects metrics, so never without one. Returns how to stop. */
  observeBacklog(delivery: Pick<DeliveryEngine, "status" | "timers">): () => void;
}
