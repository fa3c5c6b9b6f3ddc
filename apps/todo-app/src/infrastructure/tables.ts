import { table } from "@vicander/postgres";
import { Inviting } from "../application/inviting.js";
import { ListActivity } from "../application/list-activity.js";
import { Invitations } from "../domain/invitation/invitation.js";
import { Notifications } from "../domain/notification/notification.js";
import { TodoLists } from "../domain/todo-list/todo-list.js";
import { Users } from "../domain/user/user.js";

export const tables = [
  table("users", Users),
  table("todo_lists", TodoLists),
  table("list_activity", ListActivity),
  table("invitations", Invitations),
  table("inviting", Inviting),
  table("notifications", Notifications),
];
