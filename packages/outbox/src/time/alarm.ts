import type { WorkerContext } from "../delivery/worker-context.js";

const LONGEST_SLEEP_MS = 2 ** 31 - 1;

/** Sleeps until something is due, and has it done. The database decides what is due, so waking early does no harm. */
export class Alarm {
  #sleep: { timer: NodeJS.Timeout; until: number } | undefined;
  #ringing: Promise<void> | undefined;
  #again = false;

  /** `ring` resolves with how soon to ring again, if it knows of a reason to. */
  constructor(
    private readonly context: WorkerContext,
    private readonly ring: () => Promise<number | null>,
  ) {}

  /** Has it ring within this time. */
  set(ms: number | null): void {
    if (ms === null || !this.context.active) return;
    const until = performance.now() + ms;
    if (ms > 0 && this.#sleep && this.#sleep.until <= until) return;
    this.clear();
    if (ms > 0) {
      this.#sleep = { timer: setTimeout(() => this.set(0), Math.min(Math.ceil(ms), LONGEST_SLEEP_MS)), until };
      return;
    }
    this.#again = true;
    this.#ringing ??= this.#ringWhileAsked();
  }

  clear(): void {
    clearTimeout(this.#sleep?.timer);
    this.#sleep = undefined;
  }

  async idle(): Promise<void> {
    await this.#ringing;
  }

  async #ringWhileAsked(): Promise<void> {
    do {
      this.#again = false;
      await this.ring().then(
        (ms) => this.set(ms),
        // The next poll sets it again.
        (error) => this.context.trouble(error),
      );
    } while (this.#again && this.context.active);
    this.#ringing = undefined;
  }
}
