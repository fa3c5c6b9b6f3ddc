import { describe, expect, onTestFinished, test } from "vitest";
import { openTodo, STORES } from "./in-process.js";

describe.each(STORES)("on %s", (store) => {
  test("every query follows the changes that concern it", async () => {
    const { app, signUp } = await openTodo(store);
    await app.start();
    const ann = await signUp("Ann");
    const { listId, item } = ann;
    const invitation = await ann.call("invite", { listId, email: "bob@example.com" });
    const inputs = {
      open_items: { listId },
      lists_of_owner: { ownerId: ann.id },
      search_lists: {},
      list_activity: {},
      achievements_of: { userId: ann.id },
      list_users: {},
      search_users: {},
      notifications_of: { userId: ann.id },
      invitation,
      overview: { userId: ann.id },
    };
    const shown = {};
    const stopping = new AbortController();
    onTestFinished(() => stopping.abort());
    for (const [name, input] of Object.entries(inputs)) {
      void (async () => {
        for await (const result of ann.watch[name](input, { signal: stopping.signal })) shown[name] = result;
      })();
    }
    async function differences() {
      const stale = [];
      for (const [name, input] of Object.entries(inputs))
        if (JSON.stringify(shown[name]) !== JSON.stringify(await ann.call(name, input))) stale.push(name);
      return stale;
    }

    let bob: Awaited<ReturnType<typeof signUp>>;
    for (const change of [
      () => ann.call("reschedule_item", { ...item, dueDate: "2999-01-01" }),
      () => ann.call("set_reminder", { ...item, at: "2000-01-01T00:00:00Z" }),
      () => ann.call("complete_item", item),
      () => ann.call("reopen_item", item),
      () => ann.call("delete_item", item),
      async () =>
        ann.call("complete_item", {
          listId,
          itemId: (await ann.call("add_item", { listId, title: "Next" })).items[0].id,
        }),
      async () => (bob = await signUp("Bob")),
      () => bob.call("decline_invitation", invitation),
    ]) {
      await change();
      await app.drain();
      // Well within the 30 seconds after which every watcher runs again anyway.
      await expect.poll(differences, { timeout: 15_000 }).toEqual([]);
    }
    expect(shown).toMatchObject({ achievements_of: { completedTasks: 2 }, invitation: { status: "declined" } });
  });
});
