import { createApp } from "@vicander/application";
import { field, listProjections, projection, rebuildProjection, waitForProjection } from "@vicander/projection";
import { memoryStore } from "@vicander/testing";
import { expect, test } from "vitest";
import { nodeOf } from "./fixtures/harness.js";
import { Counted, emptyTallies, Tallies } from "./fixtures/tallies.js";

const fields = { id: field.string(), note: field.string().nullable(), tags: field.json(), done: field.boolean() };
// biome-ignore lint/suspicious/noExplicitAny: mistakes that only JavaScript lets through
const loose = (value: unknown): any => value;
const declare = (options: unknown) => () => projection("Notes", fields, loose(options));

test.each([
  ["a blank name", () => projection(" ", fields, { key: "id" }), "blank name"],
  ["no options", declare(undefined), "It is not a field"],
  ["a misspelled key", declare({ key: "Id" }), 'Did you mean "id"?'],
  ["a nullable key", declare({ key: "note" }), "It is nullable"],
  ["a key of an unfit type", declare({ key: "done" }), "one of these types: string"],
  ["an index on JSON", declare({ key: "id", indexes: ["tags"] }), "not a scalar field"],
  ["indexes that are not a list", declare({ key: "id", indexes: "note" }), "must be a list"],
  ["an option that would break its guarantees", declare({ key: "id", ordered: false }), 'no option "ordered"'],
  ["a batch of 0", declare({ key: "id", batch: 0 }), "batch must be a whole number"],
  ["a clause on an event's name", () => Tallies.on(loose("tally.counted"), () => undefined), "made by event()"],
  ["a clause on no event", () => Tallies.on([], () => undefined), "one or more events"],
  ["a clause with no function", () => Tallies.on(Counted, loose({})), "needs a function"],
  [
    "a clause's key given as text",
    () => Tallies.on(Counted, () => undefined, loose({ key: "by" })),
    "must be a function",
  ],
  [
    "an app whose store lacks it",
    () => createApp({ store: memoryStore([]), handlers: [loose(Tallies)] }),
    "does not hold",
  ],
  ["an app given it with no clause", () => nodeOf(emptyTallies), "has no clause"],
])("refuses %s", (_, mistake, message) => {
  expect(mistake).toThrow(
    expect.objectContaining({ code: "invalid_definition", message: expect.stringContaining(message) }),
  );
});

test("a mistyped name gets a suggestion", async () => {
  const { app } = nodeOf(Tallies);
  const refusal = { code: "unknown_projection", message: expect.stringContaining('Did you mean "Tallies"?') };
  await expect(rebuildProjection(app, "tallies")).rejects.toMatchObject(refusal);
  await expect(waitForProjection(app, "tallies")).rejects.toMatchObject(refusal);
});

test("a projection that is stored and not listed under handlers says so", async () => {
  const node = nodeOf(Tallies, undefined, { fills: false });
  const refusal = { code: "unknown_projection", message: expect.stringContaining("List it under handlers") };
  expect(await listProjections(node.app)).toEqual([]);
  await expect(rebuildProjection(node.app, Tallies)).rejects.toMatchObject(refusal);
  await expect(waitForProjection(node.app, Tallies)).rejects.toMatchObject(refusal);
  await expect(node.lag()).rejects.toMatchObject(refusal);
});

test.each([
  [{}, "postgresStore()"],
  [{ allowPruned: "false" }, "must be true or false"],
  [{ allow_pruned: true }, 'Did you mean "allowPruned"?'],
])("a rebuild in memory with %o is refused", async (options, message) => {
  await expect(rebuildProjection(nodeOf(Tallies).app, " Tallies\n", loose(options))).rejects.toThrow(message);
});
