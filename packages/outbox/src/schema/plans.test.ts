import { available, type PostgresServer, startPostgres } from "@vicander/tooling/test";
import { beforeAll, describe, expect, it } from "vitest";
import { counted, failing, recorder, STYLES, upTo } from "../fixtures/counting.js";
import { connect, type World, worldAt } from "../fixtures/world.js";

/** The rows and index entries of the deliveries that have been read, once every connection has reported. */
async function reads(world: World) {
  const [row] = await world.query<{ count: number }>(
    `select (seq_tup_read + (select sum(idx_tup_read) from pg_stat_user_indexes where relid = t.relid))::integer as count
     from pg_stat_user_tables t where relid = '@.deliveries'::regclass`,
  );
  return row?.count ?? 0;
}

describe.runIf(available.initdb)("plans made while the queue is empty", () => {
  let server: PostgresServer;
  // Dead index entries are read again for as long as any transaction on the server is open, as other tests' are.
  beforeAll(async () => {
    server = await startPostgres();
    return () => server[Symbol.asyncDispose]();
  });
  const STREAMS = 600;

  it.each(STYLES)("read a few rows for each event, however many come to wait, with %s", async (_, style) => {
    const world = await worldAt(server.url);
    const after = failing(({ aggregateId, data }) => aggregateId.startsWith("failing") && data.n === 1);
    const db = connect(world.url, { max: 1, connection: { application_name: world.schema } });
    const node = world.node({ db, handlers: [recorder("h", { ...style, after, maxRetries: 0 })] });
    await node.start({ deliver: false });
    await world.query("vacuum analyze @.deliveries");
    await node.commit(counted("failing", 1, 2), counted("first", 1, 2));
    await node.drain();

    await node.commit(...upTo(STREAMS).map((n) => counted(`${n % 2 ? "failing" : "s"}${n}`, 1, 2)));
    await node.drain();
    await db.$client.end();
    await expect
      .poll(() => world.query(`select from pg_stat_activity where application_name = '${world.schema}'`))
      .toEqual([]);
    await expect.poll(() => reads(world)).toBeGreaterThan(STREAMS);
    expect(await reads(world)).toBeLessThan(25 * 2 * STREAMS);
    expect(await world.query("select from @.deliveries where state = 'held'")).toHaveLength(STREAMS / 2 + 1);
  });
});
