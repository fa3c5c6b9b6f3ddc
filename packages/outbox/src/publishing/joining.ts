// What an outbox does in its caller's own transaction.
import { type CallContext, type DomainEvent, type ForeignTransaction, type Scheduler, Timers } from "@vicander/core";
import { type Call, checkOptions, definitionError, type Host, option } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import { readContext } from "@vicander/runtime";

export interface PublishOptions {
  /** Stored with the events. Inside a handler, it adds to the context of the event being handled. */
  context?: CallContext | undefined;
}

type Tx = Database | ForeignTransaction;

function contextOf(method: string, options: PublishOptions): CallContext {
  checkOptions(method, options, { context: option.any });
  return readContext(options.context);
}

/** A handler that publishes this way still continues its event's chain, so a cycle is still caught. */
function callWith({ runningCall: outer }: Host<Database>, context: CallContext): Call {
  return { context: { ...outer?.context, ...context }, signal: undefined, lineage: outer?.lineage ?? [] };
}

export async function publish(
  host: Host<Database>,
  tx: Tx,
  events: readonly DomainEvent[],
  options: PublishOptions,
): Promise<void> {
  const call = callWith(host, contextOf("publish()", options));
  if (!Array.isArray(events)) throw definitionError("publish() takes a list of events: publish(tx, [event]).");
  await host.join(tx, call, false, (scope) => scope.publish(events));
}

export function schedulerIn(host: Host<Database>, tx: Tx, options: PublishOptions): Scheduler {
  const context = contextOf("scheduler()", options);
  const run = <T>(work: (timers: Scheduler) => Promise<T>, readOnly = false) =>
    // A binding does not carry the type of what it gives.
    host.join(tx, callWith(host, context), readOnly, (scope) => work(Timers["~binding"].bind(scope) as Scheduler));
  return {
    schedule: (event, when) => run((timers) => timers.schedule(event, when)),
    unschedule: (timer) => run((timers) => timers.unschedule(timer)),
    unscheduleAll: (source) => run((timers) => timers.unscheduleAll(source)),
    list: (source) => run((timers) => timers.list(source), true),
  };
}
