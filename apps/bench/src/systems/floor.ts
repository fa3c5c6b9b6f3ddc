import type { Sale } from "../workload/backlog.js";
import { addFolded } from "../workload/totals-sql.js";
import { openPool } from "./pg-pool.js";
import type { System } from "./system.js";

/** Not a queue: it reads a table in pages and folds each, and neither claims, validates nor records anything. */
export const floor: System = {
  async producer(url) {
    const pool = await openPool(url, 1);
    await pool.query("create table if not exists sales (position bigserial primary key, sale jsonb not null)");
    return {
      async publish(sales) {
        await pool.query("insert into sales (sale) select jsonb_array_elements($1)", [JSON.stringify(sales)]);
      },
      unfinished: async () => 0,
      close: () => pool.end(),
    };
  },

  async consumer(url, { batch = 1, concurrency = 1 }) {
    const pool = await openPool(url, concurrency);
    let taken = 0;
    async function readAndFold(): Promise<void> {
      for (;;) {
        const values = [taken, taken + batch];
        taken += batch;
        const text = "select sale from sales where position > $1 and position <= $2";
        const { rows } = await pool.query<{ sale: Sale }>({ name: "page", text, values });
        if (rows.length === 0) return;
        await pool.query(addFolded(rows.map(({ sale }) => sale)));
      }
    }
    let reading: Promise<unknown> | undefined;
    return {
      async start() {
        reading = Promise.all(Array.from({ length: concurrency }, readAndFold));
      },
      async close() {
        await reading;
        await pool.end();
      },
    };
  },
};
