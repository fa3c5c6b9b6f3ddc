import type { DomainEvent } from "@vicander/core";
import type { Call } from "@vicander/core/internal";

/** The call in which a handler sees `event`, which `lineage` led to. */
export function callCausedBy(event: DomainEvent, lineage: readonly string[], signal: AbortSignal | undefined): Call {
  const context = { ...event.context, correlationId: event.context.correlationId ?? event.id, causationId: event.id };
  return { context: Object.freeze(context), signal, lineage: [...lineage, event.type] };
}
