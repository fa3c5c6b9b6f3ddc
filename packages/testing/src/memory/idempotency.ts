import type { StoreEngine, Transactor } from "@vicander/core/internal";
import { Table } from "./table.js";
import { own } from "./transaction.js";

interface UsedKey {
  readonly inputHash: string;
  readonly result: string;
  readonly usedAt: number;
}

export function memoryIdempotency(transactor: Transactor<undefined>): StoreEngine<undefined>["idempotency"] {
  const keys = new Table<UsedKey>("idempotency keys");
  return {
    async claim(transaction, { id }, inputHash) {
      const used = await own(transaction).lock(keys, id);
      if (!used) own(transaction).put(keys, id, { inputHash, result: "", usedAt: Date.now() });
      return used;
    },

    async complete(transaction, { id }, result) {
      const claimed = keys.get(transaction, id);
      own(transaction).put(keys, id, claimed && { ...claimed, result });
    },

    prune: (olderThanMs, signal) =>
      transactor.begin({ signal }, async (transaction) => {
        const cutoff = Date.now() - olderThanMs;
        let pruned = 0;
        for (const [key, seen] of keys.entries(transaction)) {
          if (seen.usedAt > cutoff || (await own(transaction).lock(keys, key)) !== seen) continue;
          own(transaction).put(keys, key, undefined);
          pruned += 1;
        }
        return pruned;
      }),
  };
}
