import type { PGliteInterface, Transaction } from "@electric-sql/pglite";
import { quoteIdentifier } from "../identifiers.js";
import { type Connector, ignore, type Lease } from "./connection.js";
import { transactionClosed } from "./database-errors.js";

function connectionOf(
  client: Pick<Transaction, "query" | "exec">,
): Omit<Lease, "begin" | "commit" | "rollback" | "release"> {
  return {
    pid: () => undefined,
    // A statement runs on this thread, so none is ever in flight for long while other code runs.
    interrupt: async () => {},
    client,
    query: async (text, parameters) => (await client.query(text, [...parameters])).rows,
    script: (text) => client.exec(text),
  };
}

/** Only `transaction()` keeps other callers off the one connection, so a lease is a callback of it, held open. */
function lease(pglite: PGliteInterface): Promise<Lease> {
  return new Promise((resolve, reject) => {
    const ended: Promise<void> = pglite.transaction(
      (transaction) =>
        new Promise<void>((commit, rollBack) => {
          const rollback = () => {
            rollBack(new Error("Rolled back"));
            return ended.catch(ignore);
          };
          resolve({
            ...connectionOf(transaction),
            begin: (mode) => transaction.exec(`set transaction ${mode}`),
            async commit() {
              // This fails if an earlier statement did, with the code that every driver gives.
              await transaction.exec("select");
              commit();
              await ended;
              return true;
            },
            rollback,
            release: rollback,
          });
        }),
    );
    ended.catch(reject);
  });
}

export function pgliteConnector(pglite: PGliteInterface): Connector {
  const refuse = () => Promise.reject(transactionClosed());
  const alone = { ...connectionOf(pglite), begin: refuse, commit: refuse, rollback: refuse, release: ignore };
  return {
    kind: "pglite",
    poolSize: 1,
    idle: () => 0,
    room: () => 1,
    lease: async (_, forTransaction) => (forTransaction ? lease(pglite) : alone),
    // The driver has checked that the transaction is one of PGlite.
    adopt: (client) => connectionOf(client as Transaction),
    listen: (channel, onNotify) => pglite.listen(quoteIdentifier(channel), onNotify),
  };
}
