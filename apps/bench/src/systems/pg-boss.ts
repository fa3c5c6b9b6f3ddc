import { PgBoss } from "pg-boss";
import { POOL_SIZE, type Sale } from "../workload/backlog.js";
import { addFolded, addOne } from "../workload/totals-sql.js";
import { inTransaction, openPool } from "./pg-pool.js";
import type { System } from "./system.js";

const QUEUE = "sales";

async function open(url: string): Promise<PgBoss> {
  const boss = new PgBoss({ connectionString: url, max: POOL_SIZE, useListenNotify: true, schedule: false });
  boss.on("error", (error) => console.error(error));
  return boss.start();
}

export const pgBoss: System = {
  async producer(url, { ordered, delayed }) {
    const [boss, pool] = await Promise.all([open(url), openPool(url, 1)]);
    await boss.createQueue(QUEUE, { policy: ordered ? "key_strict_fifo" : "standard", notify: true });
    return {
      publish: (sales, beforeCommit) =>
        inTransaction(pool, async (client) => {
          const jobs = sales.map((data) => ({
            data,
            ...(ordered && { singletonKey: data.shopId }),
            ...(delayed && { startAfter: new Date() }),
          }));
          await boss.insert(QUEUE, jobs, { db: { executeSql: (text, values) => client.query(text, values) } });
          beforeCommit?.();
        }),
      async unfinished() {
        const { rows } = await pool.query("select count(*)::int as count from pgboss.job where state <> 'completed'");
        return rows[0].count;
      },
      async close() {
        // Burst mode at one job a fetch goes by the count that pg-boss caches once a minute. This is that minute.
        await boss.supervise(QUEUE);
        await Promise.all([boss.stop(), pool.end()]);
      },
    };
  },

  async consumer(url, { effect, batch = 1, concurrency = 1 }, call) {
    const boss = await open(url);
    await Promise.all(Array.from({ length: POOL_SIZE }, () => boss.getDb().executeSql("select pg_sleep(0.01)")));
    const options = {
      batchSize: batch,
      localConcurrency: concurrency,
      burstWhenBatchFull: true,
      burstWhenReadyExceeds: 1,
      // The least that it allows.
      pollingIntervalSeconds: 0.5,
      notifyPollingIntervalSeconds: 0.5,
    };
    const transactional = { ...options, transactional: true } as const;
    return {
      async start() {
        if (effect === "call") {
          await boss.work<Sale>(QUEUE, options, (jobs) =>
            Promise.all(jobs.map(({ data }) => call(data))).then(() => {}),
          );
          return;
        }
        await boss.work<Sale, void, typeof transactional>(QUEUE, transactional, async (jobs, tx) => {
          const sales = jobs.map(({ data }) => data);
          for (const { text, values } of effect === "folded" ? [addFolded(sales)] : sales.map(addOne)) {
            await tx.executeSql(text, values);
          }
        });
      },
      close: () => boss.stop(),
    };
  },
};
