import { inspect } from "node:util";
import { command, Decimal, type Fields, field, Money, query } from "@vicander/application";
import { entity, uuid, valueObject } from "@vicander/model";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { Account, Accounts, account, Open, Owners } from "../fixtures/bank.js";
import { doing, fail, openApp } from "../fixtures/harness.js";

const key = { idempotencyKey: "key-1" };
const description = "Test";

async function replayOf(result: unknown) {
  const { app } = openApp();
  await app.run(
    doing({}, () => result),
    {},
    key,
  );
  return app.run(doing({}, fail), {}, key);
}

describe("a replayed result", () => {
  it("equals the first, whatever plain data that was", async () => {
    const anything = fc.anything({
      withBigInt: true,
      withDate: true,
      withMap: true,
      withSet: true,
      stringUnit: "binary",
    });
    await fc.assert(
      fc.asyncProperty(anything, async (value) => void expect(await replayOf(value)).toEqual(value)),
      { seed: 3, numRuns: 200 },
    );
  });

  it("keeps its classes", async () => {
    const money = Money.create({ amount: "1.50", currency: "EUR" }).unwrap();
    const value = [Decimal.from("0.1"), money, Buffer.from("a"), Uint8Array.of(1), -0, { lists: [account("ann")] }];
    const replayed = (await replayOf(value)) as typeof value;
    expect(replayed).toStrictEqual(value);
    expect(JSON.stringify(replayed)).toBe(JSON.stringify(value));
  });

  it("is an aggregate that can be used, and hides what the first hid", async () => {
    const { app } = openApp();
    await app.run(Open, { owner: "ann", pin: "s3cret" }, key);
    const replayed = await app.run(Open, { owner: "ann", pin: "s3cret" }, key);
    expect([replayed instanceof Account, replayed.pin, replayed.deposit(2).unwrap().balance]).toEqual([
      true,
      "s3cret",
      2,
    ]);
    expect(inspect(replayed)).not.toContain("s3cret");
  });

  it.each([undefined, { token: field.string().sensitive() }])(
    "hides a sensitive member of a record (%#)",
    async (output) => {
      const { app } = openApp();
      const Echo = command("Echo", {
        description,
        input: { token: field.string().sensitive() },
        output,
        execute: (input) => input,
      });
      await app.run(Echo, { token: "s3cret" }, key);
      const replayed = await app.run(Echo, { token: "s3cret" }, key);
      expect(replayed.token).toBe("s3cret");
      expect(inspect(replayed)).not.toContain("s3cret");
    },
  );

  it("follows a change of output that has a default, and never runs again for one that has none", async () => {
    const { app } = openApp();
    const release = (output: Fields | undefined, execute: () => never) =>
      command("Sum", { description, input: {}, output, execute });
    const total = field.bigint();
    await app.run(
      release({ total }, () => ({ total: 2n ** 60n }) as never),
      {},
      key,
    );
    expect(await app.run(release({ total, unit: field.string().default("m") }, fail), {}, key)).toEqual({
      total: 2n ** 60n,
      unit: "m",
    });
    for (const output of [{ total, unit: field.string() }, undefined]) {
      await expect(app.run(release(output, fail), {}, key)).rejects.toMatchObject({ code: "unreadable_result" });
    }
  });
});

describe("a result that could not be replayed", () => {
  class Stray extends valueObject("Stray", {}) {}
  const cyclic: unknown[] = [];
  cyclic.push(cyclic);

  it.each([
    ["it holds a function", { call() {} }],
    ["it holds an instance of URL", new URL("https://example.com")],
    ["it holds a Stray", Stray.create({}).unwrap()],
    ["it contains itself", cyclic],
    ["larger than 16 MiB", "x".repeat(2 ** 24)],
  ])("rolls back, because %s", async (fault, result) => {
    const { app } = openApp();
    const Save = doing({ accounts: Accounts }, ({ accounts }) => accounts.save(account("ann")).then(() => result));
    await expect(app.run(Save, {}, key)).rejects.toMatchObject({
      code: "unstorable_result",
      message: expect.stringContaining(fault),
    });
    expect(await app.run(Owners, {})).toEqual([]);
  });
});

describe("the same input", () => {
  class Line extends entity("Line", { sku: field.string() }) {}
  const input = {
    id: field.uuid().default(() => uuid.v7()),
    at: field.instant().nullable(),
    tags: field.map(field.integer()).default({}),
    steps: field.array(field.integer()).default([]),
    line: field.one(Line).nullable(),
  };
  const Order = command("Order", { description, input, execute: ({ id }) => id });
  const line = Line.create({ sku: "a" }).unwrap();

  it.each([
    ["a generated default", {}, {}],
    ["a null left out", { at: null }, {}],
    ["a default spelled out", { steps: [] }, {}],
    ["keys in another order", { tags: { a: 1, b: 2 } }, { tags: { b: 2, a: 1 } }],
    ["another time zone", { at: "2030-01-01T01:00:00+01:00" }, { at: new Date("2030-01-01T00:00:00Z") }],
    ["one entity", { line }, { line }],
  ])("is recognised with %s", async (_, first, second) => {
    const { app } = openApp();
    expect(await app.run(Order, first, key)).toBe(await app.run(Order, second, key));
  });

  it.each([
    [{ id: uuid.v7() }, { id: uuid.v7() }],
    [{ steps: [1, 2] }, { steps: [2, 1] }],
    [{ tags: { a: 1 } }, { tags: { b: 1 } }],
    [{ line }, { line: line.update({ sku: "b" }).unwrap() }],
  ])("is not claimed for different input (%#)", async (first, second) => {
    const { app } = openApp();
    await app.run(Order, first, key);
    await expect(app.run(Order, second, key)).rejects.toMatchObject({ code: "idempotency_key_reused" });
  });
});

describe("a key", () => {
  it.each(["", " ", "k".repeat(256), "a\0", 5])("is refused if it is malformed (%#)", async (idempotencyKey) => {
    const run = openApp().app.run(Open, { owner: "ann" }, { idempotencyKey } as never);
    await expect(run).rejects.toMatchObject({ kind: "business", code: "invalid_idempotency_key" });
  });

  it("is refused by a command with no transaction, which does not run", async () => {
    await expect(openApp().app.run(doing({}, fail, { transaction: false }), {}, key)).rejects.toMatchObject({
      code: "idempotency_unsupported",
    });
  });

  it("is ignored by a query", async () => {
    const { app } = openApp();
    const execute = vi.fn();
    const Peek = query("Peek", { description, input: {}, execute });
    await app.run(Peek, {}, key);
    await app.run(Peek, {}, key);
    expect(execute).toHaveBeenCalledTimes(2);
  });
});
