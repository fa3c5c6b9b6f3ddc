import type { CallContext, DomainEvent } from "../events/event.js";

/** What a unit of work inherits from whatever started it. */
export interface Call {
  readonly context: CallContext;
  readonly signal: AbortSignal | undefined;
  /** The types of the events that led here, oldest first. */
  readonly lineage: readonly string[];
  /** Whether a `bestEffort` handler in this transaction is among its callers. */
  readonly underBestEffort?: boolean;
}

/** The call in which a handler sees `event`, which `lineage` led to. */
export function callCausedBy(event: DomainEvent, lineage: readonly string[], signal: AbortSignal | undefined): Call {
  const context = { ...event.context, correlationId: event.context.correlationId ?? event.id, causationId: event.id };
  return { context: Object.freeze(context), signal, lineage: [...lineage, event.type] };
}
