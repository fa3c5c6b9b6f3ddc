import type { IdempotencyScope, IdempotencyStorage, Transactor } from "@vicander/core/internal";
import { Table } from "./table.js";
import { own } from "./transaction.js";

interface UsedKey {
  readonly inputHash: string;
  readonly result: string;
  readonly usedAt: number;
}

const keyOf = ({ command, tenant, actor, key }: IdempotencyScope) => JSON.stringify([command, tenant, actor, key]);

export function memoryIdempotency(transactor: Transactor<undefined>): IdempotencyStorage<undefined> {
  const keys = new Table<UsedKey>("idempotency keys");
  return {
    async claim(transaction, scope, inputHash) {
      const used = await own(transaction).lock(keys, keyOf(scope));
      if (!used) own(transaction).put(keys, keyOf(scope), { inputHash, result: "", usedAt: Date.now() });
      return used;
    },

    async complete(transaction, scope, result) {
      const claimed = keys.get(transaction, keyOf(scope));
      own(transaction).put(keys, keyOf(scope), claimed && { ...claimed, result });
    },

    prune: (olderThanMs) =>
      transactor.begin({}, async (transaction) => {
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
