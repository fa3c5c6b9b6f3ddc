import { advanceTime } from "@vicander/testing";
import { describe, expect, test } from "vitest";
import { openTodo, STORES } from "./in-process.js";

const HOUR = 3_600_000;
const inHours = (hours: number) => new Date(Date.now() + hours * HOUR).toISOString();
const textsOf = async (user, wanted: string) =>
  (await user.notifications()).filter(({ kind }) => kind === wanted).map(({ text }) => text);

describe.each(STORES)("on %s", (store) => {
  test("a reminder comes once, at its latest time, to everyone on the list", async () => {
    const { app, signUp, share } = await openTodo(store);
    const [ann, bob, cy] = [await signUp("Ann"), await signUp("Bob"), await signUp("Cy")];
    await share(ann, bob);
    await ann.call("set_reminder", { ...ann.item, at: inHours(1) });
    await ann.call("set_reminder", { ...ann.item, at: inHours(3) });
    await ann.call("rename_item", { ...ann.item, title: "Call home" });
    await advanceTime(app, 2 * HOUR);
    expect(await textsOf(ann, "reminder")).toEqual([]);
    await advanceTime(app, 30 * HOUR);
    expect(await Promise.all([ann, bob, cy].map((user) => textsOf(user, "reminder")))).toEqual([
      ["Call home"],
      ["Call home"],
      [],
    ]);
  });

  test("clearing a reminder, or completing or deleting its item, cancels it", async () => {
    const { app, outbox, signUp } = await openTodo(store);
    const users = [await signUp("Ann"), await signUp("Bob"), await signUp("Cy")];
    const [ann, bob, cy] = users;
    for (const user of users) await user.call("set_reminder", { ...user.item, at: inHours(1) });
    await ann.call("set_reminder", { ...ann.item, at: null });
    await bob.call("complete_item", bob.item);
    await bob.call("reopen_item", bob.item);
    await cy.call("delete_item", cy.item);
    if (outbox) expect((await outbox.timers({ type: "todo.reminder_due" })).entries).toEqual([]);
    await advanceTime(app, 2 * HOUR);
    for (const user of users) expect(await textsOf(user, "reminder")).toEqual([]);
  });

  test("each day, each user with open items gets a digest in their workspace", async () => {
    const { app, signUp, share } = await openTodo(store);
    const [ann, bob, idle] = [await signUp("Ann"), await signUp("Bob"), await signUp("Idle")];
    const abroad = await signUp("Ann", { "x-workspace": "acme" });
    await share(ann, bob);
    await idle.call("complete_item", idle.item);
    await advanceTime(app, 48 * HOUR);
    expect(await Promise.all([ann, bob, idle, abroad].map((user) => textsOf(user, "digest")))).toEqual([
      Array(2).fill("You have 1 open item"),
      Array(2).fill("You have 2 open items"),
      [],
      Array(2).fill("You have 1 open item"),
    ]);
  });
});
