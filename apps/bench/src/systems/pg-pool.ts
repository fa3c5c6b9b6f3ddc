import pg from "pg";

/** A node-postgres pool whose connections are open. */
export async function openPool(url: string, max: number): Promise<pg.Pool> {
  const pool = new pg.Pool({ connectionString: url, max });
  // `end()` resolves before its connections have closed, and dropping the database then cuts them.
  const report = (error: Error) => pool.ending || console.error(error.message);
  pool.on("error", report).on("connect", (client) => client.on("error", report));
  await Promise.all(Array.from({ length: max }, () => pool.query("select pg_sleep(0.01)")));
  return pool;
}

export async function inTransaction(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<void>): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query("begin");
    await work(client);
    await client.query("commit");
  } finally {
    client.release();
  }
}
