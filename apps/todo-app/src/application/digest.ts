import { acrossTenants, Events, event, handler, schedule } from "@vicander/application";
import { Invitations } from "../domain/invitation/invitation.js";
import { Notification, Notifications } from "../domain/notification/notification.js";
import { TodoLists } from "../domain/todo-list/todo-list.js";
import { Users } from "../domain/user/user.js";
import { listsOpenTo } from "./access.js";

const Morning = schedule("todo.morning", { cron: "0 7 * * *" });
const DigestDue = event("todo.digest_due");

/** A tick belongs to no workspace. It becomes an event for each user, in theirs, so one failure holds nobody else up. */
export const StartDigests = handler("todo.start_digests", {
  on: [Morning],
  mode: "retryable",
  timeoutMs: 600_000,
  uses: { users: acrossTenants(Users), events: acrossTenants(Events) },
  async handle(_, { users, events }) {
    for (const user of await users.list())
      await events.publish(
        users.tenantOf(user),
        DigestDue.create({}, { aggregateType: "Digest", aggregateId: user.id }),
      );
  },
});

export const SendDigest = handler("todo.send_digest", {
  on: [DigestDue],
  mode: "retryable",
  uses: { users: Users, lists: TodoLists, invitations: Invitations, notifications: Notifications },
  async handle({ aggregateId: userId }, { lists, notifications, ...uses }) {
    const theirs = await lists.list({ filter: await listsOpenTo(userId, uses) });
    const open = theirs.flatMap((list) => list.openItems).length;
    const text = `You have ${open} open ${open === 1 ? "item" : "items"}`;
    if (open > 0) await notifications.save(Notification.send({ userId, kind: "digest", text }).unwrap());
  },
});
