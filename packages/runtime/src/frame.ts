import { AsyncLocalStorage } from "node:async_hooks";
import {
  type Call,
  type FieldSpec,
  type Host,
  Observer,
  observerFinders,
  type Transaction,
} from "@vicander/core/internal";
import { Steps } from "./steps.js";

// Read only to refuse a mistake, to log, to mask and to bound waiting. Dependencies get their transaction from their scope.
const ambient = /* @__PURE__ */ new AsyncLocalStorage<Frame>();

export const runningFrame = (): Frame | undefined => ambient.getStore();

/** A scope's place among those that called it, in any app. */
export class Frame extends Observer {
  readonly steps: Steps;
  /** The nearest frame among its callers that had a transaction open when it began. */
  readonly #outer: Frame | undefined;
  /** The outermost frame among its callers, or else itself. It alone keeps the secrets. */
  readonly #root: Frame;

  constructor(
    readonly host: Host,
    readonly transaction: Transaction | undefined,
    readonly call: Call,
  ) {
    super();
    observerFinders.add(runningFrame);
    this.steps = new Steps(transaction !== undefined, call.signal);
    let outer = runningFrame();
    const root = outer ? outer.#root : this;
    this.#root = root.steps.open ? root : this;
    while (outer && !outer.#holding) outer = outer.#outer;
    this.#outer = outer;
  }

  /** Runs `work`, lets the steps it began finish, and refuses any more. */
  async run<A, T>(work: (argument: A) => Promise<T>, argument: A): Promise<T> {
    const { steps } = this;
    let result: T;
    try {
      try {
        result = await ambient.run(this, work, argument);
      } finally {
        steps.open = false;
        if (steps.last) await steps.last;
      }
      steps.throwIfDoomed();
    } catch (error) {
      throw this.#root.guard(error);
    }
    if (this.transaction) this.call.signal?.throwIfAborted();
    return result;
  }

  holdsTransactionOf(host: object): boolean {
    return (this.#holding && this.host === host) || this.#outer?.holdsTransactionOf(host) === true;
  }

  /** Whether the calling code runs inside one of this frame's steps, whose end it would wait for in vain. */
  get isCalledFromOwnStep(): boolean {
    for (let inner = runningFrame(); this.#holding && inner && inner !== this; inner = inner.#outer) {
      if (inner.steps.open && inner.#outer === this && inner.transaction === this.transaction) return true;
    }
    return false;
  }

  override noteSecret(spec: FieldSpec, value: unknown): void {
    if (this.#root === this) super.noteSecret(spec, value);
    else this.#root.noteSecret(spec, value);
  }

  get work(): Observer["work"] {
    const { limits, context } = this.call;
    return this.steps.open ? { limits, transaction: this.transaction, tenant: context.tenant ?? "" } : undefined;
  }

  debug(fields: object, message: string): void {
    this.host.telemetry.logger.debug({ ...fields, correlationId: this.call.context.correlationId }, message);
  }

  get #holding(): boolean {
    return this.steps.open && this.transaction !== undefined;
  }
}
