import { available } from "@vicander/tooling/test";
import { describe, expect, it } from "vitest";
import { Counted, counted, recorder, upTo } from "./fixtures/counting.js";
import { connect, useServer } from "./fixtures/world.js";

describe.runIf(available.postgres)("plans made while nothing is held", () => {
  const open = useServer();

  it("look up one row for each event, however many come to be held", async () => {
    const world = await open();
    const { schema } = world;
    const streams = 2000;
    const node = world.node({ handlers: [recorder("h", { transaction: false })] });
    await node.commit(...upTo(streams).map((n) => counted(`s${n}`, 1)));
    await world.query("vacuum analyze @.held");

    const lease = `select ${schema}.lease(id, '{"${Counted.type}": 1}', true, true, false, ${streams}, gen_random_uuid(), 1000)
      from ${schema}.handlers`;
    const [counts] = await connect(world.url).$client.begin(async (sql) => {
      for (const _ of upTo(3)) await sql.unsafe(lease);
      return sql.unsafe(`select (select count(*) from ${schema}.held where state = 'running')::integer as leased,
          sum(pg_stat_get_xact_tuples_returned(indexrelid))::integer as read
        from pg_index where indrelid = '${schema}.held'::regclass`);
    });
    expect(counts?.leased).toBe(streams);
    expect(counts?.read).toBeLessThan(5 * streams);
  });
});
