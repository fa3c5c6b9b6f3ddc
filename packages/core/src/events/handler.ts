import { checkName } from "../errors/declarations.js";
import { definitionError } from "../errors/making-errors.js";
import { checkOptions, option } from "../options.js";
import type { Needs, Resolved } from "../ports/dependency.js";
import type { HandlerDefinition, Uses } from "../ports/extension.js";
import { type Instant, now } from "../values/time.js";
import { checkRetryableOptions, type Delivery } from "./delivery-options.js";
import type { AnyEventType, EventOf } from "./domain-event.js";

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

const OPTIONS = {
  mode: option.any,
  on: option.events,
  uses: option.uses,
  handle: option.required(option.callback, "a handle function"),
};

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
export function handler<E extends AnyEventType, U extends Uses = {}>(
  name: string,
  definition: Delivery & {
    on: readonly E[];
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
  if (definition.mode === "retryable") checkRetryableOptions(owner, definition, OPTIONS);
  else checkOptions(`${owner}, in mode ${mode},`, definition, OPTIONS);
  const declared: HandlerDefinition = {
    ...definition,
    name,
    on: [...new Set(on)],
    uses,
    // `using` gives each dependency's write side.
    handle: (event, scope, attempt) =>
      scope.using(uses, (bound) =>
        definition.handle(event, bound as Resolved<U, "write">, { attempt, signal: scope.signal, now: now() }),
      ),
  };
  // `~handlerNeeds` exists for the compiler alone.
  return Object.freeze({ name, "~handler": declared }) as Handler<Needs<U>>;
}
