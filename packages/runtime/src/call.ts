import type { CallContext, DomainEvent } from "@vicander/core";
import type { Call } from "@vicander/core/internal";

/** The call in which a handler sees `event`, which `lineage` led to. Only one inside the publisher's call has `claims`. */
export function callCausedBy(
  event: DomainEvent,
  lineage: readonly string[],
  signal: AbortSignal | undefined,
  claims?: CallContext["claims"],
): Call {
  const cause = { correlationId: event.context.correlationId ?? event.id, causationId: event.id };
  const context = Object.freeze({ ...event.context, ...cause, ...(claims && { claims }) });
  return { context, signal, lineage: [...lineage, event.type] };
}
