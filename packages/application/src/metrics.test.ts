import { handler } from "@vicander/application";
import { expect, it } from "vitest";
import { Accounts, Deposited, Note, Noted, Open, Owners } from "./fixtures/bank.js";
import { doing, fail, openApp } from "./fixtures/harness.js";
import { startMeters } from "./fixtures/meters.js";

it("times use cases by outcome, even if the SDK starts after the app has run", async () => {
  const { app } = openApp();
  await app.run(Owners, {});
  const collect = startMeters();
  await app.run(Owners, {});
  await app.attempt(Open, {} as never);
  expect((await collect())["vicander.use_case.duration"]).toMatchObject([
    { attributes: { "vicander.use_case.kind": "query", "vicander.outcome": "ok" }, value: { count: 1 } },
    { attributes: { "vicander.use_case.name": "Open", "vicander.outcome": "rejected" }, value: { count: 1 } },
  ]);
});

it("counts conflicts and retries", async () => {
  const collect = startMeters();
  const { app } = openApp();
  const stale = await app.run(Open, { owner: "ann" });
  const Save = doing({ accounts: Accounts }, ({ accounts }) => accounts.save(stale.deposit(1).unwrap()), {
    retryOnConflict: 2,
  });
  await app.run(Save, {});
  await app.run(Save, {}).catch(() => {});
  expect(await collect()).toMatchObject({
    "vicander.conflicts": [{ attributes: { "vicander.aggregate.type": "Account" }, value: 3 }],
    "vicander.command.retries": [{ attributes: { "vicander.use_case.name": "Do" }, value: 2 }],
  });
});

it("counts and times deliveries, and counts dead letters", async () => {
  const collect = startMeters();
  const { app } = openApp({
    handlers: [
      handler("fine", { on: [Noted, Deposited], mode: "sync", handle() {} }),
      handler("broken", { on: [Noted], mode: "retryable", maxRetries: 0, handle: fail }),
    ],
  });
  await app.run(Note, {});
  await app.drain();
  const of = (name: string, outcome: string) => ({
    "messaging.consumer.group.name": name,
    "vicander.outcome": outcome,
  });
  const each = (value: unknown) =>
    [of("fine", "ok"), of("broken", "failed")].map((attributes) => ({ attributes, value }));
  expect(await collect()).toMatchObject({
    "vicander.deliveries": each(1),
    "messaging.process.duration": each({ count: 1 }),
    "vicander.delivery.delay": each({ count: 1 }),
    "vicander.dead_letters": [{ attributes: { "messaging.consumer.group.name": "broken" }, value: 1 }],
  });
});
