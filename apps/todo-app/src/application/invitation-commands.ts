import { BusinessError, command, field, query } from "@vicander/application";
import type { CallContext, Id, Reader } from "@vicander/model";
import * as v from "valibot";
import { Invitation, Invitations } from "../domain/invitation/invitation.js";
import { TodoList, TodoLists } from "../domain/todo-list/todo-list.js";
import { type User, Users } from "../domain/user/user.js";
import { isUser, onTheList } from "./access.js";

const DAY = 86_400;
const byId = { id: field.ref(Invitation) };
const status = { status: Invitation.fields.status };
const uses = { invitations: Invitations, lists: TodoLists, users: Users };

async function isInvitee(
  { id }: { id: Id<"Invitation"> },
  { invitations, users }: { invitations: Reader<Invitation>; users: Reader<User> },
  { context }: { context: CallContext },
): Promise<boolean> {
  return !context.actor || (await invitations.get(id)).email === (await users.find(context.actor))?.email;
}

export const Invite = command("Invite", {
  description: "Invite someone to share a list, as its owner. It fails a moment later if the list's 5 seats are taken",
  input: {
    listId: field.ref(TodoList),
    email: field.string().sensitive().describe("They need not have registered yet"),
    expiresInSeconds: field
      .integer()
      .check(v.minValue(1), v.maxValue(365 * DAY))
      .default(7 * DAY),
  },
  output: byId,
  uses,
  authorize: async ({ listId }, { lists }, caller) => isUser((await lists.get(listId)).ownerId, caller),
  async execute({ listId, email: typed, expiresInSeconds }, { invitations, lists, users }) {
    const invitation = Invitation.send(listId, typed, expiresInSeconds).unwrap();
    const { email } = invitation;
    // Locked, so that two invitations to one address cannot both pass the check.
    const { ownerId } = await lists.get(listId, { lock: true });
    const earlier = await invitations.count({ filter: { listId, email, status: { in: ["pending", "accepted"] } } });
    if (earlier > 0 || email === (await users.get(ownerId)).email)
      throw new BusinessError("already_invited", "That person is already on this list, or invited to it");
    return invitations.save(invitation);
  },
});

export const AcceptInvitation = command("AcceptInvitation", {
  description: "Become a member of the list, as the user who was invited",
  input: byId,
  output: status,
  uses,
  authorize: isInvitee,
  retryOnConflict: 10,
  async execute({ id }, { invitations, lists, users }) {
    const accepted = (await invitations.get(id)).accept().unwrap();
    const [member] = await users.list({ filter: { email: accepted.email } });
    if (!member) throw new BusinessError("not_registered", "Register with the invited email address first");
    const list = await lists.get(accepted.listId);
    await lists.save(list.assignSeat(id, member.id).unwrap());
    return invitations.save(accepted);
  },
});

export const DeclineInvitation = command("DeclineInvitation", {
  description: "Turn an invitation down, as the user who was invited. Its seat is freed a moment later",
  input: byId,
  output: status,
  uses,
  authorize: isInvitee,
  retryOnConflict: 10,
  execute: async ({ id }, { invitations }) => invitations.save((await invitations.get(id)).close("declined").unwrap()),
});

export const InvitationStatus = query("Invitation", {
  description: "What has become of an invitation",
  input: byId,
  output: status,
  uses,
  authorize: async (input, uses, caller) =>
    (await isInvitee(input, uses, caller)) || onTheList(await uses.invitations.get(input.id), uses, caller),
  execute: ({ id }, { invitations }) => invitations.get(id),
});
