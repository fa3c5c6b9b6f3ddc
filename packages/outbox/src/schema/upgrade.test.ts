import { createOutbox } from "@vicander/outbox";
import { frameworkSteps, functionsMigration } from "@vicander/outbox/internal";
import { available, throwawayDatabase } from "@vicander/tooling/test";
import { describe, expect, it, onTestFinished } from "vitest";
import { counted, dbAdapter, recorder } from "../fixtures/counting.js";
import { connect } from "../fixtures/world.js";

const [format1 = "", format2 = ""] = frameworkSteps("vicander").map(({ sql }) => sql);
const TOKEN = "00000000-0000-4000-8000-000000000000";
const SOURCES = ["pending", "retrying", "running", "dead", "kept", "done", "rejected"];

/** Each source has the events 1 and 2, and the first is in the state that the source is named after. */
const WORK_IN_EVERY_STATE = `
  create table effects (id serial, handler text, source text, n integer);
  insert into vicander.handlers (name, kind) values ('h', 'handler');
  insert into vicander.subscriptions values ('test.counted', 1, 0);
  insert into vicander.domain_events (stream, occurred_at, id, version, type, aggregate_type, aggregate_id, payload, context, lineage)
  select hashtextextended(source, hashtextextended('Counter', 0)), now(), gen_random_uuid(), 1, 'test.counted', 'Counter',
    source, json_build_object('n', n), '{"tenant": "acme"}', '[]'
  from unnest('{${SOURCES}}'::text[]) source, generate_series(1, 2) n order by n;
  create temporary view e as select *, aggregate_id as source, (payload ->> 'n')::integer as n from vicander.domain_events;
  insert into vicander.pending select 1, stream & 15, position, stream from e
  where source = 'pending' or source = 'rejected' and n = 2;
  insert into vicander.parked select stream, position, 1 from e where n = 2 and source not in ('pending', 'rejected');
  insert into vicander.held (position, stream, handler_id, partition, due_at, failed_at, attempts, state, token, last_error)
  select position, stream, 1, stream & 15, now() + interval '1 hour', now(), 2,
    case source when 'retrying' then 'waiting' else source end, case source when 'running' then '${TOKEN}'::uuid end, 'Error: no'
  from e where n = 1 and source not in ('pending', 'rejected');
  insert into vicander.outcomes select position, now(), 1, 1, 0, true, 'rejected', 'no' from e where source = 'rejected' and n = 1`;

const silent = { debug() {}, info() {}, warn() {}, error() {} };

async function onFormat1() {
  const database = await throwawayDatabase();
  onTestFinished(() => database[Symbol.asyncDispose]());
  const sql = connect(database.url, { max: 1 }).$client;
  await sql.unsafe(`${format1};${WORK_IN_EVERY_STATE}; drop view e`);
  const node = (url = database.url) => {
    const deadLetters = { policy: () => "discard" as const };
    return createOutbox({
      db: connect(url),
      handlers: [recorder("h")],
      adapters: [dbAdapter("public")],
      logger: silent,
      deadLetters,
    });
  };
  const effects = async () => {
    const rows = await sql`select source, array_agg(n order by id) as ns from effects group by source`;
    return Object.fromEntries(rows.map(({ source, ns }) => [source, ns]));
  };
  return { url: database.url, sql, node, effects };
}

describe.runIf(available.postgres)("a database of format 1", () => {
  it("is refused until it is upgraded, with the two commands to run", async () => {
    await expect((await onFormat1()).node().start()).rejects.toMatchObject({
      code: "schema_outdated",
      message: expect.stringMatching(/vic gen outbox-migration.*vic migrate/),
    });
  });

  it("keeps its backlog, retries, leases, dead letters and rejections, and its history is not rewritten", async () => {
    const { sql, node, effects } = await onFormat1();
    const file = () =>
      sql`select pg_relation_filenode('vicander.domain_events'), max(xmin::text) from vicander.domain_events`;
    const before = await file();
    await sql.unsafe(format2);
    expect([...(await file())]).toEqual([...before]);

    const outbox = node();
    const states: Record<string, string[]> = {};
    for (const { aggregateId, deliveries } of (await outbox.events()).entries.toReversed())
      states[aggregateId] = [...(states[aggregateId] ?? []), `${deliveries[0]?.state} ${deliveries[0]?.attempts}`];
    expect(states).toEqual({
      pending: ["pending 0", "pending 0"],
      retrying: ["retrying 2", "held 0"],
      running: ["running 2", "held 0"],
      dead: ["dead 2", "held 0"],
      kept: ["dead 2", "held 0"],
      done: ["handled 0", "pending 0"],
      rejected: ["rejected 1", "pending 0"],
    });
    expect([...(await sql`select distinct tenant from vicander.deliveries`)]).toEqual([{ tenant: "acme" }]);

    await outbox.drain({});
    expect(await effects()).toEqual({ pending: [1, 2], dead: [2], done: [2], rejected: [2] });
    // As the node that holds the lease does when its handler returns.
    await sql.unsafe(`select vicander.settle(1, jsonb_agg(jsonb_build_object('position', position, 'token', token, 'outcome', 'ok')))
      from vicander.held where state = 'running'`);
    await outbox.replay({ all: true });
    await sql`update vicander.deliveries set due_at = now() where state = 'retrying'`;
    await outbox.drain();
    expect(await effects()).toMatchObject({ running: [2], kept: [1, 2], retrying: [1, 2] });
    expect((await outbox.stats()).handlers).toMatchObject([{ pending: 0, deadLetters: 0, rejections: 1 }]);
  });

  it("refuses an earlier node's insert of work for an old event, which would otherwise be lost", async () => {
    const { sql } = await onFormat1();
    await sql.unsafe(format2);
    const requeue = "insert into vicander.pending select 1, 0, position, stream from vicander.domain_events limit 1";
    await expect(sql.unsafe(requeue)).rejects.toThrow("deploy the new release");
  });

  it("gives the new tables the old grants, and tells a role that may not create the functions what to do", async () => {
    const { url, sql, node, effects } = await onFormat1();
    const role = `app_${new URL(url).pathname.slice(1)}`;
    await sql.unsafe(`create role ${role} login password 'app';
      grant usage on schema vicander to ${role};
      grant all on all tables in schema vicander, public to ${role};
      grant all on all sequences in schema public to ${role};
      ${format2}`);
    try {
      const asRole = Object.assign(new URL(url), { username: role, password: "app" }).href;
      await expect(node(asRole).drain()).rejects.toMatchObject({
        code: "schema_outdated",
        message: expect.stringContaining("--functions"),
      });
      await sql.unsafe(functionsMigration("vicander"));
      const outbox = node(asRole);
      await connect(asRole).transaction((tx) => outbox.publish(tx, counted("new", 1)));
      await outbox.drain();
      expect(await effects()).toMatchObject({ pending: [1, 2], new: [1] });
    } finally {
      await sql.unsafe(`drop owned by ${role}; drop role ${role}`);
    }
  });
});
