import { BusinessError, event, field } from "@vicander/outbox";
import { describe, expect, it } from "vitest";
import { Counted, counted, failing, gate, recorder, STYLES, source, upTo } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

const open = useServer();
const NOTHING_ELSE = { timers: 0, deliveries: 0, results: 0, unattributedResults: 0 };
const stored = async (world) =>
  (await world.query("select aggregate_id || payload::text as text from @.domain_events order by position")).map(
    ({ text }) => text,
  );

it("removes one aggregate's events, in several batches, and can be run again", async () => {
  const world = await open();
  const node = world.node();
  const namesake = Counted.create({ n: 2 }, { aggregateType: "Other", aggregateId: "a" });
  await node.commit(counted("b", 1), counted("a", ...upTo(4500)), [namesake]);
  expect(await node.erase(source("a"))).toEqual({ events: 4500, ...NOTHING_ELSE });
  expect(await node.erase(source("a"))).toEqual({ events: 0, ...NOTHING_ELSE });
  expect(await stored(world)).toEqual(['b{"n":1}', 'a{"n":2}']);
});

describe("unfinished deliveries", () => {
  it("are refused, or dropped with what was held behind them", async () => {
    const world = await open();
    const after = failing(({ aggregateId, data }) => aggregateId === "a" && data.n === 1);
    const node = world.node({ handlers: [recorder("h", { maxRetries: 0, after })] });
    await node.commit(counted("a", 1, 2));
    await node.drain();
    await node.commit(counted("b", 1));
    await expect(node.erase(source("a"))).rejects.toMatchObject({
      code: "deliveries_unfinished",
      details: { count: 2 },
    });
    expect(await stored(world)).toHaveLength(3);
    expect(await node.erase({ ...source("a"), dropUnfinished: true })).toMatchObject({ events: 2, deliveries: 2 });
    await node.commit(counted("a", 3));
    await node.drain();
    expect(await world.effects()).toEqual({ a: [3], b: [1] });
  });

  it.each(STYLES)("leave nothing behind if one fails while it is erased, with %s", async (_, style) => {
    const world = await open();
    const running = gate();
    const after = () => running.pass().then(() => Promise.reject(new Error("quotes the data")));
    const node = world.node({ handlers: [recorder("h", { ...style, maxRetries: 0, after })] });
    await node.commit(counted("a", 1, 2));
    const draining = node.drain();
    await running.reached;
    const erasing = world.node().erase({ ...source("a"), dropUnfinished: true });
    const waitingOrDone = `select from pg_locks where not granted and database = (select oid from pg_database where datname = current_database())
      union all select where not exists (select from @.domain_events)`;
    await expect.poll(() => world.query(waitingOrDone)).not.toHaveLength(0);
    running.open();
    await Promise.all([erasing, draining]);
    expect(await world.query("select position from @.deliveries union all select position from @.outcomes")).toEqual(
      [],
    );
  });
});

describe("redact", () => {
  it("rewrites data in today's version, and blanks stored errors", async () => {
    const world = await open();
    const after = () => Promise.reject(new BusinessError("too_low", "7 is too low"));
    const old = world.node({ handlers: [recorder("h", { after })] });
    await old.commit(counted("a", 7));
    await old.drain();
    const Today = event(
      "test.counted",
      { total: field.integer() },
      { version: 2, upcast: { 1: ({ n }) => ({ total: n }) } },
    );
    const redact = ({ data }) => ({ total: data.total - 7 });
    expect(await world.node().erase({ ...source("a"), events: [Today], redact })).toMatchObject({ events: 1 });
    expect(await stored(world)).toEqual(['a{"total":0}']);
    expect((await old.events()).entries).toMatchObject([
      { version: 2, deliveries: [{ state: "rejected", lastError: "Erased" }] },
    ]);
  });

  it("changes nothing if the data does not fit, or the type is unknown", async () => {
    const world = await open();
    const node = world.node();
    await node.commit(counted("a", 1, 2));
    const redact = ({ data }) => ({ n: data.n === 1 ? 0 : "gone" });
    await expect(node.erase({ ...source("a"), redact, events: [Counted] })).rejects.toMatchObject({
      code: "validation_failed",
    });
    await expect(node.erase({ ...source("a"), redact })).rejects.toThrow("List the type in erase()'s events");
    expect(await stored(world)).toEqual(['a{"n":1}', 'a{"n":2}']);
  });
});

it("needs the tenant of a tenant-scoped aggregate, and leaves another's with the same id", async () => {
  const world = await open();
  await world.query("insert into @.tenant_scopes values ('Counter')");
  const node = world.node();
  for (const [tenant, n] of Object.entries({ acme: 1, globex: 2 }))
    await node.db.transaction((tx) => node.publish(tx, counted("a", n), { context: { tenant } }));
  await expect(node.erase(source("a"))).rejects.toThrow("each Counter belongs to a tenant");
  await node.erase({ ...source("a"), tenant: "acme" });
  expect(await stored(world)).toEqual(['a{"n":2}']);
});

it("searches the results of format 1 for the id, and counts the others", async () => {
  const world = await open();
  await world.query(`insert into @.idempotency_keys (scope_hash, command, input_hash, result)
    select n, 'Count', 'hash', json_build_object('value', case n % 2000 when 0 then 'a' else 'aa' end) from generate_series(1, 6000) n`);
  expect(await world.node().erase(source("a"))).toMatchObject({ results: 3, unattributedResults: 5997 });
});
