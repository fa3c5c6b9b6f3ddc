import postgres from "postgres";
import type { Sale } from "../workload/backlog.js";
import { addOne } from "../workload/totals-sql.js";
import { floor } from "./floor.js";
import { inTransaction, openPool } from "./pg-pool.js";
import type { Setup, System } from "./system.js";

export interface BareSetup extends Setup {
  readonly driver: "postgres.js" | "node-postgres";
}

/** Not a queue: it has the sales in memory before it starts, and gives each a transaction of one prepared statement. */
export const bare: System<BareSetup> = {
  producer: floor.producer,

  async consumer(url, { driver, concurrency = 1 }) {
    const pool = await openPool(url, concurrency);
    const sql = postgres(url, { max: concurrency });
    await Promise.all(Array.from({ length: concurrency }, () => sql`select pg_sleep(0.01)`));
    const { rows } = await pool.query<{ sale: Sale }>("select sale from sales order by position");
    async function apply(sale: Sale): Promise<unknown> {
      const { name, text, values } = addOne(sale);
      if (driver === "postgres.js") return sql.begin((tx) => tx.unsafe(text, values.map(String), { prepare: true }));
      return inTransaction(pool, async (client) => void (await client.query({ name, text, values })));
    }
    // A shop stays in one lane, which keeps its sales in order.
    const laneOf = ({ shopId }: Sale) => Number(shopId.slice(-12)) % concurrency;
    async function runLane(_: unknown, lane: number): Promise<void> {
      for (const { sale } of rows) if (laneOf(sale) === lane) await apply(sale);
    }
    let running: Promise<unknown> | undefined;
    return {
      async start() {
        running = Promise.all(Array.from({ length: concurrency }, runLane));
      },
      async close() {
        await running;
        await Promise.all([pool.end(), sql.end()]);
      },
    };
  },
};
