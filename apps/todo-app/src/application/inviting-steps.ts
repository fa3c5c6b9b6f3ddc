// What the Inviting saga does. No caller is offered these. Each bears that the invitation has been answered, or that
// it or its list has been deleted, since the event that led here.
import { command, field } from "@vicander/application";
import { InvitationClosed } from "../domain/invitation/events.js";
import { Invitation, Invitations } from "../domain/invitation/invitation.js";
import { Notification, Notifications } from "../domain/notification/notification.js";
import { TodoList, TodoLists } from "../domain/todo-list/todo-list.js";
import { Users } from "../domain/user/user.js";

const invitationId = field.ref(Invitation);
const seat = { listId: field.ref(TodoList), invitationId };

export const ReserveSeat = command("ReserveSeat", {
  description: "Hold a seat for an invitation that is still pending",
  input: seat,
  uses: { lists: TodoLists, invitations: Invitations },
  async execute({ listId, invitationId }, { lists, invitations }) {
    const list = await lists.get(listId, { lock: true });
    const invitation = await invitations.find(invitationId);
    if (invitation?.status === "pending") await lists.save(list.assignSeat(invitationId, null).unwrap());
  },
});

export const ReleaseSeat = command("ReleaseSeat", {
  description: "Free an invitation's seat, unless a member has taken it",
  input: seat,
  uses: { lists: TodoLists },
  async execute({ listId, invitationId }, { lists }) {
    const list = await lists.find(listId, { lock: true });
    if (list?.seats.some((seat) => seat.invitationId === invitationId && !seat.memberId))
      await lists.save(list.freeSeat(invitationId).unwrap());
  },
});

export const CloseInvitation = command("CloseInvitation", {
  description: "End an invitation that is still pending",
  input: { invitationId, status: InvitationClosed.fields.status },
  uses: { invitations: Invitations },
  async execute({ invitationId, status }, { invitations }) {
    const invitation = await invitations.find(invitationId);
    if (invitation?.status === "pending") await invitations.save(invitation.close(status).unwrap());
  },
});

export const NotifyInvitee = command("NotifyInvitee", {
  description: "Tell the invitee once, if they have registered",
  input: { invitationId },
  uses: { invitations: Invitations, lists: TodoLists, users: Users, notifications: Notifications },
  async execute({ invitationId }, { invitations, lists, users, notifications }) {
    // Locked, since the saga and the invitee's registration may both lead here.
    const invitation = await invitations.find(invitationId, { lock: true });
    if (!invitation) return;
    const { email, listId } = invitation;
    const [user] = await users.list({ filter: { email } });
    if (!user || (await notifications.count({ filter: { listId, invitationId } })) > 0) return;
    const { name: text } = await lists.get(listId);
    await notifications.save(
      Notification.send({ userId: user.id, kind: "invitation", text, listId, invitationId }).unwrap(),
    );
  },
});
