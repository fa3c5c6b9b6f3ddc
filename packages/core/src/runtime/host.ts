import { checkInteger } from "../errors/declarations.js";
import { InfrastructureError } from "../errors/errors.js";
import { definitionError } from "../errors/making-errors.js";
import { unwrapIfResult } from "../errors/result.js";
import type { AnyEventType, DomainEvent } from "../events/event.js";
import type { Handler, HandlerDefinition } from "../events/handler.js";
import type { StoredEvent } from "../events/stored-event.js";
import { nestedModels } from "../fields/model-types.js";
import { membersOf } from "../fields/records.js";
import type { Uses } from "../ports/dependency.js";
import type { Adapter } from "../ports/port.js";
import type { StoredDefinition } from "../ports/storage.js";
import type { DeliveryEngine, StoreEngine } from "../ports/store.js";
import type { Transaction, Transactor } from "../ports/transactions.js";
import { runningScope } from "./ambient.js";
import type { Logger } from "./app-events.js";
import { type Call, callCausedBy } from "./call.js";
import { deliverySpan } from "./delivery-span.js";
import { HandlerRegistry } from "./handler-registry.js";
import { Scope } from "./scope.js";
import { Telemetry } from "./telemetry.js";
import { untilAborted } from "./until-aborted.js";

export interface HostConfig<Tx> {
  readonly transactor: Transactor<Tx>;
  /** `undefined` for an outbox used alone. */
  readonly store: StoreEngine<Tx> | undefined;
  readonly delivery: DeliveryEngine<Tx> | undefined;
  readonly adapters?: readonly Adapter<string, Tx>[] | undefined;
  readonly handlers?: readonly Handler<string>[] | undefined;
  /** Event types to know beside those that the handlers listen to. */
  readonly events?: readonly AnyEventType[] | undefined;
  readonly logger?: Logger | undefined;
  readonly maxEventDepth?: number | undefined;
}

export interface WorkOptions {
  readonly transaction: boolean;
  readonly readOnly: boolean;
}

export interface DueEvent {
  readonly event: DomainEvent;
  readonly stored: Pick<StoredEvent, "lineage" | "traceParent">;
}

function checkHeld(owner: string, used: StoredDefinition, definitions: readonly StoredDefinition[]): void {
  const held = definitions.find(({ name }) => name === used.name);
  if (!held)
    throw definitionError(`${owner} uses "${used.name}", which the store does not hold. List it in the store.`);
  if (used.kind !== "aggregate") return;
  // The store's definition decides what is loaded and what is unique.
  const isKept = (set: readonly string[]) => held.kind === "aggregate" && held.unique.map(String).includes(String(set));
  if (held.kind === "aggregate" && held.modelClass === used.modelClass && used.unique.every(isKept)) return;
  throw definitionError(
    `${owner} uses a repository of "${used.name}" whose class or unique sets are not those in the store. Declare it once, and import it where it is needed.`,
  );
}

/** The wiring of one app, or of an outbox used alone: it checks the parts, and opens scopes on them. */
export class Host<Tx = unknown> {
  readonly transactor: Transactor<Tx>;
  readonly store: StoreEngine<Tx> | undefined;
  readonly delivery: DeliveryEngine<Tx> | undefined;
  readonly handlers: HandlerRegistry;
  readonly telemetry: Telemetry;
  readonly maxEventDepth: number;
  readonly #adapters = new Map<string, Adapter<string, Tx>>();
  readonly #checkedUses = new WeakSet<Uses>();

