import { outsideScope } from "@vicander/core/runtime";
import { attempt, type Subscriber } from "./attempt.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Delivers one handler's events, one at a time: when asked, and by itself once started. */
export class Worker {
  readonly subscriber: Subscriber;
  #started = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running: { readonly done: Promise<void>; readonly release: AbortController } | undefined;

  constructor(subscriber: Subscriber) {
    this.subscriber = subscriber;
  }

  /** The attempt in flight, or else a new one; `undefined` if nothing is due. */
  step(): Promise<void> | undefined {
    if (this.#running) return this.#running.done;
    const pending = this.subscriber.backlog.next();
    if (!pending || pending.dueAt > Date.now()) return undefined;
    const release = new AbortController();
    // Deferred, so that the handler finds `#running` set.
    const begin = () => Promise.resolve().then(() => attempt(this.subscriber, pending, release.signal));
    const done = outsideScope(begin).finally(() => {
      this.#running = undefined;
      this.wake();
    });
    this.#running = { done, release };
    return done;
  }

  start(): void {
    this.#started = true;
    this.wake();
  }

  wake(): void {
    clearTimeout(this.#timer);
    if (!this.#started || this.step()) return;
    const pending = this.subscriber.backlog.next();
    if (pending) this.#timer = setTimeout(() => this.wake(), Math.min(pending.dueAt - Date.now(), LONGEST_TIMER_MS));
  }

  async stop(timeoutMs: number): Promise<void> {
    this.#started = false;
    clearTimeout(this.#timer);
    if (!this.#running) return;
    const { done, release } = this.#running;
    const deadline = setTimeout(() => release.abort(), timeoutMs);
    await done;
    clearTimeout(deadline);
  }
}
