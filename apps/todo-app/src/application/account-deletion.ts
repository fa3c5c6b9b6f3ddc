import { command, Events, field, handler, port } from "@vicander/application";
import { Invitations } from "../domain/invitation/invitation.js";
import { Notifications } from "../domain/notification/notification.js";
import { TodoLists } from "../domain/todo-list/todo-list.js";
import { AccountDeleted } from "../domain/user/events.js";
import { User, Users } from "../domain/user/user.js";
import { isUser } from "./access.js";

export const DeleteAccount = command("DeleteAccount", {
  description: "Remove a user and their lists for good. Their name and email leave the history a moment later",
  input: { userId: field.ref(User) },
  uses: { users: Users, lists: TodoLists, invitations: Invitations, notifications: Notifications, events: Events },
  authorize: ({ userId }, _, caller) => isUser(userId, caller),
  retryOnConflict: 10,
  async execute({ userId }, { users, lists, invitations, notifications, events }) {
    const user = await users.get(userId, { lock: true });
    const listIds = (await lists.findBy("ownerId", userId)).map(({ id }) => id);
    const received = await invitations.findBy("email", user.email);
    // In the order of their ids, so that two users who share each other's lists cannot deadlock.
    for (const listId of new Set([...listIds, ...received.map(({ listId }) => listId)].sort())) {
      let list = await lists.find(listId, { lock: true });
      if (!list) continue;
      for (const { id } of received.filter((invitation) => invitation.listId === listId))
        list = list.freeSeat(id).unwrap();
      await (list.ownerId === userId ? lists.delete(list.close().unwrap()) : lists.save(list));
    }
    const ofTheirLists = { listId: { in: listIds } };
    // Closing one that is pending ends its saga.
    for (const invitation of [...received, ...(await invitations.list({ filter: ofTheirLists }))])
      await invitations.delete(invitation.close("declined").value ?? invitation);
    for (const notification of await notifications.list({ filter: { $or: [{ userId }, ofTheirLists] } }))
      await notifications.delete(notification);
    await users.delete(user);
    // Erasure waits for the handlers of the user's own events, so the event that asks for it is not one of them.
    await events.publish(AccountDeleted.create({ userId, listIds }, { aggregateType: "Erasure", aggregateId: userId }));
  },
});

export const History = port("History").of<{ erase(aggregateType: string, aggregateId: string): Promise<unknown> }>();

/** As a handler, erasure is finished even after a crash. */
export const EraseHistory = handler("todo.erase_history", {
  on: [AccountDeleted],
  mode: "retryable",
  transaction: false,
  retryOn: ["deliveries_unfinished"],
  uses: { history: History },
  async handle({ data }, { history }) {
    // One that must wait for its handlers does not hold the others up.
    const failures: unknown[] = [];
    const erase = (type: string, id: string) => history.erase(type, id).catch((error) => failures.push(error));
    await erase("User", data.userId);
    for (const listId of data.listIds) await erase("TodoList", listId);
    if (failures.length > 0) throw failures[0];
  },
});
