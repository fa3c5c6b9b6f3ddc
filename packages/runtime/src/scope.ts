import {
  BusinessError,
  type CallContext,
  type DomainEvent,
  type EventOrigin,
  InfrastructureError,
  type PendingTimer,
  type Uses,
} from "@vicander/core";
import type { Call, Scope, Session, StoredDefinition, Transaction } from "@vicander/core/internal";
import { readContext } from "./call-context.js";
import { Frame } from "./frame.js";
import { type PublishingHost, publishEvents, type WriteEvents } from "./publishing.js";
import { prepareTimers, type TimerChanges, timerSource } from "./timers.js";

export interface ScopeHost extends PublishingHost {
  createAdapter(port: string, session: Session, context: CallContext): unknown;
}

/** By its tag, which holds across realms. An adapter that merely has a `then`, such as a query builder, is none. */
const isPromise = (value: unknown): value is Promise<unknown> => Object(value)[Symbol.toStringTag] === "Promise";

export function runScope<T>(
  host: ScopeHost,
  transaction: Transaction | undefined,
  call: Call,
  readOnly: boolean,
  work: (scope: Scope) => Promise<T>,
): Promise<T> {
  const frame = new Frame(host, transaction, call);
  const adaptersBefore = transaction?.adapters?.size;
  const running = frame.run(work, new RunningScope(host, transaction, call, readOnly, frame));
  if (!transaction) return running;
  return running.catch((error: unknown) => {
    // Its savepoint is about to be rolled back, with whatever an async factory has set up under it.
    const { adapters } = transaction;
    for (const [key, adapter] of [...(adapters ?? [])].slice(adaptersBefore))
      if (isPromise(adapter)) adapters?.delete(key);
    throw error;
  });
}

class RunningScope implements Scope {
  /** For want of a transaction to keep them. */
  adapters?: Map<string, unknown>;
  readonly #frame: Frame;
  #neverAborted: AbortSignal | undefined;

  constructor(
    readonly host: ScopeHost,
    readonly transaction: Transaction | undefined,
    readonly call: Call,
    readonly readOnly: boolean,
    frame: Frame,
  ) {
    this.#frame = frame;
  }

  get signal(): AbortSignal {
    if (this.call.signal) return this.call.signal;
    this.#neverAborted ??= new AbortController().signal;
    return this.#neverAborted;
  }

  get store(): Scope["store"] {
    const store = this.call.store ?? this.host.store;
    if (store) return store;
    throw new InfrastructureError("invalid_definition", "Repositories and projections need createApp() with a store.");
  }

  using(uses: Uses, work: (bound: Record<string, unknown>) => unknown): unknown {
    const bound: Record<string, unknown> = {};
    for (const [key, used] of Object.entries(uses)) bound[key] = used["~binding"].bind(this);
    if (!Object.values(bound).some(isPromise)) return work(bound);
    const settle = async (key: string) => {
      if (isPromise(bound[key])) bound[key] = await bound[key];
    };
    return Promise.all(Object.keys(bound).map(settle)).then(() => work(bound));
  }

  adapter(port: string): unknown {
    const owner = this.transaction ?? this;
    owner.adapters ??= new Map();
    const created = owner.adapters;
    const { context } = this.call;
    // No tenant holds a NUL.
    const key = context.tenant ? `${port}\0${context.tenant}` : port;
    if (created.has(key)) return created.get(key);
    const adapter = this.host.createAdapter(port, this.#session, context);
    created.set(key, adapter);
    // Like one that throws, a factory that rejects is asked again.
    if (isPromise(adapter)) adapter.catch(() => created.delete(key));
    return adapter;
  }

  tenantFor({ tenant: scoped, name }: StoredDefinition): string | undefined {
    if (!scoped) return undefined;
    const { tenant } = this.call.context;
    if (tenant) return tenant;
    throw new BusinessError(
      "no_tenant",
      `Each ${name} belongs to a tenant, and this call has none. Set context.tenant`,
      { entity: name },
    );
  }

  read<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return this.#step(() => work(this.#session), false);
  }

  nest<T>(options: Parameters<Scope["nest"]>[0], work: (scope: Scope) => Promise<T>): Promise<T> {
    const { host, transaction, call } = this;
    return this.#step(() => {
      if (!options.readOnly) this.#refuseIfReadOnly();
      if (!transaction) return host.run(call, options, work);
      return transaction.savepoint(() => runScope(host, transaction, call, options.readOnly, work));
    }, !options.readOnly);
  }

  write(
    events: readonly DomainEvent[],
    aggregateVersion: number | null,
    write: WriteEvents,
    timers?: TimerChanges,
    call: Call = this.call,
  ): Promise<void> {
    const { host, transaction } = this;
    return this.#step(() => {
      this.#refuseIfReadOnly();
      if (!transaction) {
        return host.run(call, { transaction: true, readOnly: false }, (own) =>
          own.write(events, aggregateVersion, write, timers),
        );
      }
      const publisher = { host, transaction, call, steps: this.#frame.steps };
      if (!timers?.length) return publishEvents(publisher, events, aggregateVersion, write);
      const storeTimers = prepareTimers(this, publisher, timers);
      return publishEvents(publisher, events, aggregateVersion, (...given) => write(...given).then(storeTimers));
    }, true);
  }

  timersOf(source: EventOrigin): Promise<PendingTimer[]> {
    return this.read(async (session) => this.host.delivery?.timers.list(session, timerSource(this, source)) ?? []);
  }

  async publish(events: readonly DomainEvent[], tenant?: string): Promise<void> {
    this.#refuseIfReadOnly();
    if (!this.transaction) {
      throw new InfrastructureError(
        "no_transaction",
        "Events must be published inside a transaction. Remove transaction: false, or publish from a command listed under `uses`.",
      );
    }
    // Publishing would replace the context of one that has been published, and with it its tenant.
    const hasContext = events.some((event) => Object.keys(event?.context ?? {}).length > 0);
    if (hasContext || new Set(events.map((event) => event?.id)).size < events.length) {
      throw new InfrastructureError(
        "already_published",
        "An event can be published once. To pass one on, make a new one with its type's create().",
      );
    }
    const append: WriteEvents = async (transaction, stored) => {
      if (stored.length > 0) await this.host.delivery?.append(transaction, stored);
    };
    const { call } = this;
    const inTenant = tenant === undefined ? call : { ...call, context: readContext({ ...call.context, tenant }) };
    await this.write(events, null, append, undefined, inTenant);
  }

  child<T>(call: Call, work: (scope: Scope) => Promise<T>): Promise<T> {
    return this.host.enter(this.transaction, call, work);
  }

  get #session(): Session {
    return this.transaction ?? this.host.transactor.direct;
  }

  #refuseIfReadOnly(): void {
    if (this.readOnly)
      throw new InfrastructureError("read_only", "A query cannot write, publish or run a command. Use a command.");
  }

  #step<T>(work: () => Promise<T>, writes: boolean): Promise<T> {
    if (!this.#frame.isCalledFromOwnStep) return this.#frame.steps.take(work, writes);
    const message = "A nested use case or handler used its caller's dependency. List it under its own `uses`.";
    return Promise.reject(new InfrastructureError("nested_run", message));
  }
}
