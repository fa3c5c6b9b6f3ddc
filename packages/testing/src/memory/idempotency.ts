import type { StoreEngine, Transactor } from "@vicander/core/internal";
import { Table } from "./table.js";
import { own } from "./transaction.js";

interface UsedKey {
  readonly inputHash: string;
  readonly result: string;
  readonly tenant: string | undefined;
  readonly usedAt: number;
}

export function memoryIdempotency(transactor: Transactor<undefined>): StoreEngine<undefined>["idempotency"] {
  const keys = new Table<UsedKey>("idempotency keys");
  const deleteKeys = (isChosen: (key: UsedKey) => boolean, signal: AbortSignal | undefined) =>
    transactor.begin({ signal }, async (transaction) => {
      let deleted = 0;
      for (const [key, seen] of keys.entries(transaction)) {
        if (!isChosen(seen) || (await own(transaction).lock(keys, key)) !== seen) continue;
        own(transaction).put(keys, key, undefined);
        deleted += 1;
      }
      return deleted;
    });

  return {
    async claim(transaction, { id, tenant }, inputHash) {
      const used = await own(transaction).lock(keys, id);
      if (!used) own(transaction).put(keys, id, { inputHash, result: "", tenant, usedAt: Date.now() });
      return used;
    },

    async complete(transaction, { id }, result) {
      const claimed = keys.get(transaction, id);
      own(transaction).put(keys, id, claimed && { ...claimed, result });
    },

    prune(olderThanMs, signal) {
      const cutoff = Date.now() - olderThanMs;
      return deleteKeys(({ usedAt }) => usedAt <= cutoff, signal);
    },

    eraseTenant: (tenant, signal) => deleteKeys((key) => key.tenant === tenant, signal),
  };
}
