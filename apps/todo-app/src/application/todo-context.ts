import { type App, boundedContext } from "@vicander/application";
import { ItemAdded, ItemCompleted, ItemRenamed, ListCreated } from "../domain/todo-list/events.js";
import { AchievementEarned, UserRegistered } from "../domain/user/events.js";
import { AwardAchievements } from "./award-achievements.js";
import { ListActivity } from "./list-activity.js";
import { AddItem, CompleteItem, CreateList, RenameItem, RescheduleItem } from "./list-commands.js";
import { AchievementsOf, ListsOfOwner, ListUsers, OpenItems, RecentActivity, SearchLists } from "./queries.js";
import { OnboardUser, RecordProgress, RegisterUser } from "./user-commands.js";

export const Todo = boundedContext("Todo", {
  description: "Users keep todo lists, and earn achievements by completing items",
  commands: [RegisterUser, OnboardUser, CreateList, AddItem, RenameItem, RescheduleItem, CompleteItem, RecordProgress],
  queries: [OpenItems, ListsOfOwner, SearchLists, RecentActivity, AchievementsOf, ListUsers],
  publishes: [UserRegistered, AchievementEarned, ListCreated, ItemAdded, ItemRenamed, ItemCompleted],
  handlers: [AwardAchievements, ListActivity],
});

/** An app on any store that holds what this context needs. */
export type TodoApp<Tx> = App<Tx, "User" | "TodoList" | "ListActivity">;
