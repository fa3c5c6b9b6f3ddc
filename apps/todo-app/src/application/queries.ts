import { field, query } from "@vicander/application";
import { priority } from "../domain/todo-list/todo-item.js";
import { TodoList, TodoLists } from "../domain/todo-list/todo-list.js";
import { Achievement } from "../domain/user/achievement.js";
import { User, Users } from "../domain/user/user.js";
import { ListActivity } from "./list-activity.js";

const size = field.integer().default(20).describe("From 1 to 100");
const paging = { page: field.integer().default(1).describe("Counted from 1"), pageSize: size };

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
  async execute({ listId, priority }, { lists }) {
    const { openItems } = await lists.get(listId);
    const wanted = openItems.filter((item) => priority === null || item.priority === priority);
    return { items: wanted.map((item) => ({ ...item, title: item.title.value })) };
  },
});

export const ListsOfOwner = query("ListsOfOwner", {
  description: "A page of a user's lists, by name",
  input: { ownerId: field.ref(User), ...paging },
  uses: { lists: TodoLists },
  execute: ({ ownerId, page, pageSize }, { lists }) =>
    lists.page({ filter: { ownerId }, order: [["name", "asc"]], page, pageSize }),
});

export const SearchLists = query("SearchLists", {
  description: "Find lists by part of their name or by owner, in order of name",
  input: {
    nameContains: field.string().default("").describe("In any letter case"),
    ownerId: field.ref(User).nullable(),
    limit: size,
    after: field.string().nullable().describe("The nextCursor of the previous result"),
  },
  uses: { lists: TodoLists },
  execute: ({ nameContains, ownerId, limit, after }, { lists }) =>
    lists.slice({
      filter: { name: { contains: nameContains }, ...(ownerId && { ownerId }) },
      order: [["name", "asc"]],
      limit,
      after,
    }),
});

export const RecentActivity = query("ListActivity", {
  description: "A page of counts per list, most recently active first. It trails the lists by a moment",
  input: { ...paging, listIds: field.array(field.ref(TodoList)).nullable().describe("Only these lists") },
  uses: { activity: ListActivity },
  execute: ({ page, pageSize, listIds }, { activity }) =>
    activity.page({
      filter: listIds ? { listId: { in: listIds } } : {},
      order: [["lastActivityAt", "desc"]],
      page,
      pageSize,
    }),
});

export const AchievementsOf = query("AchievementsOf", {
  description: "The achievements that a user has earned",
  input: { userId: field.ref(User) },
  output: { achievements: field.list(Achievement), completedTasks: field.integer() },
  uses: { users: Users },
  execute: ({ userId }, { users }) => users.get(userId),
});

export const ListUsers = query("ListUsers", {
  description: "The first 100 users by name, without their email addresses",
  input: {},
  output: { users: field.array(field.object({ id: field.ref(User), name: field.string() })) },
  uses: { users: Users },
  execute: async (_, { users }) => ({ users: await users.list({ order: [["name", "asc"]], limit: 100 }) }),
});
