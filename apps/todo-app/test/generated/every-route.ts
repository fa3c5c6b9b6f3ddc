import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

function must<T>({ data, error }: { data?: T; error?: { code: string } }): T {
  if (data === undefined) throw new Error(`A call failed with ${error?.code}.`);
  return data;
}

/** Resolves with the routes that it called, and with some of what they answered. */
export async function callEveryRoute(baseUrl: string) {
  const { GET, POST, use } = createClient<paths>({ baseUrl });
  const called = new Set<string>();
  use({ onRequest: ({ schemaPath }) => void called.add(schemaPath) });

  const user = must(await POST("/api/commands/register_user", { body: { name: "Ann", email: "ann@example.com" } }));
  must(await POST("/api/commands/onboard_user", { body: { name: "Bob", email: "bob@example.com" } }));
  const { id: listId } = must(await POST("/api/commands/create_list", { body: { ownerId: user.id, name: "Home" } }));
  must(await POST("/api/commands/add_item", { body: { listId, title: "Tea" } }));
  const { items } = must(await POST("/api/commands/add_item", { body: { listId, title: "Milk", priority: "high" } }));
  const [tea = "", milk = ""] = items.map(({ id }) => id);
  must(await POST("/api/commands/rename_item", { body: { listId, itemId: milk, title: "Oat milk" } }));
  must(await POST("/api/commands/reschedule_item", { body: { listId, itemId: milk, dueDate: null } }));
  must(await POST("/api/commands/complete_item", { body: { listId, itemId: tea } }));
  must(await POST("/api/commands/record_progress", { body: { ownerId: user.id } }));

  const open = must(await GET("/api/queries/open_items", { params: { query: { listId } } }));
  must(await GET("/api/queries/lists_of_owner", { params: { query: { ownerId: user.id } } }));
  must(await POST("/api/queries/search_lists", { body: { nameContains: "ho" } }));
  must(await GET("/api/queries/list_activity", { params: { query: { listIds: [listId] } } }));
  must(await GET("/api/queries/achievements_of", { params: { query: { userId: user.id } } }));
  const { users } = must(await GET("/api/queries/list_users"));

  const { updatedAt = "" } =
    must(await POST("/api/commands/reopen_item", { body: { listId, itemId: tea } })).items[0] ?? {};
  must(await POST("/api/commands/edit_item", { body: { listId, itemId: tea, updatedAt, dueDate: null } }));
  must(await POST("/api/commands/set_reminder", { body: { listId, itemId: tea, at: null } }));
  must(await POST("/api/commands/delete_item", { body: { listId, itemId: tea } }));
  const invite = async () => must(await POST("/api/commands/invite", { body: { listId, email: "bob@example.com" } }));
  must(await POST("/api/commands/decline_invitation", { body: await invite() }));
  const invitation = await invite();
  must(await POST("/api/commands/accept_invitation", { body: invitation }));
  must(await GET("/api/queries/invitation", { params: { query: invitation } }));
  must(await POST("/api/queries/search_users", { body: { contains: "bob" } }));
  must(await GET("/api/queries/notifications_of", { params: { query: { userId: user.id } } }));
  must(await GET("/api/queries/overview", { params: { query: { userId: user.id } } }));
  must(await POST("/api/commands/delete_account", { body: { userId: user.id } }));

  // @ts-expect-error It lacks a title.
  const refused = await POST("/api/commands/add_item", { body: { listId } });
  const [titles, names] = [open.items.map(({ title }) => title), users.map(({ name }) => name)];
  return { called: [...called].sort(), titles, names: names.sort(), refused: refused.error?.code };
}
