import { randomUUID } from "node:crypto";
import { command, createApp } from "@vicander/application";
import {
  type Delivery,
  type DomainEvent,
  type EventJson,
  Events,
  event,
  field,
  handler,
  schedule,
  Timers,
} from "@vicander/outbox";
import { available } from "@vicander/tooling/test";
import { describe, expect, it, onTestFinished } from "vitest";
import { counted, recorder, source } from "../../packages/outbox/src/fixtures/counting.js";
import { useServer } from "../../packages/outbox/src/fixtures/world.js";
import { backends } from "../contract/fixtures/backends.js";

const Paid = event(
  "test.paid",
  { total: field.decimal(), card: field.string().sensitive() },
  { version: 2, upcast: { 1: (old) => old } },
);
const paid = (origin = source("a")) => Paid.create({ total: "1.5", card: "4242-secret" }, origin);

function listener(name: string, delivery: Delivery = { mode: "retryable" }) {
  const seen: EventJson[] = [];
  return {
    seen,
    types: () => seen.map(({ type }) => type),
    handler: handler(name, { ...delivery, on: "*", handle: (given) => void seen.push(given) }),
  };
}

// PGlite runs the same SQL as the server, and takes seconds to start.
for (const backend of backends.filter(({ concurrent }) => concurrent)) {
  describe.runIf(backend.available)(`on ${backend.name}`, () => {
    const modes = [
      { mode: "sync" },
      { mode: "bestEffort" },
      { mode: "retryable" },
      { mode: "retryable", transaction: false },
    ] as const;

    async function open() {
      const { store, close } = await backend.open();
      const listeners = modes.map((delivery, index) => listener(`all${index}`, delivery));
      const rare = handler("rare", {
        on: [schedule("test.leap_day", { cron: "0 0 29 2 *" })],
        mode: "retryable",
        handle() {},
      });
      const app = createApp({ store, handlers: [...listeners.map((each) => each.handler), rare] });
      onTestFinished(() => app.stop().finally(close));
      const publish = (...given: DomainEvent[]) =>
        app.run(
          command("Publish", {
            description: "Publish",
            input: {},
            uses: { events: Events },
            execute: (_, { events }) => events.publish(...given),
          }),
          {},
          { context: { actor: "ada" } },
        );
      return { app, publish, listeners };
    }

    it("only a retryable one gets a timer's event, and the others do not forbid timers", async () => {
      const { app, listeners } = await open();
      const Remind = command("Remind", {
        description: "Remind",
        input: {},
        uses: { timers: Timers },
        execute: (_, { timers }) => timers.schedule(paid(), { key: "k", afterMs: 0 }),
      });
      await app.run(Remind, {});
      await app.drain();
      expect(listeners.map(({ types }) => types())).toEqual([[], [], ["test.paid"], ["test.paid"]]);
    });

    it('a handler on "*" gets each event as JSON, in order, and an id is stored once', async () => {
      const { app, publish, listeners } = await open();
      const given = { ...source("a"), id: randomUUID(), occurredAt: "2020-01-02T03:04:05.000000Z" };
      await publish(...counted("a", 1), paid(given));
      await expect(publish(paid(given))).rejects.toMatchObject({ code: "already_published" });
      await app.drain();
      for (const { seen, types } of listeners) {
        expect(types()).toEqual(["test.counted", "test.paid"]);
        expect(seen[1]).toStrictEqual({
          ...given,
          type: "test.paid",
          version: 2,
          aggregateVersion: null,
          data: { total: "1.5", card: "4242-secret" },
          context: { actor: "ada", correlationId: expect.any(String) },
        });
        await expect(publish(Paid.parse(seen[1]).unwrap())).rejects.toMatchObject({ code: "already_published" });
      }
    });
  });
}

describe.runIf(available.postgres)('a stored subscription to "*"', () => {
  const open = useServer();

  it("is given history, and types that only other nodes know, with no pruning meanwhile", async () => {
    const world = await open();
    const publisher = world.node();
    await publisher.commit(counted("a", 1));
    const all = listener("h", { mode: "retryable", from: "beginning" });
    const node = world.node({ handlers: [all.handler] });
    await node.start({ deliver: false });
    await publisher.commit([paid()]);
    expect(await node.status()).toMatchObject({ pending: 2 });
    expect(await node.prune({ olderThanMs: 0 })).toEqual({ count: 0 });
    await node.drain();
    expect(all.types()).toEqual(["test.counted", "test.paid"]);
    const handled = { deliveries: [{ handler: "h", state: "handled" }] };
    expect((await node.events()).entries).toMatchObject([handled, handled]);
    expect(await node.prune({ olderThanMs: 0 })).toEqual({ count: 2 });
  });

  it("can replace a list of types with no repeat, and be retired for one again", async () => {
    const world = await open();
    const listing = world.node({ handlers: [recorder("h")] });
    await listing.commit(counted("a", 1));
    const all = listener("h");
    const node = world.node({ handlers: [all.handler] });
    await node.commit(counted("a", 2), [paid()]);
    await node.drain();
    expect(all.types()).toEqual(["test.counted", "test.counted", "test.paid"]);
    await node.commit([paid()], counted("a", 3));
    await node.stop();
    await expect(listing.retire({ handler: "h", types: ["test.other"] })).rejects.toMatchObject({
      code: "unknown_subscription",
    });
    expect(await listing.retire({ handler: "h", types: ["*"] })).toEqual({ count: 1 });
    await listing.drain();
    expect(await world.effects()).toEqual({ a: [3] });
  });

  it("keeps the sensitive values of a type that the node declares out of its failures", async () => {
    const world = await open();
    const leaky = handler("h", {
      on: "*",
      mode: "retryable",
      maxRetries: 0,
      handle: ({ data }) => Promise.reject(new Error(`No ${data.card}`)),
    });
    const node = world.node({ handlers: [leaky], events: [Paid] });
    await node.commit([paid()]);
    await node.drain();
    const [letter] = (await node.deadLetters()).entries;
    expect(letter?.lastError).toContain("No ");
    expect(letter?.lastError).not.toContain("secret");
  });
});
