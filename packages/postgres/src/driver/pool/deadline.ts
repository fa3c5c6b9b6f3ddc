import type { Limits } from "../driver.js";
import { unanswered } from "./pool-errors.js";
import type { WatchedLease } from "./watched-lease.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The time that a transaction or a statement has in all, from asking for a connection to the last answer. */
export class Deadline {
  /** The caller's signal, which also aborts when time is up. */
  readonly signal: AbortSignal | undefined;
  /** The connection to give up when it is. */
  holder: WatchedLease | undefined;
  readonly #clear: (() => void) | undefined;

  constructor({ timeoutMs, until }: Limits, given: AbortSignal | undefined) {
    this.signal = given;
    if (timeoutMs === undefined && until === undefined) return;
    const left = until === undefined ? LONGEST_TIMER_MS : Math.max(1, Math.ceil(until - performance.now()));
    const ms = Math.min(timeoutMs ?? left, left, LONGEST_TIMER_MS);
    const controller = new AbortController();
    const forward = () => controller.abort(given?.reason);
    const timer = setTimeout(() => {
      this.holder?.abandon(ms);
      controller.abort(unanswered(ms));
    }, ms);
    if (given?.aborted) forward();
    given?.addEventListener("abort", forward);
    this.signal = controller.signal;
    this.#clear = () => {
      clearTimeout(timer);
      given?.removeEventListener("abort", forward);
    };
  }

  clear(): void {
    this.#clear?.();
  }
}
