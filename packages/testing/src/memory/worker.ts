import type { HandlerDefinition, Host, Transaction } from "@vicander/core/internal";
import { detached, type Ending, Subscriber, untilAborted } from "@vicander/runtime";
import { Backlog, type Pending } from "./backlog.js";

export const LONGEST_TIMER_MS: number = 2 ** 31 - 1;

/** Delivers one handler's events, one at a time: when asked, and by itself once started. */
export class Worker {
  readonly backlog: Backlog;
  readonly #subscriber: Subscriber;
  #started = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running: Promise<void> | undefined;

  constructor(
    private readonly host: Host<undefined>,
    readonly handler: HandlerDefinition,
  ) {
    this.backlog = new Backlog(handler, host.clock);
    this.#subscriber = new Subscriber(host, handler);
  }

  /** The attempt in flight, or else a new one; `undefined` if nothing is due. */
  step(): Promise<void> | undefined {
    if (this.#running) return this.#running;
    const pending = this.backlog.next();
    if (!pending || pending.dueAt > this.host.clock.now()) return undefined;
    // Deferred, so that the handler finds `#running` set.
    this.#running = detached(() => Promise.resolve().then(() => this.#deliver(pending))).finally(() => {
      this.#running = undefined;
      this.wake();
    });
    return this.#running;
  }

  start(): void {
    this.#started = true;
    this.wake();
  }

  wake(): void {
    clearTimeout(this.#timer);
    if (!this.#started || this.step()) return;
    const pending = this.backlog.next();
    if (pending)
      this.#timer = setTimeout(() => this.wake(), Math.min(pending.dueAt - this.host.clock.now(), LONGEST_TIMER_MS));
  }

  /** Resolves once none of them is being handled. */
  async drop(deliveries: readonly Pending[]): Promise<void> {
    for (const pending of deliveries) this.backlog.settle(pending, { state: "handled", spent: false });
    await this.#running;
    this.wake();
  }

  /** Releases the attempt in flight, unless this worker would go on with it by itself. */
  async giveUp(): Promise<void> {
    if (!this.#started) await this.stop(0);
  }

  async stop(timeoutMs: number): Promise<void> {
    this.#started = false;
    clearTimeout(this.#timer);
    if (!this.#running) return;
    const deadline = setTimeout(() => this.#subscriber.cancelAttempts(), timeoutMs);
    await this.#running;
    clearTimeout(deadline);
  }

  async #deliver(pending: Pending): Promise<void> {
    const subscriber = this.#subscriber;
    const attempt = subscriber.attempt();
    const { signal } = attempt;
    const number = pending.attempts + 1;
    const handle = (transaction?: Transaction) => subscriber.handle(attempt, [pending.event], { number, transaction });
    let result: { ending: Ending; error?: unknown } = { ending: { state: "handled", spent: true } };
    try {
      if (this.handler.transaction === false) await untilAborted(handle(), signal);
      else await this.host.transactor.begin({ signal }, handle);
    } catch (error) {
      result = { ending: subscriber.endingOf(pending.event, error, attempt, number), error };
    }
    attempt.end();
    this.backlog.settle(pending, result.ending);
    subscriber.report([pending.event], { attempt: number, durationMs: attempt.elapsedMs, ...result });
  }
}
