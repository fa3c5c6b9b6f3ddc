import { type DomainEvent, InfrastructureError, type Outcome, VicanderError } from "@vicander/core";
import {
  annotate,
  asResult,
  type Call,
  type HandlerDefinition,
  type Host,
  type Scope,
  SealedEvent,
  type StoredEvent,
  type Transaction,
} from "@vicander/core/internal";
import { callCausedBy } from "./call.js";
import { deliverySpan } from "./delivery-span.js";
import type { HandlerRegistry } from "./handler-registry.js";
import { outcomeOf, summarise } from "./reporting.js";
import { isCycle, type Steps } from "./steps.js";

export interface PublishingHost extends Host {
  readonly handlers: HandlerRegistry;
  readonly maxEventDepth: number;
  readonly maxEventBytes: number;
}

/** The scope that publishes. */
export interface Publisher {
  readonly host: PublishingHost;
  readonly transaction: Transaction;
  readonly call: Call;
  readonly steps: Steps;
}

export type WriteEvents = Parameters<Scope["write"]>[2];

export function refuseCycle({ host, call }: Publisher, next: DomainEvent): void {
  if (call.lineage.length < host.maxEventDepth) return;
  const chain = [...call.lineage, next.type];
  throw new InfrastructureError(
    "event_cycle",
    `A chain of events is more than ${host.maxEventDepth} deep: ${chain.join(" → ")}. Break the cycle, or raise maxEventDepth.`,
    { details: { chain } },
  );
}

export function refuseIfTooLarge({ type, payload }: StoredEvent, maxBytes: number): void {
  const bytes = Buffer.byteLength(JSON.stringify(payload));
  if (bytes <= maxBytes) return;
  throw new InfrastructureError(
    "event_too_large",
    `The data of "${type}" takes ${bytes} bytes, and the limit is ${maxBytes}. Store the bulk elsewhere and publish its id, or raise maxEventBytes.`,
    { details: { type, bytes, maxBytes } },
  );
}

export function stamp(
  { host, call }: Publisher,
  event: DomainEvent,
  aggregateVersion: number | null,
  traceParent?: string,
): SealedEvent {
  const definition = SealedEvent.definitionOf(event);
  if ((host.handlers.eventTypes.get(event.type) ?? definition) !== definition) {
    throw new InfrastructureError(
      "invalid_definition",
      `The event "${event.type}" is declared twice: the one published is not the one handled. Declare it once.`,
    );
  }
  const { claims: _neverStored, ...context } = call.context;
  return new SealedEvent(definition, { ...event, aggregateVersion, context, traceParent });
}

async function runInTransaction(
  { host, transaction, call, steps }: Publisher,
  handler: HandlerDefinition,
  event: DomainEvent,
): Promise<void> {
  const started = performance.now();
  const report = (result: { outcome: Outcome; error?: unknown }) =>
    host.telemetry.emit("delivery", {
      handler: handler.name,
      mode: handler.mode,
      events: [summarise(event)],
      attempt: 1,
      durationMs: performance.now() - started,
      delayMs: 0,
      ...result,
    });
  const underBestEffort = handler.mode === "bestEffort" || call.underBestEffort === true;
  const caused = callCausedBy(event, call.lineage, call.signal, call.context.claims);
  const run = () =>
    deliverySpan(host.telemetry, handler.name, [event], [], () =>
      host.enter(transaction, { ...caused, underBestEffort }, async (scope) =>
        asResult(await handler.handle(event, scope, 1)).unwrap(),
      ),
    );
  try {
    await (handler.mode === "sync" ? run() : transaction.savepoint(run));
    report({ outcome: "ok" });
  } catch (thrown) {
    // A cancellation is the caller's wish, not the handler's failure.
    call.signal?.throwIfAborted();
    // A cycle is the failure of the first best-effort handler in it. An inner one that went on would enter it again.
    if (call.underBestEffort && isCycle(thrown)) throw thrown;
    const error = thrown instanceof VicanderError ? annotate(thrown, { context: { handler: handler.name } }) : thrown;
    report({ outcome: outcomeOf(error), error });
    if (handler.mode === "bestEffort") return;
    steps.doom(error);
    throw error;
  }
}

/** Stamps events with the call's context, has them written, and runs their `sync` and `bestEffort` handlers. */
export async function publishEvents(
  publisher: Publisher,
  pending: readonly DomainEvent[],
  aggregateVersion: number | null,
  write: WriteEvents,
): Promise<void> {
  const { host, transaction, call } = publisher;
  const traceParent = host.telemetry.traceParent();
  const events = pending.map((event) => stamp(publisher, event, aggregateVersion, traceParent));
  if (!events[0]) return write(transaction, []);
  refuseCycle(publisher, events[0]);
  const stored = host.delivery ? events.map((event) => event.toStored(traceParent, call.lineage)) : [];
  for (const event of stored) refuseIfTooLarge(event, host.maxEventBytes);
  await write(transaction, stored);
  host.telemetry.emit("published", { events: events.map(summarise) });
  for (const event of events) {
    for (const handler of host.handlers.inTransaction(event.type)) await runInTransaction(publisher, handler, event);
  }
}
