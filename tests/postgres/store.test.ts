import { describe } from "vitest";
import { tables } from "./fixtures/bank.js";
import { onEachDriver } from "./fixtures/each-driver.js";
import { deliveries } from "./suite/deliveries.js";
import { drizzleQueries, samples } from "./suite/drizzle-queries.js";
import { joining } from "./suite/joining.js";
import { savepoints } from "./suite/savepoints.js";
import { secrecy } from "./suite/secrecy.js";
import { storedRows } from "./suite/stored-rows.js";
import { transactions } from "./suite/transactions.js";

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
