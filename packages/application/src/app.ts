import type {
  Adapter,
  AppEvents,
  DrainOptions,
  DrainResult,
  ForeignTransaction,
  Handler,
  IfProvided,
  Logger,
  Store,
} from "@vicander/core";
import { checkOptions, FieldSet, option } from "@vicander/core/internal";
import { controlsOf, createHost } from "@vicander/runtime";
import type { Around } from "./around.js";
import { type ContextNeeding, checkBoundaries } from "./bounded-context.js";
import { checkHealth, configureHealth } from "./health/check-health.js";
import type { Health, HealthOptions } from "./health/findings.js";
import { checkAge, type IdempotencyOptions, keyRetention } from "./idempotency/retention.js";
import { type Runner, runnerOf } from "./runner.js";

export interface AppOptions<
  Tx,
  S extends string,
  P extends string,
  Handlers = readonly Handler<NoInfer<S | P>>[],
  Contexts = readonly ContextNeeding<NoInfer<S | P>>[],
> {
  store: Store<Tx, S>;
  /** One for each port that a use case or handler uses. */
  adapters?: readonly Adapter<P, NoInfer<Tx>>[];
  /** Handlers and projections. None can be added later. */
  handlers?: Handlers;
  contexts?: Contexts;
  /** Each wraps every call from outside, within its transaction. The first is outermost. */
  around?: readonly Around<NoInfer<Tx>>[];
  /** A pino logger fits. Default: warnings and errors on standard error. */
  logger?: Logger;
  /** How long a chain of events, each caused by the one before, may grow. Default: 32. */
  maxEventDepth?: number;
  /** The most that one event's data may take as JSON. Default: 32 MiB. */
  maxEventBytes?: number;
  health?: HealthOptions;
  idempotency?: IdempotencyOptions;
}

export interface App<Tx, Provided extends string> extends Runner<Provided>, AsyncDisposable {
  /** Joins the caller's transaction, under a savepoint. Conflicts are not retried. */
  within(tx: Tx | ForeignTransaction): Runner<Provided>;
  /** Starts delivering to `retryable` handlers. With `deliver: false` it only registers them. Use cases run without it. */
  start(options?: { deliver?: boolean }): Promise<void>;
  /** Delivers everything that is due, and what that causes. */
  drain(): Promise<void>;
  /** The same within a deadline, with the outbox's housekeeping. What is running at the deadline is released. */
  drain(options: DrainOptions): Promise<DrainResult>;
  /** Stops delivering. What has not finished after `timeoutMs` is released. It does not close the database. */
  stop(options?: { timeoutMs?: number }): Promise<void>;
  /** Returns the function that stops listening. */
  on<Name extends keyof AppEvents>(name: Name, listener: (payload: AppEvents[Name]) => unknown): () => void;
  /** Answers within the deadline, even if the database does not. */
  health(): Promise<Health>;
  /** Forgets old idempotency keys, and counts them. A call that repeats one runs its command again. */
  pruneIdempotencyKeys(options: { olderThanMs: number }): Promise<number>;
}

const OPTIONS = {
  store: option.required(
    option.where((store) => "~engine" in Object(store), "a store"),
    "a store, made by postgresStore() or memoryStore()",
  ),
  adapters: option.any,
  handlers: option.any,
  contexts: option.any,
  around: option.where(
    (list) => Array.isArray(list) && list.every((wrapper) => typeof wrapper === "function"),
    "a list of functions, such as [(call, next) => next()]",
  ),
  logger: option.any,
  maxEventDepth: option.any,
  maxEventBytes: option.any,
  health: option.any,
  idempotency: option.any,
};

/**
 * Wires use cases to a store and adapters, and throws if a part is missing or named twice. It connects to nothing.
 *
 * @example await using app = createApp({ store: memoryStore([TodoLists]), handlers: [Congratulate] });
 */
export function createApp<
  Tx,
  S extends string,
  P extends string = never,
  H extends string = S | P,
  C extends string = S | P,
>(
  options: AppOptions<
    Tx,
    S,
    P,
    IfProvided<H, S | P, readonly Handler<H>[], readonly Handler<NoInfer<S | P>>[]>,
    IfProvided<C, S | P, readonly ContextNeeding<C>[], readonly ContextNeeding<NoInfer<S | P>>[]>
  >,
): App<Tx, NoInfer<S | P>>;
export function createApp<Tx, S extends string, P extends string>(options: AppOptions<Tx, S, P>): App<Tx, S | P> {
  checkOptions("createApp()", options, OPTIONS);
  const { adapters, handlers = [], contexts = [], logger, maxEventDepth, maxEventBytes, health = {} } = options;
  const store = options.store["~engine"];
  checkBoundaries(contexts);
  const host = createHost({
    transactor: store.transactor,
    store,
    deliveryFor: store.deliveryFor,
    adapters,
    handlers: [...contexts.flatMap((context) => context.handlers), ...handlers],
    events: contexts.flatMap((context) => context.publishes),
    logger,
    maxEventDepth,
    maxEventBytes,
  });
  for (const { "~definition": useCase } of contexts.flatMap(({ commands, queries }) => [...commands, ...queries])) {
    host.checkProvided(`The ${useCase.kind} "${useCase.name}"`, useCase.uses);
    // Resolves lazy refs now, so that a broken one fails start-up.
    FieldSet.of(useCase.input).nestedModels();
  }
  configureHealth(host, health);
  const controls = controlsOf("app", () => host, keyRetention(host, options.idempotency ?? {}));
  const around = [...(options.around ?? [])];
  return {
    ...runnerOf({ host, around }),
    within: (tx) => runnerOf({ host, around, join: (call, readOnly, work) => host.join(tx, call, readOnly, work) }),
    ...controls,
    on: (name, listener) => host.telemetry.on(name, listener),
    health: () => checkHealth(host),
    async pruneIdempotencyKeys(given) {
      const method = "app.pruneIdempotencyKeys()";
      checkAge(method, given ?? {});
      host.refuseReentry(method, "Call it before or after.");
      return store.idempotency.prune(given.olderThanMs);
    },
    [Symbol.asyncDispose]: () => controls.stop(),
  };
}
