// What it shares with PostgreSQL is tested in tests/contract.
import { command, createApp } from "@vicander/application";
import {
  aggregate,
  field,
  handler,
  port,
  type RetryableOptions,
  type RunningDelivery,
  repository,
} from "@vicander/model";
import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { logger, Paid, Pay, Wallets } from "../fixtures/bank.js";
import { memoryStore } from "../index.js";

describe("wiring", () => {
  it.each<[unknown, string]>([
    [Wallets, "takes an array"],
    [[Wallets, undefined], "item 1 was not made by repository()"],
    [[port("Mailer").of()], "item 0 was not made by repository()"],
    [[Wallets, Wallets], 'lists "Wallet" twice'],
  ])("refuses a list that is not of distinct repositories and projections", (stored, message) => {
    expect(() => memoryStore(stored as never)).toThrow(message);
  });

  it("belongs to one app", () => {
    const store = memoryStore([Wallets]);
    createApp({ store });
    expect(() => createApp({ store })).toThrow("Make one for each app");
  });

  it("has no transaction to join", async () => {
    const joined = createApp({ store: memoryStore([Wallets]), logger }).within(undefined);
    await expect(joined.run(Pay, { amount: "1" })).rejects.toMatchObject({ code: "no_transaction" });
  });

  it("names the field of a row that can no longer be read", async () => {
    const known = new Set(["news"]);
    const tag = field.custom({
      column: "text",
      decode: v.pipe(
        v.string(),
        v.check((name) => known.has(name)),
      ),
      encode: String,
    });
    class Post extends aggregate("Post", { tag }) {}
    const uses = { posts: repository(Post) };
    const Copy = command("Copy", {
      description: "Saves and loads",
      input: {},
      uses,
      async execute(_, { posts }) {
        const { id } = await posts.save(Post.create({ tag: "news" }).unwrap());
        known.clear();
        return posts.get(id);
      },
    });
    await expect(createApp({ store: memoryStore([uses.posts]), logger }).run(Copy, {})).rejects.toMatchObject({
      code: "invalid_stored_row",
      details: { field: "tag" },
    });
  });
});

describe("under fake timers", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  async function paidWith(options: RetryableOptions, react: (delivery: RunningDelivery) => unknown) {
    const attempts: number[] = [];
    const errors: unknown[] = [];
    const handle = (_: unknown, __: unknown, delivery: RunningDelivery) =>
      attempts.push(delivery.attempt) && react(delivery);
    const handlers = [handler("react", { ...options, mode: "retryable", on: [Paid], handle })];
    const app = createApp({ store: memoryStore([Wallets]), handlers, logger });
    app.on("delivery", ({ error }) => errors.push(error));
    await app.run(Pay, { amount: "1" });
    return { app, attempts, errors };
  }
  const fail = () => Promise.reject(new Error("no"));
  const hang = () => new Promise(() => {});

  it("retries after 1 s, doubling up to 5 min, and gives up after 10 retries", async () => {
    const times: number[] = [];
    const { app } = await paidWith({}, () => times.push(Date.now()) && fail());
    await app.start();
    await vi.runAllTimersAsync();
    const waits = times.slice(1).map((time, index) => (time - (times[index] ?? 0)) / 1000);
    expect(waits).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 300]);
    expect(await app.health()).toMatchObject({ status: "degraded", handlers: [{ deadLetters: 1 }] });
  });

  it.each([() => Number.NaN, () => JSON.parse("")])(
    "falls back on that schedule when backoffMs is broken",
    async (backoffMs) => {
      const { app, attempts } = await paidWith({ backoffMs }, fail);
      await app.drain();
      expect(attempts).toEqual([1]);
      vi.advanceTimersByTime(1000);
      await app.drain();
      expect(attempts).toEqual([1, 2]);
    },
  );

  it.each([true, false])("fails an attempt at its timeout, with transaction: %s", async (transaction) => {
    const signals: AbortSignal[] = [];
    const { app, errors } = await paidWith(
      { transaction, timeoutMs: 500 },
      ({ signal }) => signals.push(signal) && hang(),
    );
    await Promise.all([app.drain(), vi.advanceTimersByTimeAsync(500)]);
    expect([errors, signals[0]?.aborted]).toMatchObject([[{ code: "delivery_timeout" }], true]);
  });

  it("releases an unfinished delivery on stop, with no attempt spent and no timer left", async () => {
    const { app, attempts, errors } = await paidWith({}, vi.fn().mockImplementationOnce(hang));
    const draining = app.drain();
    await Promise.all([app.stop({ timeoutMs: 100 }), draining, vi.advanceTimersByTimeAsync(100)]);
    expect([attempts, errors, vi.getTimerCount()]).toEqual([[1], [], 0]);
    await app.drain();
    expect(attempts).toEqual([1, 1]);
  });

  it("delivers once when drained twice at once, and both wait for it", async () => {
    const { app, errors } = await paidWith({}, () => {});
    const counts = await Promise.all([1, 2].map(() => app.drain().then(() => errors.length)));
    expect(counts).toEqual([1, 1]);
  });
});
