import { BusinessError, event, field, retryLater } from "@vicander/outbox";
import { expect, it } from "vitest";
import { Counted, counted, gate, recorder, source } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

const open = useServer();

it.each(["discard", "replay"])("frees what is held when a %s ends beside a replayed rejection", async (action) => {
  const world = await open();
  const replayed = gate();
  let mended = false;
  const after = ({ data: { n } }) => {
    if (mended) return n === 1 && replayed.pass();
    throw n === 1 ? new BusinessError("no", "No") : new Error("No");
  };
  const node = world.node({ handlers: [recorder("h", { maxRetries: 0, after })] });
  await node.commit(counted("a", 1, 2, 3));
  await node.drain();
  mended = true;
  await node.start();
  await node.replay({ rejections: true, all: true });
  await replayed.reached;
  await node[action]({ all: true });
  await expect.poll(() => world.query("select from @.deliveries")).toHaveLength(2);
  replayed.open();
  await expect.poll(async () => (await world.effects()).a).toContain(3);
});

it("retires a delivery whose state changes meanwhile", async () => {
  const world = await open();
  const Other = event("test.other", { n: field.integer() });
  const earlier = world.node({ handlers: [recorder("h", { on: [Counted, Other] })] });
  await earlier.commit([Other.create({ n: 1 }, source("a"))]);
  const changed = gate();
  const changing = earlier.db.transaction(async (tx) => {
    await tx.execute(`update ${world.schema}.deliveries set state = 'retrying', due_at = now()`);
    await changed.pass();
  });
  await changed.reached;
  const retiring = world.node().retire({ handler: "h", types: [Other.type] });
  await expect
    .poll(() =>
      world.query("select from pg_stat_activity where wait_event = 'transactionid' and datname = current_database()"),
    )
    .toHaveLength(1);
  changed.open();
  await changing;
  expect(await retiring).toEqual({ count: 1 });
});

it("delivers what an import publishes with triggers turned off", async () => {
  const world = await open();
  const node = world.node({ handlers: [recorder("h")] });
  await node.start({ deliver: false });
  await node.db.transaction(async (tx) => {
    await tx.execute("set local session_replication_role = replica");
    await node.publish(tx, counted("a", 1, 2));
  });
  await node.drain();
  expect(await world.effects()).toEqual({ a: [1, 2] });
});

it("waits a little even for a retryLater whose time is over", () => {
  expect(retryLater({ afterMs: -5 }).details).toEqual({ afterMs: 100 });
});

it("a commit that is refused in a backlog fails its own event, and loses or doubles no other", async () => {
  const world = await open();
  await world.query("alter table @.effects add unique (source, n) deferrable initially deferred");
  await world.query("insert into @.effects (handler, source, n) values ('earlier', 'c', 2)");
  const node = world.node({ handlers: [recorder("h", { maxRetries: 0, concurrency: 1 })] });
  await node.commit(...[..."abcde"].map((id) => counted(id, 1, 2, 3)));
  await node.drain();
  const whole = [1, 2, 3];
  expect(await world.effects("h")).toEqual({ a: whole, b: whole, c: [1], d: whole, e: whole });
  expect((await node.deadLetters()).entries).toMatchObject([{ attempts: 1, event: { aggregateId: "c" } }]);
});
