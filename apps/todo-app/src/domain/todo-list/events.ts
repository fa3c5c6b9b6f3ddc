import { event, field } from "@vicander/model";
import { User } from "../user/user.js";

const itemId = field.uuid();

export const ListCreated = event("todo.list_created", { ownerId: field.ref(User), name: field.string() });
export const ListDeleted = event("todo.list_deleted");
export const SeatsChanged = event("todo.seats_changed");
export const ItemAdded = event("todo.item_added", { itemId, title: field.string() });
export const ItemRenamed = event("todo.item_renamed", { itemId, title: field.string() });
export const ItemRescheduled = event("todo.item_rescheduled", { itemId, dueDate: field.date().nullable() });
export const ItemCompleted = event("todo.item_completed", { itemId, ownerId: field.ref(User) });
export const ItemReopened = event("todo.item_reopened", { itemId });
export const ItemDeleted = event("todo.item_deleted", { itemId });
export const ReminderSet = event("todo.reminder_set", { itemId, at: field.instant().nullable() });
export const ReminderDue = event("todo.reminder_due", { itemId, at: field.instant() });

/** Each change to a list emits one of these, which is how live queries hear of it. */
export const ListChanges = [
  ListCreated,
  ListDeleted,
  SeatsChanged,
  ItemAdded,
  ItemRenamed,
  ItemRescheduled,
  ItemCompleted,
  ItemReopened,
  ItemDeleted,
  ReminderSet,
];
