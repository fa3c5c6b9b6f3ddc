import { InfrastructureError } from "@vicander/core";

interface Waiter {
  readonly turn: Promise<void>;
  wake(): void;
}

interface Lock {
  owner: object;
  readonly waiters: Map<object, Waiter>;
  /** Over `waiters`, in the order that they came. A new iterator would step over all those that have left. */
  readonly queue: Iterator<[object, Waiter], undefined>;
}

/** Exclusive locks by name, as PostgreSQL takes on the rows and unique values that a transaction writes. */
export class Locks {
  readonly #held = new Map<string, Lock>();
  readonly #waitingFor = new Map<object, string>();

  /** Waits for the lock. `check` throws once `owner` no longer wants it; `taken` runs unless `owner` already had it. */
  async take(owner: object, name: string, check: () => void, taken: () => void): Promise<void> {
    check();
    const lock = this.#held.get(name);
    if (lock?.owner === owner) return;
    if (!lock) {
      const waiters = new Map<object, Waiter>();
      this.#held.set(name, { owner, waiters, queue: waiters.entries() });
      return taken();
    }
    const waiting = lock.waiters.get(owner);
    if (waiting) return waiting.turn.then(check);
    this.#refuseDeadlock(owner, lock);
    this.#waitingFor.set(owner, name);
    let wake = () => {};
    const turn = new Promise<void>((resolve) => {
      wake = resolve;
    });
    lock.waiters.set(owner, { turn, wake });
    await turn;
    try {
      check();
    } catch (error) {
      this.release(name);
      throw error;
    }
    taken();
  }

  /** Hands the lock to the first waiter. Waking them all would take quadratic time. */
  release(name: string): void {
    const lock = this.#held.get(name);
    const next = lock?.queue.next().value;
    if (!lock || !next) return void this.#held.delete(name);
    const [owner, { wake }] = next;
    lock.owner = owner;
    lock.waiters.delete(owner);
    this.#waitingFor.delete(owner);
    wake();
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
