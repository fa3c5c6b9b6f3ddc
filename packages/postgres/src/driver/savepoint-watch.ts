import { InfrastructureError } from "@vicander/core";
import { holding, isHeld } from "./holding.js";

interface Savepoint {
  /** Whether code outside it wrote while it was open. */
  shared: boolean;
}

/**
 * Notices when rolling back a savepoint also undid a write that ran beside it, as under `Promise.all`. Making that
 * write wait instead could deadlock, since the savepoint's own work may be waiting for it.
 */
export class SavepointWatch {
  readonly #open = new Set<Savepoint>();
  #lostWrite = false;

  /** `enclose` runs the whole savepoint, and may say when its rollback is next in line, so that no later write counts. */
  async watch<T>(enclose: (rollingBack: () => void) => Promise<T>): Promise<T> {
    const savepoint: Savepoint = { shared: false };
    const lostBefore = this.#lostWrite;
    this.#open.add(savepoint);
    try {
      return await holding(savepoint, () => enclose(() => this.#open.delete(savepoint)));
    } catch (error) {
      // A write lost within this savepoint no longer matters, unless it came from outside this one too.
      this.#lostWrite = lostBefore || savepoint.shared;
      throw error;
    } finally {
      this.#open.delete(savepoint);
    }
  }

  noteWrite(): void {
    for (const savepoint of this.#open) savepoint.shared ||= !isHeld(savepoint);
  }

  check(): void {
    if (!this.#lostWrite) return;
    throw new InfrastructureError(
      "transaction_aborted",
      "A statement ran at the same time as a nested command, handler or transaction that failed, and was rolled back with it, so nothing was stored. Await them one after the other.",
    );
  }
}
