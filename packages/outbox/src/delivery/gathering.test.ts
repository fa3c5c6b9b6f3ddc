import { available } from "@vicander/tooling/test";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { type CountedEvent, counted, recorder, upTo } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

describe.runIf(available.postgres)("a batch handler in a flow of events", () => {
  const open = useServer();
  const ROUNDS = 10;
  const pair = (n: number) => [counted("a", n), counted("b", n)];

  /** Each round's events are published by the handling of the round before, and so arrive while it gathers. */
  async function flow() {
    const world = await open();
    const after = async ({ aggregateId, data }: CountedEvent, { tx }) => {
      if (aggregateId === "b" && data.n < ROUNDS) await node.publish(tx, pair(data.n + 1).flat());
    };
    const node = world.node({ handlers: [recorder("h", { batch: 20, after })], pollIntervalMs: 600_000 });
    await node.commit(...pair(1));
    return { world, node };
  }

  it("misses no wake-up", async () => {
    const { world, node } = await flow();
    await node.start();
    await expect.poll(() => world.effects()).toEqual({ a: upTo(ROUNDS), b: upTo(ROUNDS) });
  });

  it("is drained when fake timers have put the clock back by a day", async () => {
    const world = await open();
    const node = world.node({ handlers: [recorder("h", { batch: 20 })] });
    onTestFinished(() => void vi.useRealTimers());
    vi.useFakeTimers({ toFake: ["performance"] }).advanceTimersByTime(86_400_000);
    await node.commit(...pair(1));
    await node.drain();
    vi.useRealTimers();
    await node.commit(...pair(2));
    await node.drain();
    expect(await world.effects()).toEqual({ a: [1, 2], b: [1, 2] });
  });

  it("leaves time between its batches, and is drained to the end", async () => {
    const { world, node } = await flow();
    await node.start({ deliver: false });
    const started = performance.now();
    await node.drain();
    // A slow machine only makes this longer.
    expect(performance.now() - started).toBeGreaterThan(ROUNDS * 15);
    expect(await world.effects()).toEqual({ a: upTo(ROUNDS), b: upTo(ROUNDS) });
  });
});
