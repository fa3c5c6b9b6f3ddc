import { describe } from "vitest";
import { tables } from "../fixtures/bank.js";
import { onEachDriver } from "../fixtures/each-driver.js";
import { deliveries } from "../fixtures/suite/deliveries.js";
import { drizzleQueries, samples } from "../fixtures/suite/drizzle-queries.js";
import { joining } from "../fixtures/suite/joining.js";
import { savepoints } from "../fixtures/suite/savepoints.js";
import { secrecy } from "../fixtures/suite/secrecy.js";
import { storedRows } from "../fixtures/suite/stored-rows.js";
import { transactions } from "../fixtures/suite/transactions.js";

onEachDriver([...tables, samples], (db) => {
  for (const [name, suite] of Object.entries({
    transactions,
    savepoints,
    joining,
    storedRows,
    drizzleQueries,
    secrecy,
    deliveries,
  })) {
    describe(name, () => suite(db));
  }
});
