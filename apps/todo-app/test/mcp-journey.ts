import { randomUUID } from "node:crypto";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect } from "vitest";

/** Uses every tool and resource, and holds each argument and result to the schema that the server advertises. */
export async function useTheWholeApp(session) {
  const ajv = addFormats(new Ajv2020({ strict: true }));
  const unused = new Set(session.tools.map(({ name }) => name));
  async function call(name, input = {}) {
    const { inputSchema, outputSchema = {} } = session.tools.find((tool) => tool.name === name);
    const result = await session.call(name, input);
    expect(ajv.validate(inputSchema, input) || ajv.errors).toBe(true);
    expect(ajv.validate(outputSchema, result) || ajv.errors).toBe(true);
    unused.delete(name);
    return result;
  }

  const email = `${randomUUID()}@example.com`;
  const onboarded = await call("onboard_user", { name: "Tester", email });
  const ownerId = onboarded.user.id;
  const taken = await session.attempt("register_user", { name: "Twin", email });
  expect([taken.isError, JSON.parse(taken.content[0].text).code]).toEqual([true, "already_exists"]);
  const other = await call("register_user", { name: "Other", email: `other-${email}` });

  const { id: listId } = await call("create_list", { ownerId, name: "Groceries" });
  const milk = { listId, title: "Milk", priority: "high", tags: ["dairy"], idempotencyKey: randomUUID() };
  await call("add_item", milk);
  const { items } = await call("add_item", milk);
  expect(items).toHaveLength(1);
  const item = { listId, itemId: items[0].id };
  await call("rename_item", { ...item, title: "Oat milk" });
  await call("reschedule_item", { ...item, dueDate: "2999-01-01" });
  expect((await call("open_items", { listId })).items).toMatchObject([{ title: "Oat milk", dueDate: "2999-01-01" }]);
  await expect(call("add_item", { listId, title: " " })).rejects.toThrow("title_blank");
  await call("complete_item", item);
  await expect(call("complete_item", item)).rejects.toThrow("already_completed");

  // Only the outbox brings these two about.
  await expect
    .poll(() => call("achievements_of", { userId: ownerId }))
    .toMatchObject({ achievements: [{ code: "newbie" }] });
  await expect
    .poll(() => call("list_activity", { listIds: [listId] }))
    .toMatchObject({ entries: [{ itemsAdded: 1, itemsCompleted: 1 }] });

  expect((await call("record_progress", { ownerId })).completedTasks).toBe(1);
  expect((await call("lists_of_owner", { ownerId })).totalEntries).toBe(2);
  expect((await call("search_lists", { ownerId, nameContains: "GROC" })).entries).toMatchObject([{ id: listId }]);
  expect((await call("list_users")).users).toContainEqual({ id: ownerId, name: "Tester" });
  expect((await call("health")).status).toBe("ok");

  const { id: spareId } = await call("create_list", { ownerId: other.id, name: "Spare" });
  const [{ id: itemId, updatedAt }] = (await call("add_item", { listId: spareId, title: "Spare" })).items;
  const spare = { listId: spareId, itemId };
  await call("edit_item", { ...spare, updatedAt, title: "Edited" });
  await call("complete_item", spare);
  await call("reopen_item", spare);
  await call("set_reminder", { ...spare, at: "2000-01-01T00:00:00Z" });
  await expect
    .poll(() => call("notifications_of", { userId: other.id }))
    .toMatchObject({ notifications: [{ kind: "reminder", text: "Edited" }] });
  expect((await call("delete_item", spare)).items).toEqual([]);

  await call("decline_invitation", await call("invite", { listId: spareId, email }));
  const invitation = await call("invite", { listId: spareId, email });
  await call("accept_invitation", invitation);
  expect(await call("invitation", invitation)).toEqual({ status: "accepted" });
  const overview = await call("overview", { userId: ownerId });
  expect(overview.lists.totalEntries).toBe(3);
  const found = await call("search_users", { contains: `other-${email}` });
  expect(found.entries).toEqual([{ id: other.id, name: "Other" }]);
  await call("delete_account", { userId: other.id });

  const user = await session.read(`user://${ownerId}`);
  expect(user.name).toBe("Tester");
  expect(JSON.stringify([onboarded, taken, user, overview, found])).not.toContain(email);
  expect((await session.read(`todo-list://${listId}`)).items).toMatchObject([{ status: "done" }]);
  expect(await session.read(`todo-list://by/ownerId/${ownerId}`)).toMatchObject({
    entries: { length: 2 },
    truncated: false,
  });
  expect([...unused, ...session.faults]).toEqual([]);
}
