import { field, query } from "@vicander/application";
import { Notification, Notifications } from "../domain/notification/notification.js";
import { Achievement } from "../domain/user/achievement.js";
import { User, Users } from "../domain/user/user.js";
import { isUser } from "./access.js";
import { byCursor } from "./paging.js";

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

export const SearchUsers = query("SearchUsers", {
  description: "Find users by part of their name or email address, in order of name",
  input: { contains: field.string().default("").sensitive().describe("In any letter case"), ...byCursor },
  output: {
    entries: field.array(
      field.object({ id: field.ref(User), name: field.string(), email: field.string().sensitive() }),
    ),
    nextCursor: field.string().nullable(),
  },
  uses: { users: Users },
  execute({ contains, limit, after }, { users }) {
    const text = { contains: contains.trim() };
    return users.slice({ filter: { $or: [{ name: text }, { email: text }] }, order: [["name", "asc"]], limit, after });
  },
});

export const NotificationsOf = query("NotificationsOf", {
  description: "A user's latest 100 reminders, invitations and daily digests, newest first",
  input: { userId: field.ref(User) },
  output: { notifications: field.list(Notification) },
  uses: { notifications: Notifications },
  authorize: ({ userId }, _, caller) => isUser(userId, caller),
  execute: async ({ userId }, { notifications }) => ({
    notifications: await notifications.list({ filter: { userId }, order: [["createdAt", "desc"]], limit: 100 }),
  }),
});
