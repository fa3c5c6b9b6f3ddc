import { InfrastructureError } from "@vicander/core";
import type { Session, Transaction } from "@vicander/core/internal";
import type { Locks } from "./locks.js";
import type { Table } from "./table.js";

/** A store is only ever handed its own transactions. */
export function own(transaction: Transaction<undefined>): MemoryTransaction {
  return transaction as MemoryTransaction;
}

/** Runs one read, in a transaction or outside any. */
export async function reading<T>(session: Session<undefined>, read: () => T): Promise<T> {
  if (session instanceof MemoryTransaction) session.checkUsable();
  return read();
}

/** READ COMMITTED: it sees its own writes and what others have committed, and locks what it writes until it ends. */
export class MemoryTransaction implements Transaction<undefined> {
  readonly handle = undefined;
  readonly joined = false;
  readonly #locks: Locks;
  readonly #written = new Set<Pick<Table<unknown>, "commit">>();
  readonly #undo: (() => void)[] = [];
  readonly #callbacks: (() => void)[] = [];
  #failure: Error | undefined;
  #open = true;

  constructor(locks: Locks) {
    this.#locks = locks;
  }

  /** Waits for whoever else is writing the row, and gives it as they left it. */
  async lock<Row>(table: Table<Row>, key: string): Promise<Row | undefined> {
    const name = JSON.stringify([table.name, key]);
    const taken = () => {
      table.locked.add(key);
      this.#undo.push(() => {
        table.locked.delete(key);
        this.#locks.release(name);
      });
    };
    await this.#locks.take(this, name, () => this.checkUsable(), taken).catch((error) => this.fail(error));
    return table.get(this, key);
  }

  /** Writes a locked row; `undefined` deletes it. */
  put<Row>(table: Table<Row>, key: string, row: Row | undefined): void {
    this.checkUsable();
    this.#written.add(table);
    this.#undo.push(table.stage(this, key, row));
  }

  /** Throws as a failed statement does: nothing more works until a savepoint, or the whole, is rolled back. */
  fail(error: Error): never {
    this.#failure ??= error;
    throw error;
  }

  checkUsable(): void {
    if (!this.#open) {
      const message = "A transaction was used after it had ended. Await every call before returning.";
      throw new InfrastructureError("transaction_closed", message);
    }
    if (!this.#failure) return;
    throw new InfrastructureError(
      "transaction_aborted",
      "A write failed and its error was caught, so the work was rolled back, as PostgreSQL would. Let the error through, or make that write in a nested command.",
      { cause: this.#failure },
    );
  }

  async savepoint<T>(work: () => Promise<T>): Promise<T> {
    this.checkUsable();
    const [steps, callbacks] = [this.#undo.length, this.#callbacks.length];
    try {
      const result = await work();
      this.checkUsable();
      return result;
    } catch (error) {
      this.#undoTo(steps);
      this.#callbacks.length = callbacks;
      this.#failure = undefined;
      throw error;
    }
  }

  afterCommit(callback: () => void): void {
    this.#callbacks.push(callback);
  }

  commit(snapshots: ReadonlySet<object>): void {
    this.checkUsable();
    for (const table of this.#written) table.commit(this, snapshots);
    this.end();
    for (const callback of this.#callbacks) callback();
  }

  /** Drops what is not committed, and frees the locks. */
  end(): void {
    this.#open = false;
    this.#undoTo(0);
  }

  #undoTo(steps: number): void {
    for (const undo of this.#undo.splice(steps).reverse()) undo();
  }
}
