import { InfrastructureError } from "../errors/errors.js";
import type { DomainEvent } from "../events/event.js";
import type { StoredEvent } from "../events/stored-event.js";
import type { FieldSpec } from "../fields/field-type.js";
import type { Uses } from "../ports/dependency.js";
import type { StoreEngine } from "../ports/store.js";
import type { Session, Transaction } from "../ports/transactions.js";
import { ambient, runningScope } from "./ambient.js";
import type { Call } from "./call.js";
import type { Host, WorkOptions } from "./host.js";
import { isCycle, publishEvents } from "./publishing.js";
import { SecretsRead } from "./secrets-read.js";

const adaptersByOwner = new WeakMap<object, Map<string, unknown>>();
const ignore = () => {};

export type WriteEvents = (transaction: Transaction, events: readonly StoredEvent[]) => Promise<void>;

/**
 * One run of a use case or handler, to which its dependencies are bound.
 *
 * In a transaction its steps take turns, even under `Promise.all`: rolling back one step's savepoint would otherwise
 * undo part of another.
 */
export class Scope {
  #open = true;
  #turn: Promise<void> | undefined;
  #doom: { error: unknown } | undefined;
  #neverAborted: AbortSignal | undefined;
  /** The nearest scope among its callers that had a transaction open when it began, in any app. */
  #outer: Scope | undefined;
  /** The outermost scope among its callers, or else itself. It alone keeps `#secrets`. */
  #root: Scope = this;
  #secrets: SecretsRead | undefined;

  constructor(
    // biome-ignore lint/suspicious/noExplicitAny: a scope only passes a host's own transactions back to it
    readonly host: Host<any>,
    readonly transaction: Transaction | undefined,
    readonly call: Call,
    readonly readOnly: boolean,
  ) {}

  get signal(): AbortSignal {
    if (this.call.signal) return this.call.signal;
    this.#neverAborted ??= new AbortController().signal;
    return this.#neverAborted;
  }

  get store(): StoreEngine {
    if (this.host.store) return this.host.store;
    throw new InfrastructureError("invalid_definition", "Repositories and projections need createApp() with a store.");
  }

