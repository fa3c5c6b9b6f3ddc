import { InfrastructureError } from "@vicander/core";

/** One run of a handler, which its timeout or the worker's stop can abort. */
export class Attempt {
  readonly #controller = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #startedAt = performance.now();
  /** Whether the worker gave it up, which is no fault of the handler's. */
  cancelled = false;
  /** The index of the event being worked on, or `undefined` while they all are. */
  current: number | undefined = 0;

  constructor(private readonly running: Set<Attempt>) {
    running.add(this);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get elapsedMs(): number {
    return performance.now() - this.#startedAt;
  }

  /** Called once it has a connection and its events, so that waiting for those is not held against the handler. */
  start(handler: string, timeoutMs: number): void {
    this.signal.throwIfAborted();
    this.#startedAt = performance.now();
    this.#timer = setTimeout(() => {
      const message = `The handler "${handler}" did not finish within ${timeoutMs} ms. Make it quicker, or raise its timeoutMs.`;
      this.#controller.abort(new InfrastructureError("delivery_timeout", message));
    }, timeoutMs);
  }

  cancel(): void {
    if (this.signal.aborted) return;
    this.cancelled = true;
    const message = "Delivery is stopping. This event will be delivered again.";
    this.#controller.abort(new InfrastructureError("delivery_cancelled", message));
  }

  end(): void {
    clearTimeout(this.#timer);
    this.running.delete(this);
  }
}
