import { retryLater } from "@vicander/outbox";
import { available } from "@vicander/tooling/test";
import { describe, expect, it } from "vitest";
import { counted, failing, recorder, STYLES, upTo } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

describe.runIf(available.postgres)("a handler's status", () => {
  const open = useServer();
  const backoffMs = () => 600_000;

  it("comes with an estimate of the events only if that is asked for, and they are many", async () => {
    const world = await open();
    const node = world.node();
    const countAfter = async (more: number) => {
      await node.commit(counted("a", ...upTo(more)));
      await world.query("analyze @.domain_events");
      return node.stats({ estimate: true });
    };
    expect(await countAfter(10)).toEqual({ events: 10, workers: 0, handlers: [] });
    expect(await countAfter(10_000)).toMatchObject({ events: expect.closeTo(10_010, -3), estimated: true });
    expect(await node.stats()).toEqual({ events: 10_010, workers: 0, handlers: [] });
    expect(await node.stats({ estimate: true, tenant: "acme" })).toEqual({ events: 0, workers: 0, handlers: [] });
  });

  describe.each(STYLES)("with %s", (_, style) => {
    it.each([true, false])("is failing from the first failed attempt, if ordered is %s", async (ordered) => {
      const world = await open();
      const after = failing(({ data }) => data.n === 1);
      const node = world.node({ handlers: [recorder("h", { ...style, ordered, after, backoffMs })] });
      await node.commit(counted("a", 1, 2));
      expect(await node.status()).toMatchObject({ failing: false, retrying: 0 });
      await node.drain();
      expect(await node.status()).toMatchObject({ failing: true, retrying: 1, heldAggregates: ordered ? 1 : 0 });
      await node.discard({ eventIds: (await node.events({ state: "retrying" })).entries.map(({ id }) => id) });
      expect(await node.status()).toMatchObject({ failing: false, retrying: 0, heldAggregates: 0 });
    });
  });

  it("is not failing when the handler has asked to be called later", async () => {
    const world = await open();
    const after = () => Promise.reject(retryLater({ afterMs: 600_000 }));
    const node = world.node({ handlers: [recorder("h", { after })] });
    await node.commit(counted("a", 1));
    await node.drain();
    expect(await node.status()).toMatchObject({ failing: false, retrying: 1 });
  });

  it("counts an aggregate as held only once an event waits behind its dead letter", async () => {
    const world = await open();
    const node = world.node({ handlers: [recorder("h", { after: failing(() => true), maxRetries: 0 })] });
    await node.commit(counted("a", 1), counted("b", 1));
    await node.drain();
    expect(await node.status()).toMatchObject({ failing: true, deadLetters: 2, retrying: 0, heldAggregates: 0 });
    await node.commit(counted("a", 2, 3));
    expect(await node.status()).toMatchObject({ deadLetters: 2, pending: 2, heldAggregates: 1 });
  });

  it("names the same orphaned work on a node that has the handler, but does not deliver", async () => {
    const world = await open();
    const worker = world.node({ handlers: [recorder("other")] });
    const web = world.node({ handlers: [recorder("h")] });
    await worker.start();
    await web.start({ deliver: false });
    await web.commit(counted("a", 1));
    for (const node of [worker, web]) expect(await node.status()).toMatchObject({ orphanedTypes: ["test.counted"] });

    // Where no worker runs, delivery may be left to drain().
    await worker.stop();
    expect(await web.status()).toMatchObject({ pending: 1, orphanedTypes: [] });
  });
});
