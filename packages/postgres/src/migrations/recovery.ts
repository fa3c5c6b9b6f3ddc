import { InfrastructureError } from "@vicander/core";
import type { Driver } from "../driver/driver.js";
import type { FileRun } from "./file-run.js";
import { lockHistory } from "./history.js";
import { LockWait } from "./lock-waits.js";

interface LockOptions {
  readonly lockTimeoutMs: number;
  readonly lockWaitMs: number;
  readonly onBlocked: ((message: string) => void) | undefined;
}

const LOCK_NOT_GOT: readonly unknown[] = ["55P03", "40P01"];
const OBJECT_IN_USE = "55006";

const isBlocked = (error: unknown): error is InfrastructureError =>
  error instanceof InfrastructureError && LOCK_NOT_GOT.includes(error.details.sqlState);

/** Decides what follows a transaction of a migration that failed. */
export class Recovery {
  #wait: LockWait | undefined;

  constructor(
    private readonly driver: Driver,
    private readonly options: LockOptions,
  ) {}

  /** Called on progress: the next transaction may wait for as long again. */
  reset(): void {
    this.#wait = undefined;
  }

  /** Resolves when it is time to try again, or rejects with the error for the user. */
  async recover(run: FileRun, error: unknown): Promise<void> {
    if (isBlocked(error)) return this.#giveWay(run, error);
    if (!(error instanceof InfrastructureError) || ["database_unavailable", "migration_edited"].includes(error.code)) {
      throw error;
    }
    if (error.details.sqlState === OBJECT_IN_USE && run.runTriggersFirst()) return;
    if (run.partlyApplied) await this.#undo(run);
    const reason = error.cause instanceof Error ? error.cause.message : error.message;
    throw run.error("migration_failed", reason, "Correct it, or the data, and migrate again.", error);
  }

  async #giveWay(run: FileRun, error: InfrastructureError): Promise<void> {
    const { lockTimeoutMs, lockWaitMs, onBlocked } = this.options;
    this.#wait ??= new LockWait(lockTimeoutMs, lockWaitMs);
    const { pids, text } = await this.#wait.blockers(this.driver.direct, run.current?.code ?? "");
    if (this.#wait.expired) {
      const fix = "Let that transaction end, or end it with pg_terminate_backend(), and migrate again.";
      throw run.error("migration_blocked", `it gave up waiting for ${text}.`, fix, error, { blockers: pids });
    }
    onBlocked?.(`${run.migration.file} is waiting for ${text}.`);
    await this.#wait.pause();
  }

  /** If this fails too, the first error is still the one to report, and the next run clears up. */
  async #undo(run: FileRun): Promise<void> {
    const wait = new LockWait(this.options.lockTimeoutMs, this.options.lockWaitMs);
    for (;;) {
      try {
        return await this.driver.begin({}, (transaction) => lockHistory(transaction).then(() => run.undo(transaction)));
      } catch (error) {
        if (!isBlocked(error) || wait.expired) return;
        await wait.pause();
      }
    }
  }
}
