import { field, query } from "@vicander/application";
import { Invitations } from "../domain/invitation/invitation.js";
import { priority } from "../domain/todo-list/todo-item.js";
import { TodoList, TodoLists } from "../domain/todo-list/todo-list.js";
import { User, Users } from "../domain/user/user.js";
import { listsOpenTo, onTheList } from "./access.js";
import { ListActivity } from "./list-activity.js";
import { byCursor, byPage } from "./paging.js";

const uses = { lists: TodoLists, users: Users, invitations: Invitations };

export const OpenItems = query("OpenItems", {
  description: "The items of a list that are not done yet",
  input: { listId: field.ref(TodoList), priority: priority.nullable().describe("Only items of this priority") },
  output: {
    items: field.array(
      field.object({
        id: field.uuid(),
        title: field.string(),
        priority,
        tags: field.array(field.string()),
        dueDate: field.date().nullable(),
      }),
    ),
  },
  uses: { lists: TodoLists },
  authorize: onTheList,
  async execute({ listId, priority }, { lists }) {
    const { openItems } = await lists.get(listId);
    const wanted = openItems.filter((item) => priority === null || item.priority === priority);
    return { items: wanted.map((item) => ({ ...item, title: item.title.value })) };
  },
});

export const ListsOfOwner = query("ListsOfOwner", {
  description: "A page of a user's lists, by name",
  input: { ownerId: field.ref(User), ...byPage },
  uses,
  async execute({ ownerId, page, pageSize }, { lists, ...uses }, { context }) {
    const filter = { ownerId, ...(await listsOpenTo(context.actor, uses)) };
    return lists.page({ filter, order: [["name", "asc"]], page, pageSize });
  },
});

export const SearchLists = query("SearchLists", {
  description: "Find lists by part of their name or by owner, in order of name",
  input: {
    nameContains: field.string().default("").describe("In any letter case"),
    ownerId: field.ref(User).nullable(),
    ...byCursor,
  },
  uses,
  execute: async ({ nameContains, ownerId, limit, after }, { lists, ...uses }, { context }) =>
    lists.slice({
      filter: {
        name: { contains: nameContains },
        ...(ownerId && { ownerId }),
        ...(await listsOpenTo(context.actor, uses)),
      },
      order: [["name", "asc"]],
      limit,
      after,
    }),
});

export const RecentActivity = query("ListActivity", {
  description: "A page of counts per list, most recently active first. It trails the lists by a moment",
  input: { ...byPage, listIds: field.array(field.ref(TodoList)).nullable().describe("Only these lists") },
  uses: { ...uses, activity: ListActivity },
  async execute({ page, pageSize, listIds }, { activity, lists, ...uses }, { context }) {
    const $and = listIds ? [{ listId: { in: listIds } }] : [];
    if (context.actor) {
      const theirs = await lists.list({ filter: await listsOpenTo(context.actor, uses) });
      $and.push({ listId: { in: theirs.map(({ id }) => id) } });
    }
    return activity.page({ filter: { $and }, order: [["lastActivityAt", "desc"]], page, pageSize });
  },
});
