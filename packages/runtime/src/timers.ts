import type { DomainEvent, EventOrigin } from "@vicander/core";
import { type DeliveryEngine, definitionError, type Scope, type StoredEvent } from "@vicander/core/internal";
import { type Publisher, refuseCycle, refuseIfTooLarge, stamp } from "./publishing.js";

export type TimerChanges = NonNullable<Parameters<Scope["write"]>[3]>;
type TimerSource = Parameters<DeliveryEngine["timers"]["list"]>[1];

/** A table of the store says whether tenants share a source. Of any other source, each tenant has timers of its own. */
export function timerSource(scope: Scope, source: EventOrigin): TimerSource {
  const { tenant } = scope.call.context;
  const table = scope.host.store?.definitions.find(({ name }) => name === source.aggregateType);
  if (table) return { ...source, owner: "", tenant: scope.tenantFor(table) };
  return { ...source, owner: tenant ?? "", tenant };
}

function storable(publisher: Publisher, event: DomainEvent, afterMs: number | undefined): StoredEvent {
  const { host, call } = publisher;
  if (!host.delivery) {
    throw definitionError(
      `A timer of "${event.type}" needs an outbox. Pass outbox: createOutbox({ db }) to postgresStore().`,
    );
  }
  const unreachable = host.handlers.missedByTimers(event.type);
  if (unreachable) {
    throw definitionError(
      `The handler "${unreachable.name}" is ${unreachable.mode}, so a timer of "${event.type}" would never reach it. Make it retryable, or schedule another event.`,
    );
  }
  // A wait ends the chain of causes, or a timer that sets itself again would be taken for a cycle.
  if (afterMs === 0) refuseCycle(publisher, event);
  const stored = stamp(publisher, event, null).toStored(
    host.telemetry.traceParent(),
    afterMs === 0 ? call.lineage : [],
  );
  refuseIfTooLarge(stored, host.maxEventBytes);
  return stored;
}

/** Checks the changes now, before anything is written, and returns the function that stores them. */
export function prepareTimers(scope: Scope, publisher: Publisher, changes: TimerChanges): () => Promise<void> {
  const stored = changes.map(({ event, source, ...change }) => ({
    ...change,
    source: timerSource(scope, source),
    ...(event && { event: storable(publisher, event, change.afterMs) }),
  }));
  return async () => publisher.host.delivery?.timers.change(publisher.transaction, stored);
}
