import { describe, expect, test } from "vitest";
import { openTodo, STORES } from "./in-process.js";

const FORBIDDEN = [403, "forbidden"];

describe.each(STORES)("on %s", (store) => {
  test("a workspace has its own users and lists, and a caller who names none is in the default one", async () => {
    const { app, signUp, callerWith, script } = await openTodo(store);
    const ann = await signUp("Ann");
    const namesake = await signUp("Ann", { "x-workspace": "acme" });
    await namesake.call("complete_item", namesake.item);
    await app.drain();

    const seenBy = async ({ call }) => [
      (await call("list_users")).users.map(({ id }) => id),
      (await call("search_lists")).entries.map(({ id }) => id),
      (await call("list_activity")).entries.map(({ itemsCompleted }) => itemsCompleted),
    ];
    const acme = callerWith({ "x-workspace": "acme" });
    for (const caller of [script, callerWith({ "x-workspace": "default" }), callerWith({ "x-workspace": " " })])
      expect(await seenBy(caller)).toEqual([[ann.id], [ann.listId], [0]]);
    expect(await seenBy(acme)).toEqual([[namesake.id], [namesake.listId], [1]]);
    expect(await acme.refusal("complete_item", ann.item)).toEqual([404, "not_found"]);
    expect(await callerWith({ "x-workspace": "x".repeat(513) }).refusal("list_users")).toEqual([
      422,
      "invalid_context",
    ]);
  });

  test("only a list's owner and members may change it", async () => {
    const { app, signUp, share, callerWith } = await openTodo(store);
    const [ann, bob] = [await signUp("Ann"), await signUp("Bob")];
    const { listId, item } = ann;
    const { id } = await ann.call("invite", { listId, email: bob.email });
    await app.drain();
    const [{ updatedAt }] = (await ann.call("search_lists")).entries[0].items;
    const uses = Object.entries({
      open_items: { listId },
      edit_item: { ...item, updatedAt, title: "Edited" },
      add_item: { listId, title: "Added" },
      rename_item: { ...item, title: "Renamed" },
      reschedule_item: { ...item, dueDate: null },
      set_reminder: { ...item, at: null },
      complete_item: item,
      reopen_item: item,
      delete_item: item,
    });

    for (const stranger of [bob, callerWith({ "x-user": "nobody" })])
      for (const [name, input] of uses) expect(await stranger.refusal(name, input), name).toEqual(FORBIDDEN);
    await bob.call("accept_invitation", { id });
    for (const [name, input] of uses) expect(await bob.refusal(name, input), name).toBeUndefined();
    expect(await bob.refusal("invite", { listId, email: "cy@example.com" })).toEqual(FORBIDDEN);

    await share(bob, ann);
    expect(await callerWith({ "x-user": ann.id.toUpperCase() }).refusal("complete_item", bob.item)).toBeUndefined();
    expect(await callerWith({ "x-user": "" }).refusal("open_items", { listId })).toEqual([401, "unauthenticated"]);
  });

  test("a listing holds only the lists that its caller is on", async () => {
    const { app, signUp, share, callerWith } = await openTodo(store);
    const [ann, bob] = [await signUp("Ann"), await signUp("Bob")];
    const secret = await ann.call("create_list", { ownerId: ann.id, name: "Secret" });
    await share(ann, bob);
    await app.drain();
    const ids = async ({ call }, name, input = {}) =>
      (await call(name, input)).entries.map((entry) => entry.id ?? entry.listId).sort();

    expect(await ids(bob, "search_lists")).toEqual([ann.listId, bob.listId].sort());
    expect(await ids(bob, "list_activity")).toEqual([ann.listId, bob.listId].sort());
    expect(await ids(bob, "list_activity", { listIds: [secret.id] })).toEqual([]);
    expect(await ids(bob, "lists_of_owner", { ownerId: ann.id })).toEqual([ann.listId]);
    expect((await bob.call("overview", { userId: bob.id })).lists.totalEntries).toBe(2);
    expect(await ids(callerWith({ "x-user": "nobody" }), "search_lists")).toEqual([]);
  });

  test("nobody acts in another's name", async () => {
    const { signUp } = await openTodo(store);
    const [ann, bob, cy] = [await signUp("Ann"), await signUp("Bob"), await signUp("Cy")];
    const { id } = await ann.call("invite", { listId: ann.listId, email: cy.email });
    for (const [name, input] of Object.entries({
      create_list: { ownerId: ann.id, name: "Planted" },
      record_progress: { ownerId: ann.id },
      notifications_of: { userId: ann.id },
      overview: { userId: ann.id },
      delete_account: { userId: ann.id },
      invitation: { id },
      accept_invitation: { id },
      decline_invitation: { id },
    }))
      expect(await bob.refusal(name, input), name).toEqual(FORBIDDEN);
    expect(await ann.refusal("accept_invitation", { id })).toEqual(FORBIDDEN);
  });
});

test("the API answers only to loopback names", async () => {
  const { api } = await openTodo("memory");
  expect((await api.fetch(new Request("http://elsewhere.example/api/queries/list_users"))).status).toBe(403);
});
