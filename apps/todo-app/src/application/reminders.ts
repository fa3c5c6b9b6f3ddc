import { handler } from "@vicander/application";
import { Notification, Notifications } from "../domain/notification/notification.js";
import { ReminderDue } from "../domain/todo-list/events.js";
import { TodoLists } from "../domain/todo-list/todo-list.js";

export const Remind = handler("todo.remind", {
  on: [ReminderDue],
  mode: "retryable",
  uses: { lists: TodoLists, notifications: Notifications },
  async handle({ aggregateId, data }, { lists, notifications }) {
    // Locked, so that deleting an account cannot miss these notifications.
    const list = await lists.find(aggregateId, { lock: true });
    // The timer may have fired just before it was cancelled or moved.
    const item = list?.items.find(({ id, remindAt }) => id === data.itemId && remindAt === data.at);
    if (!list || !item) return;
    for (const userId of list.people)
      await notifications.save(
        Notification.send({ userId, kind: "reminder", text: item.title.value, listId: list.id }).unwrap(),
      );
  },
});
