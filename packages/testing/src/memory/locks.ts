import { InfrastructureError } from "@vicander/core";

interface Lock {
  readonly owner: object;
  readonly waiters: (() => void)[];
}

/** Exclusive locks by name, as PostgreSQL takes on the rows and unique values that a transaction writes. */
export class Locks {
  readonly #held = new Map<string, Lock>();
  readonly #waitingFor = new Map<object, string>();

  /** Waits for the lock. `check` throws once `owner` no longer wants it; `taken` runs unless `owner` already had it. */
  async take(owner: object, name: string, check: () => void, taken: () => void): Promise<void> {
    for (;;) {
      check();
      const lock = this.#held.get(name);
      if (lock?.owner === owner) return;
      if (!lock) break;
      this.#refuseDeadlock(owner, lock);
      this.#waitingFor.set(owner, name);
      await new Promise<void>((wake) => lock.waiters.push(wake));
      this.#waitingFor.delete(owner);
    }
    this.#held.set(name, { owner, waiters: [] });
    taken();
  }

  release(name: string): void {
    for (const wake of this.#held.get(name)?.waiters ?? []) wake();
    this.#held.delete(name);
  }

  #refuseDeadlock(owner: object, wanted: Lock): void {
    let lock: Lock | undefined = wanted;
    while (lock && lock.owner !== owner) {
      const next = this.#waitingFor.get(lock.owner);
      lock = next === undefined ? undefined : this.#held.get(next);
    }
    if (lock) {
      throw new InfrastructureError("transaction_conflict", "Two transactions clashed: deadlock detected. Try again.");
    }
  }
}
