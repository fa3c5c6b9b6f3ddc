import type { DomainEvent } from "@vicander/core";
import type { Host } from "@vicander/core/internal";

/** A `process` span in OpenTelemetry's messaging conventions: the event type is the destination, the handler the group. */
export function deliverySpan<T>(
  telemetry: Host["telemetry"],
  handler: string,
  events: readonly DomainEvent[],
  causes: readonly (string | undefined)[],
  work: () => Promise<T>,
): Promise<T> {
  const only = events.length === 1 ? events[0] : undefined;
  const type = events.every((event) => event.type === events[0]?.type) ? events[0]?.type : undefined;
  const attributes = {
    "messaging.system": "vicander",
    "messaging.operation.name": "process",
    "messaging.operation.type": "process",
    "messaging.consumer.group.name": handler,
    "messaging.destination.name": type,
    "messaging.message.id": only?.id,
    "messaging.message.conversation_id": only?.context.correlationId,
    "messaging.batch.message_count": only ? undefined : events.length,
  };
  return telemetry.span(type ? `process ${type}` : "process", { kind: "consumer", attributes, causes }, work);
}
