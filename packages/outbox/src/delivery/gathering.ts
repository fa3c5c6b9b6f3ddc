import { setTimeout as pause } from "node:timers/promises";
import type { PlacedEvent } from "../storage/event-row.js";

const GATHER_MS = 20;

/**
 * Spaces the claims of a batch handler that keeps up with a flow of events. Otherwise its batches shrink to a few events,
 * and each pays for a claim and a commit.
 */
export class Gathering {
  #until = 0;
  #hasWaiter = false;

  get isUnderWay(): boolean {
    return this.#remainingMs > 0;
  }

  /** One aggregate's events are no flow: their publisher may be waiting for them to be handled. */
  noteBatch(events: readonly PlacedEvent[], isFull: boolean): void {
    if (isFull) this.#until = 0;
    else if (events.some(({ aggregateId }) => aggregateId !== events[0]?.aggregateId))
      this.#until = performance.now() + GATHER_MS;
  }

  /** Resolves with whether the caller is to claim. One claim will do for all who asked meanwhile. */
  async waitForEnd(): Promise<boolean> {
    if (this.#hasWaiter) return false;
    this.#hasWaiter = true;
    await pause(this.#remainingMs);
    this.#hasWaiter = false;
    return true;
  }

  /** A test's fake timers can put the clock back. */
  get #remainingMs(): number {
    const ms = this.#until - performance.now();
    return ms > 0 && ms <= GATHER_MS ? ms : 0;
  }
}