  constructor(config: HostConfig<Tx>) {
    checkInteger("The app", "maxEventDepth", config.maxEventDepth, 1, 1000);
    this.transactor = config.transactor;
    this.store = config.store;
    this.delivery = config.delivery;
    this.maxEventDepth = config.maxEventDepth ?? 32;
    this.telemetry = new Telemetry(config.logger);
    this.handlers = new HandlerRegistry(config.handlers ?? [], config.events ?? []);

    for (const [index, adapter] of (config.adapters ?? []).entries()) {
      const port = adapter?.["~provides"];
      if (port === undefined) throw definitionError(`adapters[${index}] was not made by provide().`);
      if (this.#adapters.has(port)) throw definitionError(`The port "${port}" has two adapters. Keep one.`);
      this.#adapters.set(port, adapter);
    }
    for (const { fields } of this.store?.definitions ?? [])
      for (const [, spec] of membersOf(fields)) nestedModels(spec);
    for (const { name, uses } of this.handlers.all) this.checkProvided(`The handler "${name}"`, uses);
    const [undeliverable] = this.delivery ? [] : this.handlers.retryable;
    if (undeliverable) {
      throw definitionError(
        `The handler "${undeliverable.name}" is retryable, and the store has no outbox. Pass outbox: createOutbox({ db }) to postgresStore(), or change its mode.`,
      );
    }
    this.store?.attach(this);
    this.delivery?.attach(this);
  }

  /** Throws, naming `owner`, if it uses something that this host lacks. */
  checkProvided(owner: string, uses: Uses): void {
    if (this.#checkedUses.has(uses)) return;
    for (const { "~binding": binding } of Object.values(uses)) {
      const { port, stored } = binding;
      if (port !== undefined && !this.#adapters.has(port)) {
        throw definitionError(
          `${owner} uses the port "${port}", which has no adapter. Add provide(${port}, …) to adapters.`,
        );
      }
      if (stored) checkHeld(owner, stored, this.store?.definitions ?? []);
      if (binding.uses) this.checkProvided(owner, binding.uses);
    }
    this.#checkedUses.add(uses);
  }

  createAdapter(port: string, handle: Tx): unknown {
    return this.#adapters.get(port)?.["~create"](handle);
  }

  /** Refuses to start work from inside a transaction of this host, where it would commit alone or wait for ever. */
  refuseReentry(what: string, fix = "List what you need under `uses`, so that it joins that transaction."): void {
    if (!runningScope()?.holdsTransactionOf(this)) return;
    throw new InfrastructureError("nested_run", `${what} was called inside a running transaction. ${fix}`);
  }

  /** Runs `work` in a new transaction, or in none. */
  async run<T>(call: Call, { transaction, readOnly }: WorkOptions, work: (scope: Scope) => Promise<T>): Promise<T> {
    call.signal?.throwIfAborted();
    if (!transaction) return new Scope(this, undefined, call, readOnly).run(work);
    const preparing = readOnly ? undefined : this.delivery?.prepare();
    if (preparing) await untilAborted(preparing, call.signal);
    return this.transactor.begin({ readOnly, signal: call.signal }, (opened) =>
      new Scope(this, opened, call, readOnly).run(work),
    );
  }

  /** Runs `work` under a savepoint of the user's own transaction. */
  async join<T>(handle: Tx, call: Call, readOnly: boolean, work: (scope: Scope) => Promise<T>): Promise<T> {
    call.signal?.throwIfAborted();
    return this.transactor.join(handle, async (joined) => {
      if (!readOnly) await this.delivery?.prepare(joined);
      return new Scope(this, joined, call, readOnly).run(work);
    });
  }

  /**
   * Runs a `retryable` handler over events, in order, and rejects at the first that fails. The caller owns the
   * transaction, and reports the `delivery` once it knows the outcome.
   */
  async deliver(
    handler: HandlerDefinition,
    due: readonly DueEvent[],
    {
      transaction,
      attempt,
      signal,
    }: { transaction: Transaction<Tx> | undefined; attempt: number; signal: AbortSignal },
  ): Promise<void> {
    if (handler.handleBatch) {
      const events = due.map(({ event }) => event);
      const scope = new Scope(this, transaction, { context: {}, signal, lineage: [] }, false);
      const causes = due.map(({ stored }) => stored.traceParent);
      return deliverySpan(this.telemetry, handler.name, events, causes, () =>
        scope.run(async () => handler.handleBatch?.(events, scope)),
      );
    }
    for (const { event, stored } of due) {
      const scope = new Scope(this, transaction, callCausedBy(event, stored.lineage, signal), false);
      await deliverySpan(this.telemetry, handler.name, [event], [stored.traceParent], () =>
        scope.run(async () => unwrapIfResult(await handler.handle(event, scope, attempt))),
      );
    }
  }
}
