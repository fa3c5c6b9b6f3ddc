import { randomUUID } from "node:crypto";
import { available } from "@vicander/tooling/test";
import { describe, expect, it, onTestFinished } from "vitest";
import { type CountedEvent, counted, recorder } from "../fixtures/counting.js";
import { connect, useServer } from "../fixtures/world.js";

const publish = (n: number, more = "") =>
  `select @.publish('test.counted', 'Counter', 'a', '{"n": ${n}}'${more}) as id`;
const insert = (changed: Record<string, string> = {}) => {
  const row = {
    ...{ stream: "1", occurred_at: "now()", id: "gen_random_uuid()", version: "1", type: "'test.counted'" },
    ...{ aggregate_type: "'Counter'", aggregate_id: "'a'", payload: `'{"n": 1}'`, context: "'{}'", lineage: "'[]'" },
    ...changed,
  };
  return `insert into @.domain_events (${Object.keys(row)}) values (${Object.values(row)})`;
};

describe.runIf(available.postgres)("publishing from SQL", () => {
  const open = useServer();

  async function setUp(config = {}) {
    const world = await open();
    const seen: CountedEvent[] = [];
    const node = world.node({ handlers: [recorder("h", { after: (event) => void seen.push(event) })], ...config });
    await node.start({ deliver: false });
    const session = await connect(world.url).$client.reserve();
    onTestFinished(() => session.release());
    return { world, node, seen, run: (text: string) => session.unsafe(text.replaceAll("@.", `${world.schema}.`)) };
  }

  it("delivers an event with all that it was given", async () => {
    const { node, seen, run } = await setUp();
    const [id, traceParent] = [randomUUID(), `00-${"a".repeat(32)}-${"b".repeat(16)}-01`];
    const [made] = await run(publish(1));
    const more = `, context => '{"actor": "ada", "tenant": null}', id => '${id}', occurred_at => '2020-01-02 03:04:05.678901+02',
      trace_parent => '${traceParent}'`;
    expect(await run(publish(2, more))).toEqual([{ id }]);
    await expect(run(publish(3, more))).rejects.toMatchObject({ code: "23505" });
    await node.drain();
    const origin = { aggregateType: "Counter", aggregateId: "a", aggregateVersion: null };
    const common = { type: "test.counted", version: 1, ...origin };
    expect(JSON.parse(JSON.stringify(seen))).toEqual([
      { ...common, id: made?.id, data: { n: 1 }, context: {}, occurredAt: expect.any(String) },
      {
        ...common,
        id,
        data: { n: 2 },
        context: { actor: "ada" },
        occurredAt: "2020-01-02T01:04:05.678901Z",
        traceParent,
      },
    ]);
  });

  it.each([
    ["no tenants", null, {}],
    ["a tenant, on an aggregate that has none", null, { tenant: "acme" }],
    ["a tenant", "null", { tenant: "acme" }],
    ["the default tenant", "'acme'", { tenant: "acme" }],
  ])("keeps the order of commits with outbox.publish, with %s", async (_, defaultTenant, context) => {
    const { world, node, run } = await setUp();
    if (defaultTenant) await run(`insert into @.tenant_scopes values ('Counter', ${defaultTenant})`);
    await run("begin");
    await run(publish(1, `, '${JSON.stringify(context)}'`));
    const later = node.db.transaction((tx) => node.publish(tx, counted("a", 3), { context }));
    const waiting = "select from pg_stat_activity where datname = current_database() and wait_event = 'transactionid'";
    await expect.poll(() => world.query(waiting)).toHaveLength(1);
    await run(publish(2, `, '${JSON.stringify(context)}'`));
    await run("commit");
    await later;
    await node.drain();
    expect(await world.effects()).toEqual({ a: [1, 2, 3] });
  });

  it("wakes a worker from a trigger, for a role with no rights on the outbox", async () => {
    const { world, node, run } = await setUp({ pollIntervalMs: 3_600_000 });
    const role = `legacy_${randomUUID().slice(0, 8)}`;
    await run(`create role ${role}; create table ${role} (id integer, n integer); grant insert on ${role} to ${role};
      create function @.announce() returns trigger language plpgsql security definer set search_path = '' as $$
      begin
        perform @.publish('test.counted', 'Counter', new.id::text, jsonb_build_object('n', new.n));
        return null;
      end $$;
      create trigger announce after insert on ${role} for each row execute function @.announce()`);
    onTestFinished(async () => void (await run(`reset role; drop table ${role}; drop role ${role}`)));
    await node.start();
    const listening = "select from pg_stat_activity where datname = current_database() and query ilike 'listen%'";
    await expect.poll(() => world.query(listening)).toHaveLength(1);
    await run(`set role ${role}; begin; insert into ${role} values (7, 0); rollback`);
    await run(`set role ${role}; insert into ${role} values (7, 1), (7, 2)`);
    await expect.poll(() => world.effects()).toEqual({ 7: [1, 2] });
    await run(`insert into ${role} values (7, 3)`);
    await expect.poll(() => world.effects()).toEqual({ 7: [1, 2, 3] });
  });

  it("notifies unless it is told not to", async () => {
    const { world, run } = await setUp();
    const heard: string[] = [];
    await connect(world.url).$client.listen("vicander_outbox", (payload) => void heard.push(payload));
    await run("select @.publish('quiet', 'A', 'a', notify => false)");
    await run("select @.publish('loud', 'A', 'a')");
    await expect.poll(() => heard).toEqual([`sql\n${world.schema}\nloud`]);
  });

  it("delivers where triggers are off", async () => {
    const { world, node, run } = await setUp();
    await run(`set session_replication_role = replica; ${publish(1)}`);
    await node.drain();
    expect(await world.effects()).toEqual({ a: [1] });
  });

  it.each([
    ["publish", publish(1)],
    ["publish with triggers off", `set local session_replication_role = replica; ${publish(1)}`],
    ["an insert", insert()],
  ])("fails %s on a snapshot from before a subscription", async (_, statement) => {
    const { world, run } = await setUp();
    await run("begin isolation level repeatable read; select 1");
    await world.node({ handlers: [recorder("new")] }).start({ deliver: false });
    await expect(run(statement)).rejects.toMatchObject({ code: "40001" });
  });

  it("names the argument that is wrong", async () => {
    const { world, run } = await setUp();
    await run("insert into @.tenant_scopes values ('Scoped', null)");
    const wrong = {
      "type must": [
        "null, 'A', 'a'",
        "'', 'A', 'a'",
        "' t', 'A', 'a'",
        "e't\\nu', 'A', 'a'",
        "repeat('t', 201), 'A', 'a'",
      ],
      "aggregate_type must": ["'t', null, 'a'", "'t', '', 'a'"],
      "aggregate_id must": ["'t', 'A', null", "'t', 'A', repeat('a', 513)"],
      "data must be": ["'t', 'A', 'a', null", "'t', 'A', 'a', '[]'", `'t', 'A', 'a', '"{}"'`],
      "32 MiB": ["'t', 'A', 'a', jsonb_build_object('x', repeat('x', 33554432))"],
      "version must": ["'t', 'A', 'a', version => 0", "'t', 'A', 'a', version => null"],
      "occurred_at must": ["'t', 'A', 'a', occurred_at => 'infinity'"],
      "trace_parent must": ["'t', 'A', 'a', trace_parent => 'x'"],
      "context must be a JSON": ["'t', 'A', 'a', context => '[]'"],
      "context takes only": [`'t', 'A', 'a', context => '{"tenantId": "x"}'`],
      "each value": [`'t', 'A', 'a', context => '{"tenant": 1}'`, `'t', 'A', 'a', context => '{"actor": " "}'`],
      "each Scoped belongs": ["'t', 'Scoped', 'a'"],
    };
    for (const [fault, calls] of Object.entries(wrong)) {
      const refusal = { code: "22023", message: expect.stringContaining(fault) };
      for (const given of calls) await expect(run(`select @.publish(${given})`), given).rejects.toMatchObject(refusal);
    }
    expect(await world.query("select from @.domain_events")).toEqual([]);
  });

  it("delivers a plain insert, or refuses one that could not be read", async () => {
    const { world, node, run } = await setUp();
    for (const changed of [
      { type: "''" },
      { version: "0" },
      { payload: "'[]'" },
      { context: "'null'" },
      { context: `'{"tenant": 1}'` },
      { lineage: "'{}'" },
      { occurred_at: "'infinity'" },
    ]) {
      await expect(run(insert(changed))).rejects.toThrow("Store it with publish()");
    }
    await run(insert());
    await node.drain();
    expect(await world.effects()).toEqual({ a: [1] });
  });
});
