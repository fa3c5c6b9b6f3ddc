import { available } from "@vicander/tooling/test";
import { describe, expect, it } from "vitest";
import { Counted, type CountedEvent, recorder, source } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

describe.runIf(available.postgres)("outbox.scheduler", () => {
  const open = useServer();
  const due = (n: number) => Counted.create({ n }, source("a"));

  it("wakes the worker for a timer, which has the context that it was given", async () => {
    const world = await open();
    const seen: CountedEvent[] = [];
    const handlers = [recorder("h", { after: (event) => void seen.push(event) })];
    const node = world.node({ handlers, pollIntervalMs: 3_600_000 });
    await node.start();
    const context = { actor: "ada", tenant: "acme" };
    await node.db.transaction(async (tx) => {
      await node.scheduler(tx, { context }).schedule(due(1), { key: "k", afterMs: 20 });
      await node.scheduler(tx).schedule(due(2), { key: "k", afterMs: 0 });
      await node.scheduler(tx).unscheduleAll(source("a"));
    });
    await expect.poll(() => seen).toMatchObject([{ data: { n: 1 }, context }]);
  });

  it("refuses what is no transaction, an unknown option and a timer with no time", async () => {
    const node = (await open()).node();
    const outside = node.scheduler(node.db).schedule(due(1), { key: "k", afterMs: 0 });
    await expect(outside).rejects.toMatchObject({ code: "no_transaction" });
    expect(() => node.scheduler(node.db, { tenant: "acme" } as never)).toThrow("tenant");
    const timeless = node.db.transaction((tx) => node.scheduler(tx).schedule(due(1), { key: "k" } as never));
    await expect(timeless).rejects.toThrow("either at or afterMs");
  });
});
