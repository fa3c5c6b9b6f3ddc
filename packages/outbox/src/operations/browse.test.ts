import { BusinessError, Events, event, field, handler } from "@vicander/outbox";
import { available } from "@vicander/tooling/test";
import { describe, expect, it } from "vitest";
import { Counted, counted, recorder, source } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

describe.runIf(available.postgres)("looking at the outbox", () => {
  const open = useServer();

  it("lists events by type, aggregate and state, with where each handler stands", async () => {
    const world = await open();
    const Other = event("test.other");
    const after = ({ aggregateId }: { aggregateId: string }) => {
      if (aggregateId === "rejected") throw new BusinessError("no", "No");
      if (aggregateId !== "handled") throw new Error("no");
    };
    const node = world.node({ handlers: [recorder("h", { after, maxRetries: 1 })] });
    await node.commit(counted("dead", 1, 2), counted("handled", 1), counted("rejected", 1), [
      Other.create({}, source("none")),
    ]);
    await node.drain();
    const patient = world.node({ handlers: [recorder("h", { after, backoffMs: () => 600_000 })] });
    await patient.commit(counted("retrying", 1));
    await patient.drain();
    await node.commit(counted("pending", 1));

    const listed = async (filter: Parameters<typeof node.events>[0]) =>
      (await node.events(filter)).entries.map(
        ({ aggregateId, deliveries }) => `${aggregateId}:${deliveries[0]?.state ?? ""}`,
      );
    const all = [
      "pending:pending",
      "retrying:retrying",
      "none:",
      "rejected:rejected",
      "handled:handled",
      "dead:held",
      "dead:dead",
    ];
    expect(await listed({})).toEqual(all);
    expect(await listed({ after: (await node.events({ limit: 5 })).nextCursor })).toEqual(all.slice(5));
    expect(await listed({ state: "pending" })).toEqual(["pending:pending", "retrying:retrying", "dead:held"]);
    for (const state of ["retrying", "dead", "rejected"] as const)
      expect(await listed({ state })).toEqual([`${state}:${state}`]);
    expect(await listed({ state: "held" })).toEqual(["dead:held"]);
    await world.node({ handlers: [recorder("late", { on: [Counted, Other] })] }).commit(counted("both", 1));
    expect(await listed({ handler: "late" })).toEqual(["both:pending"]);
    expect(await listed({ handler: "late", state: "dead" })).toEqual([]);
    expect(await listed({ handler: "h" })).toEqual(["both:pending", ...all.filter((each) => each !== "none:")]);
    await expect(node.events({ handler: "nobody" })).rejects.toMatchObject({ code: "unknown_handler" });
    expect(await listed({ type: "test.other" })).toEqual(["none:"]);
    expect(await listed({ aggregateType: "Counter", aggregateId: "dead" })).toEqual(all.slice(5));
    expect(await listed({ aggregateType: "' or true --" })).toEqual([]);
    expect((await node.events({ state: "retrying" })).entries[0]?.deliveries).toEqual([
      { handler: "h", state: "retrying", attempts: 1, lastError: "Error: no", retryAt: expect.stringMatching(/Z$/) },
    ]);
    const activity = await node.activity();
    const total = (outcome: "ok" | "rejected" | "failed") => activity.reduce((sum, minute) => sum + minute[outcome], 0);
    expect([total("ok"), total("rejected"), total("failed")]).toEqual([1, 1, 3]);

    expect((await node.deadLetters({ aggregateId: "dead", type: Counted.type })).entries).toHaveLength(1);
    expect((await node.rejections({ aggregateId: "dead" })).entries).toEqual([]);
    await node.discard({ all: true });
    await node.discard({ all: true, rejections: true });
    expect(await listed({ state: "discarded", handler: "h" })).toEqual(["rejected:discarded", "dead:discarded"]);
    expect(await listed({ state: "held" })).toEqual([]);
  });

  it("shows one event with its sensitive fields hidden, its causes and its effects", async () => {
    const world = await open();
    const SignedUp = event("test.signed_up", { name: field.string(), password: field.string().sensitive() });
    const chain = handler("chain", {
      on: [SignedUp, Counted],
      mode: "retryable",
      uses: { events: Events },
      handle: ({ data }, { events }) => {
        const n = "n" in data ? data.n + 1 : 1;
        return n <= 3 && events.publish(...counted("chain", n));
      },
    });
    const node = world.node({ handlers: [chain] });
    const root = SignedUp.create({ name: "Ann", password: "MARKER" }, source("ann"));
    await node.db.transaction((tx) =>
      node.publish(tx, [root], { context: { actor: "ann", causationId: "not a uuid" } }),
    );
    await node.drain();
    const details = await node.inspect(root.id);
    expect(details).toMatchObject({
      payload: { name: "Ann", password: "[hidden]" },
      causes: [],
      effects: [{}, {}, {}],
    });
    const [first, second, third] = details?.effects ?? [];
    expect(await node.inspect(second?.id ?? "")).toMatchObject({
      payload: { n: 2 },
      context: { actor: "ann", correlationId: root.id, causationId: first?.id },
      deliveries: [{ handler: "chain", state: "handled" }],
      causes: [{ id: root.id }, { id: first?.id }],
      effects: [{ id: third?.id }],
    });
    expect(await world.node().inspect(root.id)).toMatchObject({ payload: null });
    expect([await node.inspect("nonsense"), await node.inspect(crypto.randomUUID())]).toEqual([undefined, undefined]);
  });

  it("logs a backlog that is old and growing", async () => {
    const world = await open();
    await world.node({ handlers: [recorder("h")] }).commit(counted("a", 1));
    await world.query("update @.domain_events set stored_at = now() - interval '1 hour'");
    const node = world.node();
    await node.start();
    const line = { level: "warn", message: "backlog growing", handler: "h", pending: 1 };
    await expect.poll(() => node.logs).toContainEqual(expect.objectContaining(line));
    expect((await node.status())?.oldestPendingAgeMs).toBeGreaterThanOrEqual(3_600_000);
  });
});
