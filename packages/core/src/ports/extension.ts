// What repositories, ports, use cases and projections are built on. These types name one another, hence one file.

import type { RetryableOptions } from "../events/delivery-options.js";
import type { AnyEventType, CallContext, DomainEvent, EventOrigin, StoredEvent } from "../events/domain-event.js";
import type { Ticking } from "../events/schedule.js";
import type { DeliveryEngine } from "./delivery.js";
import type { SagaEngine } from "./sagas.js";
import type { Storage, StoredDefinition } from "./storage.js";
import type { Telemetry } from "./telemetry.js";
import type { PendingTimer, TimerChange } from "./timer-storage.js";
import type { ForeignTransaction, Limits, Session, Transaction, Transactor } from "./transactions.js";

export interface Binding {
  /** What a use case or handler running in `scope` is given. */
  bind(scope: Scope): unknown;
  /** The adapter it needs. */
  readonly port?: string;
  /** The table it needs. */
  readonly stored?: StoredDefinition;
  /** Whether it reads that table for every tenant. */
  readonly acrossTenants?: true;
  /** What it needs in turn, if it is a use case. */
  readonly uses?: Uses;
}

/** Something a use case or handler can list under `uses`. `Read` is what a query is given. */
export interface Dependency<Needs extends string, Write = unknown, Read = unknown> {
  readonly "~dependency": { needs: Needs; write: Write; read: Read };
  readonly "~binding": Binding;
}

export type Uses = Readonly<Record<string, Dependency<string>>>;

/** What a handler has to do beside handling, for one host. */
export interface Companion {
  /** Whether the broker that it works with cannot be used just now. */
  readonly cutOff: boolean;
  start?(): Promise<void>;
  /** Publishes what waits elsewhere, and says whether there was anything. */
  drain?(deadline: AbortSignal | undefined): Promise<boolean>;
  /** Called once deliveries have ended. It does not reject. */
  stop(): Promise<void>;
}

export interface HandlerDefinition extends RetryableOptions {
  readonly name: string;
  readonly mode: "sync" | "bestEffort" | "retryable";
  readonly on: readonly AnyEventType[];
  /** For `on: "*"`, which leaves `on` empty. After the commit it is given each event as an `EventJson`. */
  readonly everyType?: true;
  readonly uses: Uses;
  /** Event types that it brings into the app. */
  readonly publishes?: readonly AnyEventType[];
  /** Types of its own bookkeeping, which no handler may keep from being stored. */
  readonly unrefusable?: readonly AnyEventType[];
  /** Set for a projection. */
  readonly readModel?: StoredDefinition;
  handle(event: DomainEvent, scope: Scope, attempt: number): Promise<unknown> | unknown;
  /** If present, it takes a whole batch in one call, in place of `handle`. */
  handleBatch?(events: readonly DomainEvent[], scope: Scope): Promise<void>;
  companionFor?(host: Host): Companion;
}

/** What a unit of work inherits from whatever started it. */
export interface Call {
  readonly context: CallContext;
  readonly signal: AbortSignal | undefined;
  /** The types of the events that led here, oldest first. */
  readonly lineage: readonly string[];
  /** Whether a `bestEffort` handler in this transaction is among its callers. */
  readonly underBestEffort?: boolean;
  /** For every transaction and statement that the call starts. */
  readonly limits?: Limits | undefined;
  /** Stands in for the host's store, to watch what the call loads and saves. */
  readonly store?: Storage | undefined;
}

export interface WorkOptions {
  readonly transaction: boolean;
  readonly readOnly: boolean;
}

export type Work<T> = (scope: Scope) => Promise<T>;

/** One run of a use case or handler. Once it has ended, its methods reject with `transaction_closed`. */
export interface Scope {
  readonly host: Host;
  readonly transaction: Transaction | undefined;
  readonly call: Call;
  readonly readOnly: boolean;
  readonly signal: AbortSignal;
  /** Throws for an outbox used alone. */
  readonly store: Storage;
  /** Gives `work` what `uses` lists, once any adapter with an async factory has been made. */
  using(uses: Uses, work: (bound: Record<string, unknown>) => unknown): unknown;
  adapter(port: string): unknown;
  /** The caller's tenant, or `undefined` for a table that has none. Throws `no_tenant` if the caller should have one. */
  tenantFor(definition: StoredDefinition): string | undefined;
  read<T>(work: (session: Session) => Promise<T>): Promise<T>;
  /**
   * Has `write` store an aggregate's change with its events, changes `timers`, then runs the events' in-transaction
   * handlers. A scope with no transaction opens one for this alone.
   */
  write(
    events: readonly DomainEvent[],
    aggregateVersion: number | null,
    write: (transaction: Transaction, events: readonly StoredEvent[]) => Promise<void>,
    timers?: readonly TimerChange[],
  ): Promise<void>;
  timersOf(source: EventOrigin): Promise<PendingTimer[]>;
  /** Publishes events that have no aggregate row, in the call's tenant unless another is given. */
  publish(events: readonly DomainEvent[], tenant?: string): Promise<void>;
  /** Runs a use case inside this one: under a savepoint, or on its own terms if this one has no transaction. */
  nest<T>(options: WorkOptions, work: Work<T>): Promise<T>;
  /** Runs `work` in a scope of its own, in the same transaction, while this one waits. */
  child<T>(call: Call, work: Work<T>): Promise<T>;
}

/** One app's time: the real one, unless a test has put it forward. */
export interface Clock {
  readonly aheadMs: number;
  /** In milliseconds since 1970. */
  now(): number;
  advance(ms: number): void;
}

/** The wiring of one app, or of an outbox used alone. */
export interface Host<Tx = unknown> {
  readonly transactor: Transactor<Tx>;
  readonly store: Storage<Tx> | undefined;
  readonly delivery: DeliveryEngine<Tx> | undefined;
  readonly telemetry: Telemetry;
  readonly clock: Clock;
  /** Those whose tables the store holds. */
  readonly sagas: readonly SagaEngine[];
  /** By the name of their handler. */
  readonly companions: ReadonlyMap<string, Companion>;
  readonly handlers: {
    readonly retryable: readonly HandlerDefinition[];
    readonly eventTypes: ReadonlyMap<string, AnyEventType>;
    /** Those among the event types. */
    readonly schedules: readonly Ticking[];
  };
  /** The call of this host within which the calling code runs, if any. */
  readonly runningCall: Call | undefined;
  /** Throws, naming `owner`, if it uses something that this host lacks. */
  checkProvided(owner: string, uses: Uses): void;
  /** Refuses to start work from inside a transaction of this host, where it would commit alone or wait for ever. */
  refuseReentry(what: string, fix?: string): void;
  /** Runs `work` in a new transaction, or in none. */
  run<T>(call: Call, options: WorkOptions, work: Work<T>): Promise<T>;
  /** Runs `work` under a savepoint of the user's own transaction. */
  join<T>(handle: Tx | ForeignTransaction, call: Call, readOnly: boolean, work: Work<T>): Promise<T>;
  /** Runs `work` in a transaction that the caller has opened and will end, or in none. */
  enter<T>(transaction: Transaction<Tx> | undefined, call: Call, work: Work<T>): Promise<T>;
}
