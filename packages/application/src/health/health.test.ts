import { createApp, field, type HealthOptions, HealthQuery, handler } from "@vicander/application";
import { projection } from "@vicander/projection";
import { memoryStore } from "@vicander/testing";
import { afterEach, expect, it, vi } from "vitest";
import { Note, Noted } from "../fixtures/bank.js";
import { fail, openApp } from "../fixtures/harness.js";

afterEach(() => void vi.useRealTimers());

const broken = (name: string) => handler(name, { on: [Noted], mode: "retryable", maxRetries: 0, handle: fail });

async function healthAfter(waitedMs: number, health: HealthOptions = {}) {
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
  const Notes = projection("Notes", { id: field.string(), count: field.integer().default(0) }, { key: "id" }).on(
    Noted,
    (_, row) => row.increment({ count: 1 }),
  );
  await using app = createApp({ store: memoryStore([Notes]), handlers: [broken("mail"), Notes], health });
  await app.run(Note, {});
  vi.advanceTimersByTime(waitedMs);
  return await app.health();
}

it("is ok while work is no older than a minute", async () => {
  expect(await healthAfter(60_000)).toMatchObject({
    status: "ok",
    findings: [],
    handlers: [
      { name: "mail", kind: "handler", pending: 1 },
      { name: "Notes", kind: "projection", pending: 1 },
    ],
  });
});

it("is degraded after that, with a reason for each finding", async () => {
  expect(await healthAfter(61_000)).toMatchObject({
    status: "degraded",
    findings: [
      {
        code: "outbox_backlog",
        handler: "mail",
        reason: 'The handler "mail" has 1 event waiting, the oldest for 61 s; the limit is 60 s.',
      },
      { code: "projection_lag", handler: "Notes" },
    ],
  });
});

it("takes a limit for handlers and one for projections", async () => {
  expect((await healthAfter(900, { maxOutboxAgeMs: 500, maxProjectionLagMs: undefined })).findings).toMatchObject([
    { handler: "mail" },
  ]);
  expect((await healthAfter(900, { maxProjectionLagMs: 500 })).findings).toMatchObject([{ handler: "Notes" }]);
});

it.each([
  [undefined, ["a", "b"]],
  [1, ["a", "b"]],
  [2, []],
])("counts dead letters over all handlers against a limit of %s", async (maxDeadLetters, named) => {
  const { app } = openApp({ handlers: [broken("a"), broken("b")], health: { maxDeadLetters } });
  await app.run(Note, {});
  await app.drain();
  expect((await app.health()).findings).toMatchObject(named.map((handler) => ({ code: "dead_letters", handler })));
});

it("is a query too, whose answer is plain JSON", async () => {
  const { app } = openApp({ handlers: [broken("a")] });
  expect(JSON.parse(JSON.stringify(await app.run(HealthQuery, {})))).toStrictEqual(await app.health());
});
