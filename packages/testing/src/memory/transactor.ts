import { InfrastructureError } from "@vicander/core";
import type { Transactor } from "@vicander/core/internal";
import { untilAborted } from "@vicander/runtime";
import { Locks } from "./locks.js";
import { MemoryTransaction } from "./transaction.js";

export function memoryTransactor(): Transactor<undefined> {
  const locks = new Locks();
  const snapshots = new Set<MemoryTransaction>();
  return {
    direct: { handle: undefined },

    async begin({ readOnly, signal }, work) {
      signal?.throwIfAborted();
      const transaction = new MemoryTransaction(locks);
      if (readOnly) snapshots.add(transaction);
      try {
        const result = await untilAborted(work(transaction), signal);
        transaction.commit(snapshots);
        return result;
      } finally {
        snapshots.delete(transaction);
        transaction.end();
      }
    },

    async join() {
      throw new InfrastructureError(
        "no_transaction",
        "The memory store has no transaction of yours to join. Test app.within() on testDatabase().",
      );
    },
  };
}
