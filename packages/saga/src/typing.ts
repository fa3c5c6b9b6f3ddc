import type {
  AnyEventType,
  CallContext,
  Dependency,
  EventOf,
  Fields,
  Handler,
  Input,
  Instant,
  Listing,
  Needs,
  Resolved,
  RetryableOptions,
  RunningDelivery,
  SagaStatus,
  Uses,
  Values,
} from "@vicander/core";

export type SagaDeliveryOptions = Pick<
  RetryableOptions,
  "concurrency" | "timeoutMs" | "maxRetries" | "backoffMs" | "from" | "retryOn" | "retryOnConflict"
>;

/** Beside its own, a saga takes these options of a retryable handler, with `retryOnConflict` 10. */
export interface SagaOptions<Key extends string, U extends Uses, Tenant extends boolean = boolean>
  extends SagaDeliveryOptions {
  /** The field that identifies an instance. Every other field needs a default, or must be nullable. */
  readonly key: Key;
  /** What its steps are given. The commands among them can also be compensations. */
  readonly uses?: U;
  /** Gives each tenant its own instances. */
  readonly tenant?: Tenant;
  readonly description?: string;
  /** How long events that came before the start wait for it. Default: 7 days. */
  readonly waitForStartMs?: number;
  /** How long a finished instance keeps its state and history. Its key and status stay. Default: 30 days. */
  readonly retainMs?: number;
}

export type CommandsOf<U> = { [Name in keyof U]: U[Name] extends { readonly kind: "command" } ? Name : never }[keyof U];
export type InputOf<C> = C extends { readonly input: infer F extends Fields } ? Input<F> : never;

/** An instance, as a step is given it. Each method notes a change and returns it; they commit if the step succeeds. */
export interface SagaInstance<F extends Fields, Key extends string, U extends Uses> {
  /** With the changes made so far. */
  readonly state: Values<F>;
  /** Throws the business error `validation_failed`. */
  set(changes: Partial<Omit<Input<F>, Key>>): this;
  /** Has an abort run this command of `uses`, before those that were noted earlier. */
  compensateWith<Name extends CommandsOf<U>>(command: Name, input: InputOf<U[Name]>): this;
  /** Runs `onTimeout(name)` at that time, unless the instance has ended. It replaces an earlier one of this name. */
  timeout(name: string, when: { readonly afterMs: number } | { readonly at: Instant | Date | string }): this;
  cancelTimeout(name: string): this;
  /** Ends the instance, and drops its timeouts and compensations. */
  complete(): this;
  /** Commits this step, and then runs the compensations. */
  abort(reason: string): this;
}

export interface StepCall extends RunningDelivery {
  readonly context: CallContext;
  readonly now: Instant;
}

/** An instance, as a query or `onLate` sees it. */
export interface SagaRecord<F extends Fields> {
  readonly key: string;
  readonly status: SagaStatus;
  /** `null` before the start, and after retention. */
  readonly state: Values<F> | null;
  /** Why it was aborted: the text given to `abort`, or the code of a step's business error. */
  readonly reason: string | null;
  readonly createdAt: Instant;
  readonly updatedAt: Instant;
}

export interface LateCall<F extends Fields> extends StepCall {
  readonly saga: SagaRecord<F>;
}

export type SagaKey = string | number | bigint;

export interface SagaReader<F extends Fields> extends Listing<SagaRecord<F>> {
  /** Rejects with the business error `not_found`. */
  get(key: SagaKey): Promise<SagaRecord<F>>;
  find(key: SagaKey): Promise<SagaRecord<F> | undefined>;
}

export interface StepOptions<Event> {
  /** The instance that the event is for. With `null` or `undefined` it is for none. Default: the aggregate's id. */
  readonly key?: (event: Event) => SagaKey | null | undefined;
  /** What becomes of one that neither a step nor `onLate` takes. Default: `keep`, for an operator. */
  readonly unclaimed?: "keep" | "drop";
}

/** Goes under an app's `handlers` to run, and under `uses` to be read. Each method returns a new saga. */
export interface Saga<
  Name extends string,
  F extends Fields,
  Key extends string,
  U extends Uses,
  Tenant extends boolean = boolean,
> extends Handler<Name | Needs<U>>,
    Dependency<Name, SagaReader<F>, SagaReader<F>> {
  readonly name: Name;
  readonly fields: F;
  readonly "~tenant"?: Tenant;
  /** The first such event makes the instance. A later one goes to its `on` step, or else does nothing. */
  startOn<E extends AnyEventType>(
    event: E,
    step: (event: EventOf<E>, saga: SagaInstance<F, Key, U>, uses: Resolved<U, "write">, call: StepCall) => unknown,
    options?: StepOptions<EventOf<E>>,
  ): this;
  /** A business error, thrown or returned in a `Result`, undoes the step and aborts the instance. */
  on<E extends AnyEventType>(
    event: E,
    step: (event: EventOf<E>, saga: SagaInstance<F, Key, U>, uses: Resolved<U, "write">, call: StepCall) => unknown,
    options?: StepOptions<EventOf<E>>,
  ): this;
  onTimeout(
    name: string,
    step: (saga: SagaInstance<F, Key, U>, uses: Resolved<U, "write">, call: StepCall) => unknown,
  ): this;
  /** Takes an event that came after the end or during compensation, or whose own step aborted the instance. */
  onLate<E extends AnyEventType>(
    event: E,
    handle: (event: EventOf<E>, uses: Resolved<U, "write">, call: LateCall<F>) => unknown,
  ): this;
}
