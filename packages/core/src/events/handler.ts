import { checkInteger, checkName, checkOptions } from "../errors/declarations.js";
import { definitionError } from "../errors/making-errors.js";
import { checkUses, type Needs, type Resolved } from "../ports/dependency.js";
import type { HandlerDefinition, Uses } from "../ports/extension.js";
import type { Delivery, RetryableOptions } from "./delivery-options.js";
import type { AnyEventType, EventOf } from "./event.js";

export interface RunningDelivery {
  /** Counted from 1. */
  readonly attempt: number;
  readonly signal: AbortSignal;
}

export interface Handler<N extends string> {
  readonly name: string;
  readonly "~handler": HandlerDefinition;
  readonly "~handlerNeeds": N;
}

const COMMON_OPTIONS = ["mode", "on", "uses", "handle"];
const RETRYABLE_OPTIONS = [
  "transaction",
  "ordered",
  "batch",
  "concurrency",
  "timeoutMs",
  "from",
  "renamedFrom",
  "maxRetries",
  "backoffMs",
];

export function checkRetryableOptions(owner: string, options: RetryableOptions): void {
  checkInteger(owner, "batch", options.batch, 1, 10_000);
  checkInteger(owner, "concurrency", options.concurrency, 1, 10_000);
  checkInteger(owner, "timeoutMs", options.timeoutMs, 1);
  checkInteger(owner, "maxRetries", options.maxRetries, 0, 1_000_000);
  for (const [option, type] of [
    ["transaction", "boolean"],
    ["ordered", "boolean"],
    ["backoffMs", "function"],
  ] as const) {
    if (!["undefined", type].includes(typeof options[option]))
      throw definitionError(`${owner}: ${option} must be a ${type}.`);
  }
  if (!Array.isArray(options.renamedFrom ?? []))
    throw definitionError(`${owner}: renamedFrom must be an array of names.`);
  for (const name of options.renamedFrom ?? []) checkName(`${owner}, in renamedFrom,`, name);
  if (![undefined, "now", "beginning"].includes(options.from))
    throw definitionError(`${owner}: from must be "now" or "beginning".`);
  if (options.transaction === false && (options.batch ?? 1) > 1) {
    throw definitionError(
      `${owner}: batch shares a transaction, so it cannot go with transaction: false. Use concurrency.`,
    );
  }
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
  checkOptions(
    `${owner}, in mode ${mode},`,
    definition,
    mode === "retryable" ? [...COMMON_OPTIONS, ...RETRYABLE_OPTIONS] : COMMON_OPTIONS,
  );
  if (definition.mode === "retryable") checkRetryableOptions(owner, definition);
  if (!Array.isArray(on) || on.length === 0 || !on.every((type) => type?.["~upcast"])) {
    throw definitionError(`${owner}: "on" must list one or more events made by event().`);
  }
  if (typeof definition.handle !== "function") throw definitionError(`${owner} needs a handle function.`);
  checkUses(owner, uses);
  const declared: HandlerDefinition = {
    ...definition,
    name,
    on: [...new Set(on)],
    uses,
    // `bind` gives each dependency's write side.
    handle: (event, scope, attempt) =>
      definition.handle(event, scope.bind(uses) as Resolved<U, "write">, { attempt, signal: scope.signal }),
  };
  // `~handlerNeeds` exists for the compiler alone.
  return Object.freeze({ name, "~handler": declared }) as Handler<Needs<U>>;
}
