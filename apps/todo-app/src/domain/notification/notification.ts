import { aggregate, event, field, type Input, repository } from "@vicander/model";
import { TodoList } from "../todo-list/todo-list.js";
import { User } from "../user/user.js";

export const Notified = event("todo.notified", { userId: field.ref(User) });

const fields = {
  userId: field.ref(User),
  kind: field.enum(["reminder", "invitation", "digest"]),
  text: field.string(),
  listId: field.ref(TodoList).nullable(),
  invitationId: field.uuid().nullable(),
};

export class Notification extends aggregate("Notification", fields, { description: "A message for one user" }) {
  static send(details: Input<typeof fields>) {
    return Notification.create(details, (notification) => notification.emit(Notified, { userId: details.userId }));
  }
}

export const Notifications = repository(Notification, {
  tenant: true,
  findBy: ["listId"],
  indexes: [["userId", "createdAt"]],
});
