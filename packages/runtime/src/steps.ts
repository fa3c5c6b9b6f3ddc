import { InfrastructureError } from "@vicander/core";

export function isCycle(error: unknown): boolean {
  return error instanceof InfrastructureError && error.code === "event_cycle";
}

const ignore = () => {};

/**
 * The reads and writes of one scope. In a transaction they take turns, even under `Promise.all`: rolling back one
 * step's savepoint would otherwise undo part of another.
 */
export class Steps {
  open = true;
  /** Settles when the steps begun so far have. */
  last: Promise<void> | undefined;
  #doom: { error: unknown } | undefined;

  constructor(
    private readonly takeTurns: boolean,
    private readonly signal: AbortSignal | undefined,
  ) {}

  /** Makes the scope, and its later steps, fail even if the user's code catches `error`. */
  doom(error: unknown): void {
    this.#doom ??= { error };
  }

  throwIfDoomed(): void {
    if (this.#doom) throw this.#doom.error;
  }

  take<T>(work: () => Promise<T>, writes: boolean): Promise<T> {
    if (!this.open) {
      const message =
        "A dependency was used after its use case or handler had ended. Await every call before returning.";
      return Promise.reject(new InfrastructureError("transaction_closed", message));
    }
    const start = async () => {
      this.throwIfDoomed();
      this.signal?.throwIfAborted();
      return work();
    };
    if (!this.takeTurns) return start();
    const result = this.last ? this.last.then(start) : start();
    this.last = result.then(ignore, (error) => {
      // Going on after a cycle would enter it again from every level, in exponential time. And a write that fails once
      // the scope has closed was not awaited, so the rest would commit without it.
      if (isCycle(error) || (writes && !this.open)) this.doom(error);
    });
    return result;
  }
}
