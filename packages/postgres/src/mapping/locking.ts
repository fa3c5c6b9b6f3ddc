import type { SqlTransaction } from "../driver/driver.js";
import { keysSql } from "./key-sql.js";
import type { Mapping } from "./mapping.js";

/**
 * Each takes the aggregate's key as `keysParameter` gives it. Read the rows afterwards, for a newer snapshot.
 *
 * Both avoid waiting for a child while they hold the parent. A program that holds a child often wants the parent next, as
 * when a trigger keeps a total, and PostgreSQL may end that deadlock by failing the program.
 */
export interface Locks {
  /** Waits for the parent alone. `busy` means that someone is writing a child, so the caller must let go. */
  attempt(transaction: SqlTransaction, key: string): Promise<"locked" | "missing" | "busy">;
  /** Waits for all the rows, and tells whether there are any. */
  acquire(transaction: SqlTransaction, key: string): Promise<boolean>;
}

/** Only a rollback gives locks back before the transaction ends. */
const LET_GO = Symbol("let go");

/** After these, `acquire` keeps the parent while it waits. Busy children could otherwise starve it. */
const POLITE_ROUNDS = 50;

const unlessLetGo = (thrown: unknown) => (thrown === LET_GO ? undefined : Promise.reject(thrown));

export function locksOf({ table, key, children }: Mapping): Locks {
  // Only the stronger lock keeps out the insert of a child, whose foreign key locks the parent's key.
  const parent = `select 1 from ${table.sql} where ${keysSql(key)} for ${children.length > 0 ? "update" : "no key update"}`;
  const rows = children.map((child) => `from ${child.table.sql} where ${keysSql(child.parent)}`);
  const locked = (from: string, how = "") =>
    `(select count(*) from (select ${from} for no key update ${how}) as locked)`;
  const waiting = `select (${rows.map((from) => locked(from)).join(" + ")})::text`;
  const free = rows.map((from) => `${locked(from, "skip locked")} = (select count(*) ${from})`);
  const ifFree = `select ${free.join(" and ")} as free`;

  const attempt: Locks["attempt"] = async (transaction, id) => {
    if ((await transaction.query(parent, [id])).length === 0) return "missing";
    if (rows.length === 0) return "locked";
    const [row] = await transaction.query<{ free: boolean }>(ifFree, [id]);
    return row?.free ? "locked" : "busy";
  };

  return {
    attempt,
    async acquire(transaction, id) {
      if (rows.length === 0) return (await attempt(transaction, id)) === "locked";
      for (let round = 0; round < POLITE_ROUNDS; round++) {
        const outcome = await transaction
          .savepoint(async () => {
            const found = await attempt(transaction, id);
            return found === "busy" ? Promise.reject(LET_GO) : found;
          })
          .catch(unlessLetGo);
        if (outcome) return outcome === "locked";
        await transaction
          .savepoint(() => transaction.query(waiting, [id]).then(() => Promise.reject(LET_GO)))
          .catch(unlessLetGo);
      }
      if ((await attempt(transaction, id)) === "missing") return false;
      await transaction.query(waiting, [id]);
      return true;
    },
  };
}
