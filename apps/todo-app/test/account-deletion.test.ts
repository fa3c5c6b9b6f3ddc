import { advanceTime } from "@vicander/testing";
import { available } from "@vicander/tooling/test";
import { describe, expect, test } from "vitest";
import { tablesThatHold } from "./database-search.js";
import { openTodo, STORES } from "./in-process.js";

/** Zed owns a shared list, is a member of Ann's, and has yet to answer Bob. */
async function entangled(store: string) {
  const todo = await openTodo(store);
  const [zed, ann, bob] = [await todo.signUp("Zedekiah"), await todo.signUp("Ann"), await todo.signUp("Bob")];
  await todo.share(zed, ann);
  await todo.share(ann, zed);
  await zed.call("invite", { listId: zed.listId, email: bob.email });
  await bob.call("invite", { listId: bob.listId, email: zed.email });
  await zed.call("rename_item", { ...zed.item, title: "Zedekiah's passport" });
  await zed.call("set_reminder", { ...zed.item, at: new Date().toISOString() });
  await zed.call("complete_item", ann.item);
  await todo.app.drain();
  return { ...todo, zed, ann, bob };
}

describe.each(STORES)("deleting an account, on %s", (store) => {
  test("removes the user and their lists, and frees their seats", async () => {
    const { app, script, signUp, zed, ann, bob } = await entangled(store);
    await zed.call("delete_account", { userId: zed.id });
    await advanceTime(app, 60_000);

    expect((await script.call("list_users")).users.map(({ name }) => name)).toEqual(["Ann", "Bob"]);
    expect((await script.call("search_lists")).entries).toMatchObject([
      { id: ann.listId, seats: [] },
      { id: bob.listId, seats: [] },
    ]);
    expect((await script.call("list_activity")).totalEntries).toBe(2);
    for (const user of [zed, ann, bob]) expect((await user.notifications()).filter(({ listId }) => listId)).toEqual([]);
    expect(await app.health()).toMatchObject({ findings: [] });
    expect((await signUp("Zedekiah")).id).not.toBe(zed.id);
  });

  test("leaves no seat to a saga that starts afterwards", async () => {
    const { app, script, signUp, share } = await openTodo(store);
    const [ann, bob] = [await signUp("Ann"), await signUp("Bob")];
    await share(ann, bob);
    await bob.call("delete_account", { userId: bob.id });
    await advanceTime(app, 60_000);
    expect((await script.call("search_lists")).entries).toMatchObject([{ seats: [] }]);
  });

  test("does not deadlock when two who share each other's lists do it at once", async () => {
    const { app, script, signUp, share } = await openTodo(store);
    const pair = [await signUp("Ann"), await signUp("Bob")];
    await share(pair[0], pair[1]);
    await share(pair[1], pair[0]);
    // A retry that no stale save explains is one after a deadlock.
    let deadlocks = 0;
    app.on("retry", () => deadlocks++);
    app.on("conflict", () => deadlocks--);
    await Promise.all(pair.map((user) => user.call("delete_account", { userId: user.id })));
    expect((await script.call("search_lists")).entries).toEqual([]);
    expect(deadlocks).toBe(0);
  });
});

test.runIf(available.postgres)("no table holds the name or the address afterwards, but a namesake's stay", async () => {
  const { app, db, signUp, zed } = await entangled("PostgreSQL");
  expect(await tablesThatHold(db, "zedekiah")).toEqual(
    expect.arrayContaining(["domain_events", "idempotency_keys", "invitations", "notifications", "users"]),
  );
  // Its events are still unfinished when the erasure is first tried.
  await zed.call("complete_item", zed.item);
  await zed.call("delete_account", { userId: zed.id });
  await advanceTime(app, 60_000);
  expect(await tablesThatHold(db, "zedekiah")).toEqual([]);

  const [here, abroad] = [await signUp("Zedekiah"), await signUp("Zedekiah", { "x-workspace": "acme" })];
  await abroad.call("delete_account", { userId: abroad.id });
  await advanceTime(app, 60_000);
  expect(
    await db.execute("select aggregate_id from vicander.domain_events where payload::text like '%Zedekiah%'"),
  ).toEqual([{ aggregate_id: here.id }]);
});
