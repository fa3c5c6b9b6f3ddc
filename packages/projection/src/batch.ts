import { BusinessError, type DomainEvent } from "@vicander/core";
import type { ReadModelStorage, StoredDefinition, Transaction } from "@vicander/core/internal";
import type { CheckedChange } from "./checked-change.js";
import { Fold } from "./fold.js";

const NO_TENANT = "";

/** What a run of events does to a projection: one fold for each tenant among them. */
export class Batch {
  readonly #folds = new Map<string, Fold>();

  constructor(private readonly definition: StoredDefinition) {}

  add({ type, context }: DomainEvent, changes: readonly CheckedChange[]): void {
    if (changes.length === 0) return;
    const { name, tenant: scoped } = this.definition;
    const tenant = (scoped && context.tenant) || NO_TENANT;
    if (scoped && tenant === NO_TENANT) {
      const message = `Each row of "${name}" belongs to a tenant, and this "${type}" has none. Publish it with context.tenant`;
      throw new BusinessError("no_tenant", message, { entity: name });
    }
    const fold = this.#folds.get(tenant) ?? new Fold(this.definition);
    this.#folds.set(tenant, fold);
    fold.add(changes);
  }

  async write(storageOf: (tenant: string) => ReadModelStorage, transaction: Transaction): Promise<void> {
    // Tenants are in order for the reason that keys are: two batches that share rows must not deadlock.
    for (const [tenant, fold] of [...this.#folds].sort(([left], [right]) => (left < right ? -1 : 1))) {
      await writeFold(fold, storageOf(tenant), transaction);
    }
  }
}

async function writeFold(fold: Fold, storage: ReadModelStorage, transaction: Transaction): Promise<void> {
  const mustExist = fold.mustExist();
  if (mustExist.size > 0) {
    for (const row of await storage.load(transaction, [...mustExist.keys()])) {
      mustExist.delete(String(Reflect.get(row, fold.definition.key.name)));
    }
    for (const error of mustExist.values()) throw error();
  }
  const writes = fold.writes();
  if (writes.length > 0) await storage.write(transaction, writes);
}
