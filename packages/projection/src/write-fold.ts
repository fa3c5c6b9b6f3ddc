import type { ReadModelStorage, Transaction } from "@vicander/core/internal";
import type { Fold } from "./fold.js";

export async function writeFold(fold: Fold, storage: ReadModelStorage, transaction: Transaction): Promise<void> {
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
