import { BusinessError, type DeadLetterDecision, type Failure } from "@vicander/outbox";
import { available } from "@vicander/tooling/test";
import { describe, expect, it } from "vitest";
import { counted, failing, gate, recorder, STYLES, upTo } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

describe.runIf(available.postgres)("dead letters", () => {
  const open = useServer();
  const onFirst = failing(({ data }) => data.n === 1);

  it.each(STYLES)("are replayed or discarded, and then their aggregates go on in order, with %s", async (_, style) => {
    const world = await open();
    const broken = world.node({ handlers: [recorder("h", { ...style, after: onFirst, maxRetries: 0 })] });
    const [a, b] = [counted("a", ...upTo(30)), counted("b", 1, 2)];
    const heard: unknown[] = [];
    broken.on("deadLetter", (letter) => heard.push(letter));
    await broken.commit(a, b);
    await broken.drain();
    expect(heard).toHaveLength(2);
    expect(broken.logs.filter(({ level }) => level === "error")).toMatchObject([{ message: "dead letter" }, {}]);
    await world.query("truncate @.effects");

    const mended = world.node({ handlers: [recorder("h", style)] });
    expect(await mended.discard({ eventIds: [` ${b[0]?.id.toUpperCase()} `] })).toEqual({ count: 1 });
    expect(await mended.replay({ all: true, handler: "h" })).toEqual({ count: 1 });
    await mended.drain();
    expect(await world.effects()).toEqual({ a: upTo(30), b: [2] });
    expect(await mended.replay({ all: true })).toEqual({ count: 0 });
    expect((await mended.deadLetters()).entries).toEqual([]);
    expect((await mended.deadLetters({ includeResolved: true })).entries).toMatchObject([
      { state: "replayed", replays: 1, lastError: "Error: no" },
      { state: "discarded", replays: 0 },
    ]);
  });

  it("are paged, and filtered by handler and event", async () => {
    const handlers = ["h", "other"].map((name) => recorder(name, { after: onFirst, maxRetries: 0 }));
    const node = (await open()).node({ handlers });
    const events = upTo(3).flatMap((n) => counted(`s${n}`, 1));
    await node.commit(events);
    await node.drain();
    const first = await node.deadLetters({ limit: 3 });
    const second = await node.deadLetters({ limit: 3, after: first.nextCursor });
    const names = [...first.entries, ...second.entries].map(({ event, handler }) => `${event.aggregateId} ${handler}`);
    expect([names, second.nextCursor]).toEqual([upTo(3).flatMap((n) => [`s${n} h`, `s${n} other`]), null]);
    const one = await node.deadLetters({ handler: "other", eventId: events[1]?.id });
    expect(one.entries).toMatchObject([
      { handler: "other", event: { aggregateId: "s2" }, failedAt: expect.stringMatching(/\.\d{6}Z$/) },
    ]);
    expect(await node.discard({ all: true, handler: "other" })).toEqual({ count: 3 });
    expect(await node.status()).toMatchObject({ deadLetters: 3 });
  });

  it("refuses a request that is unclear, and names the part", async () => {
    const node = (await open()).node();
    const refusals = [
      [() => node.discard({}), "eventIds"],
      [() => node.discard({ all: true, eventIds: [] }), "eventIds"],
      [() => node.replay({ eventIds: ["'; drop table held"] }), "eventIds"],
      [() => node.replay({ eventIds: upTo(10_001).map(() => crypto.randomUUID()) }), "10000"],
      [() => node.discard({ all: true, handlr: "h" } as never), "handlr"],
      [() => node.deadLetters({ limit: 0 }), "limit"],
      [() => node.deadLetters({ after: "1) or (true" }), "after"],
      [() => node.events({ state: "lost" as never }), "state"],
      [() => node.activity({ minutes: 100_000 }), "minutes"],
    ] as const;
    for (const [request, part] of refusals) {
      await expect(request()).rejects.toMatchObject({
        code: "validation_failed",
        message: expect.stringContaining(part),
      });
    }
    await expect(node.replay({ all: true, handler: "h" })).rejects.toMatchObject({ code: "unknown_handler" });
  });

  it("lets an operator discard a delivery that waits for a retry, but not one in flight", async () => {
    const world = await open();
    const held = gate();
    const failTwice = recorder("h", {
      backoffMs: () => 600_000,
      async after({ data }, { attempt }) {
        if (attempt === 2) await held.pass();
        if (data.n === 1) throw new Error("no");
      },
    });
    const node = world.node({ handlers: [failTwice] });
    const events = counted("a", 1, 2);
    const chosen = { eventIds: [events[0]?.id ?? ""] };
    await node.commit(events);
    await node.drain();
    expect(await node.discard({ all: true })).toEqual({ count: 0 });
    await node.replay(chosen);
    const draining = node.drain();
    await held.reached;
    await expect(node.discard(chosen)).rejects.toMatchObject({ code: "delivery_in_flight" });
    held.open();
    await draining;
    expect(await node.discard(chosen)).toEqual({ count: 1 });
    await node.drain();
    expect(await world.effects()).toEqual({ a: [2] });
  });

  it("replays and discards rejections", async () => {
    const world = await open();
    const refusing = world.node({
      handlers: [recorder("h", { after: () => Promise.reject(new BusinessError("no", "No")) })],
    });
    const events = counted("a", 1, 2, 3);
    await refusing.commit(events);
    await refusing.drain();
    await refusing.discard({ rejections: true, eventIds: [events[2]?.id ?? ""] });
    expect(await refusing.replay({ all: true })).toEqual({ count: 0 });
    expect(await refusing.replay({ all: true, rejections: true })).toEqual({ count: 2 });
    await refusing.drain();
    expect((await refusing.rejections()).entries).toMatchObject([{ replays: 1 }, { replays: 1 }]);
    const willing = world.node({ handlers: [recorder("h")] });
    await Promise.all([willing, refusing].map((node) => node.replay({ all: true, rejections: true })));
    await willing.drain();
    expect(await world.effects()).toEqual({ a: [1, 2] });
    const states = (await willing.rejections({ includeResolved: true })).entries.map(({ state }) => state);
    expect(states).toEqual(["replayed", "replayed", "discarded"]);
  });

  it("are kept by default, however old", async () => {
    const world = await open();
    const broken = world.node({ handlers: [recorder("h", { after: onFirst, maxRetries: 0 })] });
    await broken.commit(counted("a", 1));
    await broken.drain();
    await world.query("update @.deliveries set failed_at = now() - interval '1 year'");
    const mended = world.node({ handlers: [recorder("h")], deadLetters: { sweepIntervalMs: 1 } });
    await mended.start();
    for (const n of [2, 3, 4]) {
      await mended.commit(counted("b", n));
      await expect.poll(async () => (await world.effects()).b?.at(-1)).toBe(n);
    }
    expect((await mended.deadLetters()).entries).toMatchObject([{ state: "dead", replays: 0 }]);
  });

  it("replays by itself up to maxReplays, each after the cooldown", async () => {
    const world = await open();
    const handlers = [recorder("h", { after: onFirst, maxRetries: 0 })];
    const node = world.node({ handlers, deadLetters: { maxReplays: 2, cooldownMs: 600_000, sweepIntervalMs: 20 } });
    await node.start();
    await node.commit(counted("a", 1), counted("cooling", 1));
    await expect.poll(() => node.status()).toMatchObject({ deadLetters: 2 });
    const age = () => world.query("update @.deliveries set failed_at = now() - interval '1 day' where position = 1");
    await expect
      .poll(() => age().then(() => node.deadLetters()))
      .toMatchObject({ entries: [{ replays: 2 }, { replays: 0 }] });
    await age();
    await world.query("update @.deliveries set failed_at = now() - interval '1 day' where position = 2");
    await expect.poll(() => node.deadLetters()).toMatchObject({ entries: [{ replays: 2 }, { replays: 1 }] });
  });

  it("asks a policy at start and at each sweep, and takes a failure of it as later", async () => {
    const world = await open();
    const sources = ["keep", "replay", "discard", "later", "throw", "nonsense", "hang"];
    const broken = world.node({ handlers: [recorder("h", { after: onFirst, maxRetries: 0 })] });
    await broken.commit(...sources.map((name) => counted(name, 1, 2)));
    await broken.drain();
    const asked: string[] = [];
    const policy = ({ event: { aggregateId } }: Failure) => {
      asked.push(aggregateId);
      if (aggregateId === "throw") throw new Error("no");
      return aggregateId === "hang" ? new Promise<never>(() => {}) : (aggregateId as DeadLetterDecision);
    };
    const handlers = [recorder("h", { timeoutMs: 30_000 })];
    const node = world.node({ handlers, timeoutMs: 20, deadLetters: { policy, sweepIntervalMs: 20 } });
    await node.start();
    await expect.poll(() => asked.slice(0, 11)).toEqual([...sources, "later", "throw", "nonsense", "hang"]);
    await expect.poll(() => world.effects()).toEqual({ replay: [1, 2], discard: [2] });
    expect(await node.status()).toMatchObject({ deadLetters: 5 });
    expect(node.logs).toContainEqual(expect.objectContaining({ level: "warn", message: "dead-letter policy failed" }));
  });

  it("asks the policy as soon as a delivery dies", async () => {
    const world = await open();
    const handlers = [recorder("h", { after: onFirst, maxRetries: 0 })];
    const node = world.node({ handlers, deadLetters: { policy: () => "discard", sweepIntervalMs: 600_000 } });
    await node.start();
    await node.commit(counted("a", 1, 2));
    await expect.poll(() => world.effects()).toEqual({ a: [2] });
  });
});
