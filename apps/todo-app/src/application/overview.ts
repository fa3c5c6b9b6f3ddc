import { field, query } from "@vicander/application";
import { Invitations } from "../domain/invitation/invitation.js";
import { TodoLists } from "../domain/todo-list/todo-list.js";
import { User, Users } from "../domain/user/user.js";
import { isUser, listsOpenTo } from "./access.js";
import { byPage } from "./paging.js";
import { NotificationsOf } from "./user-queries.js";

/** One query for the whole page: a browser keeps only six connections to a server, and each live query takes one. */
export const Overview = query("Overview", {
  description: "A user with their notifications, and a page of the lists that they own or have joined, newest first",
  input: { userId: field.ref(User), nameContains: field.string().default(""), ...byPage },
  uses: { users: Users, lists: TodoLists, invitations: Invitations, notificationsOf: NotificationsOf },
  authorize: ({ userId }, _, caller) => isUser(userId, caller),
  async execute({ userId, nameContains, page, pageSize }, uses) {
    const user = await uses.users.get(userId);
    const filter = { name: { contains: nameContains.trim() }, ...(await listsOpenTo(userId, uses)) };
    const lists = await uses.lists.page({ filter, order: [["createdAt", "desc"]], page, pageSize });
    const owners = await uses.users.findMany([...new Set(lists.entries.map(({ ownerId }) => ownerId))]);
    const invitations = await uses.invitations.list({
      filter: { $or: [{ email: user.email }, { listId: { in: lists.entries.map(({ id }) => id) } }] },
      order: [["createdAt", "asc"]],
    });
    return { user, lists, owners, invitations, ...(await uses.notificationsOf({ userId })) };
  },
});
