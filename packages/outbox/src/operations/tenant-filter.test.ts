import { BusinessError } from "@vicander/outbox";
import { expect, it } from "vitest";
import { counted, recorder, STYLES } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

const open = useServer();

/** Each tenant has a rejection, a dead letter and an event held behind it. Those of "first" are from before tenants. */
async function threeTenants(style = {}) {
  const world = await open();
  const after = ({ data }) => Promise.reject(data.n === 1 ? new BusinessError("no", "No") : new Error("No"));
  const node = world.node({ handlers: [recorder("h", { ...style, maxRetries: 0, after })] });
  const events = { first: counted("a", 1, 2, 3), acme: counted("a", 1, 2, 3), globex: counted("a", 1, 2, 3) };
  await node.commit(events.first);
  await world.query("insert into @.tenant_scopes values ('Counter', 'first')");
  for (const tenant of ["acme", "globex"])
    await node.db.transaction((tx) =>
      node.publish(tx, events[tenant], { context: { tenant, causationId: events.first[0].id } }),
    );
  await node.drain();
  return { node, events };
}

it.each(STYLES)("one tenant's failure holds up no other's aggregate of the same id, with %s", async (_, style) => {
  const { node } = await threeTenants(style);
  expect(await node.status()).toMatchObject({ rejections: 3, deadLetters: 3, heldAggregates: 3, pending: 3 });
});

it.each(["first", "acme"])("shows only the events of %s", async (tenant) => {
  const { node, events } = await threeTenants();
  const ids = events[tenant].map(({ id }) => id);
  expect((await node.events({ tenant })).entries.map(({ id }) => id)).toEqual(ids.toReversed());
  expect((await node.rejections({ tenant })).entries).toMatchObject([{ event: { id: ids[0] } }]);
  expect((await node.deadLetters({ tenant })).entries).toMatchObject([{ event: { id: ids[1] } }]);
  expect(await node.stats({ tenant })).toMatchObject({
    events: 3,
    handlers: [{ pending: 1, deadLetters: 1, rejections: 1, heldAggregates: 1 }],
  });
  expect(await node.inspect(ids[0], { tenant })).toMatchObject({ id: ids[0], causes: [], effects: [] });
  expect(await node.inspect(events.globex[0].id, { tenant })).toBeUndefined();
  expect((await node.inspect(events.first[0].id))?.effects).toHaveLength(6);
});

it.each(["replay", "discard"])("%s reaches no other tenant, even by id", async (action) => {
  const { node, events } = await threeTenants();
  const eventIds = events.globex.map(({ id }) => id);
  for (const rejections of [false, true]) {
    expect(await node[action]({ eventIds, rejections, tenant: "acme" })).toEqual({ count: 0 });
    expect(await node[action]({ all: true, rejections, tenant: "acme" })).toEqual({ count: 1 });
  }
  expect(await node.status()).toMatchObject({ rejections: 2, deadLetters: 2 });
  await expect(node[action]({ all: true, tenant: "" })).rejects.toMatchObject({ code: "validation_failed" });
});