  holdsTransactionOf(host: object): boolean {
    return (this.#holding && this.host === host) || this.#outer?.holdsTransactionOf(host) === true;
  }

  /** Runs `work`, lets the steps it began finish, and closes the scope. */
  async run<T>(work: (scope: Scope) => Promise<T>): Promise<T> {
    let outer = runningScope();
    const root = outer ? outer.#root : this;
    if (root.#open) this.#root = root;
    while (outer && !outer.#holding) outer = outer.#outer;
    this.#outer = outer;
    let result: T;
    try {
      result = await ambient.run(this, work, this);
    } catch (error) {
      throw this.#guarded(error);
    } finally {
      this.#open = false;
      if (this.#turn) await this.#turn;
    }
    if (this.#doom) throw this.#guarded(this.#doom.error);
    if (this.transaction) this.call.signal?.throwIfAborted();
    return result;
  }

  /** Remembers that a sensitive value was read, to mask it if this work fails. */
  noteSecret(spec: FieldSpec, value: unknown): void {
    const root = this.#root;
    root.#secrets ??= new SecretsRead();
    root.#secrets.add(spec, value);
  }

  bind(uses: Uses): Record<string, unknown> {
    const bound: Record<string, unknown> = {};
    for (const [key, used] of Object.entries(uses)) bound[key] = used["~binding"].bind(this);
    return bound;
  }

  adapter(port: string): unknown {
    const owner = this.transaction ?? this;
    const created = adaptersByOwner.get(owner) ?? new Map<string, unknown>();
    adaptersByOwner.set(owner, created);
    if (!created.has(port)) created.set(port, this.host.createAdapter(port, this.#session.handle));
    return created.get(port);
  }

  read<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return this.#step(() => work(this.#session));
  }

  /** Runs a use case inside this one: under a savepoint, or on its own terms if this one has no transaction. */
  nest<T>(options: WorkOptions, work: (scope: Scope) => Promise<T>): Promise<T> {
    const { host, transaction, call } = this;
    return this.#step(() => {
      if (!options.readOnly) this.#refuseIfReadOnly();
      if (!transaction) return host.run(call, options, work);
      return transaction.savepoint(() => new Scope(host, transaction, call, options.readOnly).run(work));
    }, !options.readOnly);
  }

  /**
   * Has `write` store an aggregate's change with its events, then runs their in-transaction handlers. A scope with no
   * transaction opens one for this alone.
   */
  write(events: readonly DomainEvent[], aggregateVersion: number | null, write: WriteEvents): Promise<void> {
    const { host, transaction, call } = this;
    return this.#step(() => {
      this.#refuseIfReadOnly();
      if (transaction) return publishEvents(this, transaction, events, aggregateVersion, write);
      return host.run(call, { transaction: true, readOnly: false }, (own) =>
        own.write(events, aggregateVersion, write),
      );
    }, true);
  }

  /** Publishes events that have no aggregate row. */
  async publish(events: readonly DomainEvent[]): Promise<void> {
    this.#refuseIfReadOnly();
    if (!this.transaction) {
      throw new InfrastructureError(
        "no_transaction",
        "Events must be published inside a transaction. Remove transaction: false, or publish from a command listed under `uses`.",
      );
    }
    if (events.some((event) => event?.context?.correlationId !== undefined) || new Set(events).size < events.length) {
      throw new InfrastructureError(
        "already_published",
        "An event can be published once. To pass one on, make a new one with its type's create().",
      );
    }
    await this.write(events, null, async (transaction, stored) => {
      if (stored.length > 0) await this.host.delivery?.append(transaction, stored);
    });
  }

  /** A scope in the same transaction, for work that runs while this one waits, such as a handler during a save. */
  child(call: Call): Scope {
    return new Scope(this.host, this.transaction, call, false);
  }

  /** Makes the scope, and its later steps, fail even if the user's code catches `error`. */
  doom(error: unknown): void {
    this.#doom ??= { error };
  }

  #guarded(error: unknown): unknown {
    const secrets = this.#root.#secrets;
    return secrets ? secrets.guard(error) : error;
  }

  get #holding(): boolean {
    return this.#open && this.transaction !== undefined;
  }

  /** Whether the caller runs inside one of this scope's steps, whose end it would wait for in vain. */
  get #calledFromOwnStep(): boolean {
    for (let inner = runningScope(); inner && inner !== this; inner = inner.#outer) {
      if (inner.#open && inner.#outer === this && inner.transaction === this.transaction) return true;
    }
    return false;
  }

  get #session(): Session {
    return this.transaction ?? this.host.transactor.direct;
  }

  #refuseIfReadOnly(): void {
    if (this.readOnly)
      throw new InfrastructureError("read_only", "A query cannot write, publish or run a command. Use a command.");
  }

  #step<T>(work: () => Promise<T>, writes = false): Promise<T> {
    if (!this.#open) {
      const message =
        "A dependency was used after its use case or handler had ended. Await every call before returning.";
      return Promise.reject(new InfrastructureError("transaction_closed", message));
    }
    const start = async () => {
      if (this.#doom) throw this.#doom.error;
      this.call.signal?.throwIfAborted();
      return work();
    };
    if (!this.transaction) return start();
    if (this.#calledFromOwnStep) {
      const message = "A nested use case or handler used its caller's dependency. List it under its own `uses`.";
      return Promise.reject(new InfrastructureError("nested_run", message));
    }
    const result = this.#turn ? this.#turn.then(start) : start();
    this.#turn = result.then(ignore, (error) => {
      // Going on after a cycle would enter it again from every level, in exponential time. And a write that fails once
      // the scope has closed was not awaited, so the rest would commit without it.
      if (isCycle(error) || (writes && !this.#open)) this.doom(error);
    });
    return result;
  }
}
