import {
  type Adapter,
  type AnyEventType,
  type CallContext,
  type ForeignTransaction,
  type Handler,
  InfrastructureError,
  type Logger,
  type Uses,
} from "@vicander/core";
import {
  type Call,
  checkOptions,
  type DeliveryEngine,
  definitionError,
  FieldSet,
  type Host,
  option,
  type Scope,
  type Session,
  type StoredDefinition,
  type StoreEngine,
  type Transaction,
  type Transactor,
} from "@vicander/core/internal";
import { createClock } from "./clock.js";
import { runningFrame } from "./frame.js";
import { HandlerRegistry } from "./handler-registry.js";
import { runScope } from "./scope.js";
import { AppTelemetry } from "./telemetry.js";
import { untilAborted } from "./until-aborted.js";

type Work<T> = (scope: Scope) => Promise<T>;

interface HostConfig<Tx> {
  readonly transactor: Transactor<Tx>;
  /** `undefined` for an outbox used alone. */
  readonly store: Host<Tx>["store"];
  readonly deliveryFor: StoreEngine<Tx>["deliveryFor"];
  readonly adapters?: readonly Adapter<string, Tx>[] | undefined;
  readonly handlers?: readonly Handler<string>[] | undefined;
  /** Event types to know beside those that the handlers listen to. */
  readonly events?: readonly AnyEventType[] | undefined;
  readonly logger?: Logger | undefined;
  readonly maxEventDepth?: number | undefined;
  readonly maxEventBytes?: number | undefined;
}

function checkHeld(owner: string, used: StoredDefinition, definitions: readonly StoredDefinition[]): void {
  const held = definitions.find(({ name }) => name === used.name);
  if (!held)
    throw definitionError(`${owner} uses "${used.name}", which the store does not hold. List it in the store.`);
  if (Boolean(held.tenant) !== Boolean(used.tenant)) {
    throw definitionError(
      `${owner} and the store disagree on whether "${used.name}" has tenant: true. Declare it once, and import it where it is needed.`,
    );
  }
  if (used.kind !== "aggregate") return;
  // The store's definition decides what is loaded and what is unique.
  const isKept = (set: readonly string[]) => held.kind === "aggregate" && held.unique.map(String).includes(String(set));
  if (held.kind === "aggregate" && held.modelClass === used.modelClass && used.unique.every(isKept)) return;
  throw definitionError(
    `${owner} uses a repository of "${used.name}" whose class or unique sets are not those in the store. Declare it once, and import it where it is needed.`,
  );
}

class WiredHost<Tx> implements Host<Tx> {
  readonly transactor: Transactor<Tx>;
  readonly store: Host<Tx>["store"];
  readonly delivery: DeliveryEngine<Tx> | undefined;
  readonly handlers: HandlerRegistry;
  readonly telemetry: Host["telemetry"];
  readonly clock = createClock();
  readonly sagas: Host["sagas"];
  readonly companions: Host["companions"];
  readonly maxEventDepth: number;
  readonly maxEventBytes: number;
  readonly #adapters = new Map<string, Adapter<string, Tx>>();
  readonly #checkedUses = new WeakSet<Uses>();

  constructor(config: HostConfig<Tx>) {
    const { maxEventDepth, maxEventBytes } = config;
    const limits = { maxEventDepth: option.integer(1, 1000), maxEventBytes: option.integer(1, 2 ** 28) };
    checkOptions("The app", { maxEventDepth, maxEventBytes }, limits);
    this.transactor = config.transactor;
    this.store = config.store;
    this.maxEventDepth = config.maxEventDepth ?? 32;
    this.maxEventBytes = config.maxEventBytes ?? 32 * 2 ** 20;
    this.telemetry = new AppTelemetry(config.logger);
    this.handlers = new HandlerRegistry(config.handlers ?? [], config.events ?? []);

    for (const [index, adapter] of (config.adapters ?? []).entries()) {
      const port = adapter?.["~provides"];
      if (port === undefined) throw definitionError(`adapters[${index}] was not made by provide().`);
      if (this.#adapters.has(port)) throw definitionError(`The port "${port}" has two adapters. Keep one.`);
      this.#adapters.set(port, adapter);
    }
    for (const { fields } of this.store?.definitions ?? []) FieldSet.of(fields).nestedModels();
    for (const { name, uses } of this.handlers.all) this.checkProvided(`The handler "${name}"`, uses);
    const [undeliverable] = config.deliveryFor ? [] : this.handlers.retryable;
    if (undeliverable) {
      throw definitionError(
        `The handler "${undeliverable.name}" is retryable, and the store has no outbox. Pass outbox: createOutbox({ db }) to postgresStore(), or change its mode.`,
      );
    }
    this.sagas = (this.store?.definitions ?? []).flatMap(
      (held) => (held.kind === "aggregate" && held.sagaFor?.(this)) || [],
    );
    this.delivery = config.deliveryFor?.(this);
    this.companions = new Map(
      this.handlers.retryable.flatMap(({ name, companionFor }) => (companionFor ? [[name, companionFor(this)]] : [])),
    );
  }

  get runningCall(): Call | undefined {
    const frame = runningFrame();
    return frame?.host === this ? frame.call : undefined;
  }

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

  createAdapter(port: string, session: Session<Tx>, context: CallContext): unknown {
    const secured = this.store?.rowSecurity?.handleFor(session, context.tenant ?? "");
    return this.#adapters.get(port)?.["~create"](secured ?? session.handle, { context });
  }

  refuseReentry(what: string, fix = "List what you need under `uses`, so that it joins that transaction."): void {
    if (!runningFrame()?.holdsTransactionOf(this)) return;
    throw new InfrastructureError("nested_run", `${what} was called inside a running transaction. ${fix}`);
  }

  async run<T>(call: Call, { transaction, readOnly }: Parameters<Host["run"]>[1], work: Work<T>): Promise<T> {
    call.signal?.throwIfAborted();
    if (!transaction) return runScope(this, undefined, call, readOnly, work);
    const preparing = readOnly ? undefined : this.delivery?.prepare();
    if (preparing) await untilAborted(preparing, call.signal);
    return this.transactor.begin({ ...call.limits, readOnly, signal: call.signal }, (opened) =>
      runScope(this, opened, call, readOnly, work),
    );
  }

  async join<T>(handle: Tx | ForeignTransaction, call: Call, readOnly: boolean, work: Work<T>): Promise<T> {
    call.signal?.throwIfAborted();
    return this.transactor.join(handle, async (joined) => {
      if (!readOnly) await this.delivery?.prepare(joined);
      return runScope(this, joined, call, readOnly, work);
    });
  }

  enter<T>(transaction: Transaction<Tx> | undefined, call: Call, work: Work<T>): Promise<T> {
    return runScope(this, transaction, call, false, work);
  }
}

/** Checks the parts of one app, or of an outbox used alone, and wires them. */
export function createHost<Tx>(config: HostConfig<Tx>): Host<Tx> {
  return new WiredHost(config);
}
