import { type App, boundedContext } from "@vicander/application";
import { InvitationChanges } from "../domain/invitation/events.js";
import { Notified } from "../domain/notification/notification.js";
import { ListChanges, ReminderDue } from "../domain/todo-list/events.js";
import { UserChanges } from "../domain/user/events.js";
import { DeleteAccount, EraseHistory } from "./account-deletion.js";
import { AwardAchievements } from "./award-achievements.js";
import { SendDigest, StartDigests } from "./digest.js";
import { AcceptInvitation, DeclineInvitation, InvitationStatus, Invite } from "./invitation-commands.js";
import { Inviting, NotifyNewcomer } from "./inviting.js";
import { ListActivity } from "./list-activity.js";
import {
  AddItem,
  CompleteItem,
  CreateList,
  DeleteItem,
  EditItem,
  RenameItem,
  ReopenItem,
  RescheduleItem,
  SetReminder,
} from "./list-commands.js";
import { ListsOfOwner, OpenItems, RecentActivity, SearchLists } from "./list-queries.js";
import { Overview } from "./overview.js";
import { Remind } from "./reminders.js";
import { OnboardUser, RecordProgress, RegisterUser } from "./user-commands.js";
import { AchievementsOf, ListUsers, NotificationsOf, SearchUsers } from "./user-queries.js";

export const Todo = boundedContext("Todo", {
  description: "Users keep todo lists, share them, and earn achievements by completing items",
  commands: [
    RegisterUser,
    OnboardUser,
    RecordProgress,
    CreateList,
    AddItem,
    RenameItem,
    RescheduleItem,
    SetReminder,
    EditItem,
    CompleteItem,
    ReopenItem,
    DeleteItem,
    Invite,
    AcceptInvitation,
    DeclineInvitation,
    DeleteAccount,
  ],
  queries: [
    OpenItems,
    ListsOfOwner,
    SearchLists,
    RecentActivity,
    AchievementsOf,
    ListUsers,
    SearchUsers,
    NotificationsOf,
    InvitationStatus,
    Overview,
  ],
  publishes: [...UserChanges, ...ListChanges, ...InvitationChanges, ReminderDue, Notified],
  handlers: [AwardAchievements, ListActivity, Remind, StartDigests, SendDigest, Inviting, NotifyNewcomer, EraseHistory],
});

/** An app on any store that holds what the use cases need. */
export type TodoApp<Tx> = App<Tx, "User" | "TodoList" | "Invitation" | "Notification" | "ListActivity">;
