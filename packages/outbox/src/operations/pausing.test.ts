import { available } from "@vicander/tooling/test";
import { describe, expect, it } from "vitest";
import { counted, failing, recorder, STYLES } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

describe.runIf(available.postgres)("a pause", () => {
  const open = useServer();

  it.each(STYLES)("stops one handler on every node, retries too, until it is resumed, with %s", async (_, style) => {
    const world = await open();
    const after = failing(({ data }, attempt) => data.n === 1 && attempt === 1);
    const handlers = [recorder("h", { ...style, after, backoffMs: () => 600_000 }), recorder("other")];
    const node = world.node({ handlers, pollIntervalMs: 600_000 });
    const operator = world.node();
    const first = counted("a", 1);
    await node.commit(first);
    await node.drain();
    await world.query("truncate @.effects");

    expect([await operator.pause({ handler: "h" }), await operator.pause({ handler: " h " })]).toEqual([
      { count: 1 },
      { count: 0 },
    ]);
    await operator.replay({ eventIds: first.map(({ id }) => id) });
    await node.start();
    await node.commit(counted("b", 2));
    expect(await node.drain({})).toMatchObject({ remaining: 2 });
    await expect.poll(() => world.effects("other")).toEqual({ b: [2] });
    expect(await world.effects()).toEqual({});
    expect((await operator.stats()).handlers).toMatchObject([{ paused: true, pending: 2 }, { paused: false }]);

    expect([await node.resume({ handler: "h" }), await operator.resume({ handler: "h" })]).toEqual([
      { count: 1 },
      { count: 0 },
    ]);
    await expect.poll(() => world.effects()).toEqual({ a: [1], b: [2] });
  });

  it("names a handler that is unknown, or left out", async () => {
    const node = (await open()).node({ handlers: [recorder("mailer")] });
    await node.start({ deliver: false });
    await expect(node.pause({ handler: "mailr" })).rejects.toThrow('Did you mean "mailer"?');
    await expect(node.resume({} as never)).rejects.toThrow("needs handler");
  });
});
