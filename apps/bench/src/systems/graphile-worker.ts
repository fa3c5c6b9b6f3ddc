import { Logger, type Runner, run, runMigrations } from "graphile-worker";
import type pg from "pg";
import { POOL_SIZE, type Sale } from "../workload/backlog.js";
import { addFolded, addOne } from "../workload/totals-sql.js";
import { inTransaction, openPool } from "./pg-pool.js";
import type { Call, System } from "./system.js";

const logger = new Logger(() => (level, message) => {
  if (level === "error") console.error(message);
});

/** It has no handler for a batch, so the tasks that start while one statement runs share the next. */
function folding(pool: pg.Pool): Call {
  let gathering: { sales: Sale[]; written: Promise<void> } | undefined;
  let last: Promise<unknown> = Promise.resolve();
  return (sale) => {
    if (!gathering) {
      const sales: Sale[] = [];
      const written = last.then(async () => {
        await new Promise(setImmediate);
        gathering = undefined;
        await pool.query(addFolded(sales));
      });
      gathering = { sales, written };
      last = written;
    }
    gathering.sales.push(sale);
    return gathering.written;
  };
}

export const graphileWorker: System = {
  async producer(url, { ordered }) {
    const pool = await openPool(url, 2);
    await runMigrations({ pgPool: pool, logger });
    return {
      publish: (sales, beforeCommit) =>
        inTransaction(pool, async (client) => {
          const specs = sales.map((payload) => ({
            identifier: "sale",
            payload,
            queue_name: ordered ? payload.shopId : null,
          }));
          await client.query(
            `select count(*) from graphile_worker.add_jobs(
               array(select json_populate_recordset(null::graphile_worker.job_spec, $1)))`,
            [JSON.stringify(specs)],
          );
          beforeCommit?.();
        }),
      unfinished: async () =>
        (await pool.query("select count(*)::int as count from graphile_worker.jobs")).rows[0].count,
      close: () => pool.end(),
    };
  },

  async consumer(url, { effect, batch, concurrency = 1, gatherMs = 0 }, call) {
    // It listens on a connection from its pool, where the others open one more.
    const pool = await openPool(url, POOL_SIZE + 1);
    const handle = { call, folded: folding(pool), each: (sale: Sale) => pool.query(addOne(sale)) }[effect];
    const batching = batch && {
      localQueue: { size: batch, ...(gatherMs && { refetchDelay: { durationMs: gatherMs, threshold: batch - 1 } }) },
      completeJobBatchDelay: gatherMs,
      failJobBatchDelay: 0,
    };
    let runner: Runner | undefined;
    return {
      async start() {
        runner = await run({
          pgPool: pool,
          logger,
          noHandleSignals: true,
          crontab: "",
          // The producer sends nothing else.
          taskList: { sale: (payload) => handle(payload as Sale).then(() => {}) },
          preset: { worker: { concurrentJobs: concurrency, ...batching } },
        });
      },
      async close() {
        await runner?.stop();
        await pool.end();
      },
    };
  },
};
