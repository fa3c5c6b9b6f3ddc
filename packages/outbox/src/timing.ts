/** Whether `promise` settled in time. Its rejection is not passed on. */
export async function settlesWithin(promise: Promise<unknown>, ms: number): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, ms, false);
  });
  const settled = () => true;
  return Promise.race([promise.then(settled, settled), late]).finally(() => clearTimeout(timer));
}

/** Runs a task now, and again an interval after each run has ended. */
export class Repeater {
  readonly #stopping = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;
  #again = false;

  constructor(
    private readonly intervalMs: number,
    private readonly task: (stopping: AbortSignal) => Promise<unknown>,
    private readonly onError: (error: unknown) => void,
  ) {
    this.hurry();
  }

  /** Runs it without waiting for the interval. */
  hurry(): void {
    const { signal } = this.#stopping;
    if (signal.aborted) return;
    this.#again = this.#running !== undefined;
    if (this.#again) return;
    clearTimeout(this.#timer);
    const scheduleNext = () => {
      this.#running = undefined;
      if (!signal.aborted) this.#timer = setTimeout(() => this.hurry(), this.#again ? 0 : this.intervalMs);
    };
    this.#running = this.task(signal)
      .catch((error) => signal.aborted || this.onError(error))
      .then(scheduleNext, scheduleNext);
  }

  /** Resolves when the run in progress has ended. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    clearTimeout(this.#timer);
    await this.#running;
  }
}
