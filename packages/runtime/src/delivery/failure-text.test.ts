import {
  BusinessError,
  command,
  createApp,
  Events,
  event,
  field,
  handler,
  InfrastructureError,
} from "@vicander/application";
import { memoryStore } from "@vicander/testing";
import { describe, expect, it } from "vitest";

const Paid = event("test.paid", { card: field.string().sensitive() });
const Pay = command("Pay", {
  description: "Pays",
  input: { card: field.string() },
  uses: { events: Events },
  execute: (data, { events }) => events.publish(Paid.create(data, { aggregateType: "Order", aggregateId: "1" })),
});
const warnings: string[] = [];
const logger = { debug() {}, info() {}, warn: (_: object, message: string) => void warnings.push(message), error() {} };

async function lastErrorAfter(thrown: (card: string) => unknown) {
  const failing = handler("h", {
    on: [Paid],
    mode: "retryable",
    maxRetries: 0,
    handle: ({ data }) => Promise.reject(thrown(data.card)),
  });
  await using app = createApp({ store: memoryStore([]), handlers: [failing], logger });
  let stored: string | undefined;
  app.on("deadLetter", ({ lastError }) => {
    stored = lastError;
  });
  await app.run(Pay, { card: "4111-1111" });
  await app.drain();
  return stored;
}

describe("the stored text of a failure", () => {
  const circular = new Error("round");
  circular.cause = circular;

  it.each<[string, (card: string) => unknown, string]>([
    [
      "its chain of causes, masked",
      (card) => new TypeError("fetch failed", { cause: new Error(`refused ${card}`, { cause: "timeout" }) }),
      "TypeError: fetch failed\nCaused by: Error: refused [hidden]\nCaused by: timeout",
    ],
    [
      "the first of several causes",
      () => new TypeError("fetch failed", { cause: new AggregateError([new Error("connect ECONNREFUSED")], "") }),
      "TypeError: fetch failed\nCaused by: AggregateError: \nCaused by: Error: connect ECONNREFUSED",
    ],
    [
      "its details, masked",
      (card) => new InfrastructureError("declined", "No", { details: { status: 502, card } }),
      "declined: No { status: 502, card: '[hidden]' }",
    ],
    [
      "a thrown object, masked",
      (card) => ({ status: 500, card }),
      "Thrown, and not an Error: { status: 500, card: '[hidden]' }",
    ],
    [
      "the first line of a cause",
      () => new Error("no", { cause: new Error("Failed query: select $1\nparams: private") }),
      "Error: no\nCaused by: Error: Failed query: select $1",
    ],
    ["an end, though its cause is itself", () => circular, "Error: round\nCaused by: [hidden]"],
  ])("has %s", async (_, thrown, expected) => {
    expect(await lastErrorAfter(thrown)).toBe(expected);
  });
});

it("logs a rejection as a warning", async () => {
  expect(await lastErrorAfter(() => new BusinessError("refused", "No"))).toBeUndefined();
  expect(warnings).toContain("delivery rejected");
});

it("refuses to publish an event that is too large, unless the limit is raised", async () => {
  const card = "é".repeat(100);
  await expect(createApp({ store: memoryStore([]), maxEventBytes: 200 }).run(Pay, { card })).rejects.toMatchObject({
    code: "event_too_large",
    details: { type: "test.paid", bytes: 211, maxBytes: 200 },
  });
  await expect(createApp({ store: memoryStore([]), maxEventBytes: 211 }).run(Pay, { card })).resolves.toBeUndefined();
});
