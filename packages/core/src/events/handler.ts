import { checkName } from "../errors/declarations.js";
import { definitionError } from "../errors/making-errors.js";
import { checkOptions, option } from "../options.js";
import type { Needs, Resolved } from "../ports/dependency.js";
import type { HandlerDefinition, Scope, Uses } from "../ports/extension.js";
import { type Instant, now } from "../values/time.js";
import { checkRetryableOptions, type Delivery } from "./delivery-options.js";
import type { AnyEventType, DomainEvent, EventJson, EventOf } from "./domain-event.js";
import { parseEvent } from "./envelope.js";
import { SealedEvent } from "./sealed-event.js";
import { wiringOption } from "./wiring-options.js";

export interface RunningDelivery {
  /** Counted from 1. */
  readonly attempt: number;
  readonly signal: AbortSignal;
  /** When this attempt began. */
  readonly now: Instant;
}

export interface Handler<N extends string> {
  readonly name: string;
  readonly "~handler": HandlerDefinition;
  readonly "~handlerNeeds": N;
}

/** What `on: "*"` stands for. */
export interface JsonEventType extends AnyEventType {
  readonly "~event": EventJson;
}

/** Reading an event's sensitive fields in a scope is what keeps their values out of that scope's errors. */
function asJson(event: DomainEvent, scope: Scope): DomainEvent {
  if (event instanceof SealedEvent) return event.toJSON();
  const known = scope.host.handlers.eventTypes.get(event.type);
  const parsed = known && parseEvent(known, event);
  if (parsed?.ok) JSON.stringify(parsed.value);
  return event;
}

/**
 * Declares what happens after some events. `name` is stored, so change it only with `renamedFrom`.
 *
 * A business error, thrown or returned in a `Result`, rejects the event for good; anything else thrown is a failure.
 *
 * @example
 * const Notify = handler("todo.notify", {
 *   on: [ItemCompleted], mode: "retryable", transaction: false, uses: { mailer: Mailer },
 *   handle: (event, { mailer }) => mailer.send(event.data.itemId),
 * });
 */
export function handler<E extends AnyEventType = JsonEventType, U extends Uses = {}>(
  name: string,
  definition: Delivery & {
    /** With `"*"` it gets every event as JSON, whether or not this app declares its type. */
    on: readonly E[] | "*";
    uses?: U;
    handle(event: EventOf<E>, uses: Resolved<U, "write">, delivery: RunningDelivery): unknown;
  },
): Handler<Needs<U>> {
  checkName("A handler", name);
  const owner = `The handler "${name}"`;
  const { mode, on, uses = {} } = definition ?? {};
  if (!["sync", "bestEffort", "retryable"].includes(mode)) {
    throw definitionError(`${owner} needs a mode: "sync", "bestEffort" or "retryable".`);
  }
  const rules = {
    mode: option.any,
    on: on === "*" ? option.any : wiringOption.events,
    uses: wiringOption.uses,
    handle: option.required(option.callback, "a handle function"),
  };
  if (definition.mode === "retryable") checkRetryableOptions(owner, definition, rules);
  else checkOptions(`${owner}, in mode ${mode},`, definition, rules);
  const declared: HandlerDefinition = {
    ...definition,
    name,
    ...(on === "*" ? { on: [], everyType: true } : { on: [...new Set(on)] }),
    uses,
    // `using` gives each dependency's write side.
    handle: (event, scope, attempt) =>
      scope.using(uses, (bound) =>
        definition.handle(on === "*" ? asJson(event, scope) : event, bound as Resolved<U, "write">, {
          attempt,
          signal: scope.signal,
          now: now(),
        }),
      ),
  };
  // `~handlerNeeds` exists for the compiler alone.
  return Object.freeze({ name, "~handler": declared }) as Handler<Needs<U>>;
}
