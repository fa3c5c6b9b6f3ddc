import { SpanKind, SpanStatusCode } from "@opentelemetry/api";
import { BusinessError, handler } from "@vicander/application";
import { expect, it } from "vitest";
import { Deposit, Deposited, Note, Noted, Open } from "./fixtures/bank.js";
import { doing, openApp } from "./fixtures/harness.js";
import { inSpan, startTracing } from "./fixtures/tracing.js";

it("runs one trace from the caller, through a stored event, to what its handler causes", async () => {
  const { app } = openApp({
    handlers: [
      handler("relay", { on: [Deposited], mode: "retryable", uses: { note: Note }, handle: (_, { note }) => note({}) }),
      handler("audit", { on: [Noted], mode: "sync", handle() {} }),
    ],
  });
  const { id } = await app.run(Open, { owner: "ann" });
  const { spans, family } = startTracing();
  await inSpan("request", () => app.run(Deposit, { id, amount: 1 }, { context: { correlationId: "r1" } }));
  await app.drain();
  expect(family()).toEqual([
    ["command Deposit", "request"],
    ["request", undefined],
    ["process bank.noted", "command Note"],
    ["command Note", "process bank.deposited"],
    ["process bank.deposited", "command Deposit"],
  ]);
  expect(new Set(spans().map((span) => span.spanContext().traceId)).size).toBe(1);
  expect(spans().at(-1)).toMatchObject({
    kind: SpanKind.CONSUMER,
    attributes: {
      "messaging.system": "vicander",
      "messaging.operation.type": "process",
      "messaging.consumer.group.name": "relay",
      "messaging.destination.name": "bank.deposited",
      "messaging.message.conversation_id": "r1",
    },
  });
});

it("keeps an event that has no trace out of the worker's", async () => {
  const { app } = openApp({ handlers: [handler("later", { on: [Noted], mode: "retryable", handle() {} })] });
  await app.run(Note, {});
  const { family } = startTracing();
  await inSpan("unrelated", () => app.drain());
  expect(family()).toContainEqual(["process bank.noted", undefined]);
});

it("marks a failure and not a rejection as an error, and records neither message", async () => {
  const { app } = openApp();
  const { spans } = startTracing();
  for (const error of [new BusinessError("refused", "s3cret"), new TypeError("s3cret"), "s3cret"]) {
    await app
      .run(
        doing({}, () => Promise.reject(error)),
        {},
      )
      .catch(() => {});
  }
  const recorded = spans().map(({ status, attributes, events }) => ({ status, attributes, events }));
  expect(recorded.map(({ status, attributes }) => [status.code, attributes["error.type"]])).toEqual([
    [SpanStatusCode.UNSET, "refused"],
    [SpanStatusCode.ERROR, "TypeError"],
    [SpanStatusCode.ERROR, "_OTHER"],
  ]);
  expect(JSON.stringify(recorded)).not.toContain("s3cret");
});
