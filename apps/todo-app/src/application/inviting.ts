import { BusinessError, field, handler, saga } from "@vicander/saga";
import { InvitationAccepted, InvitationClosed, Invited } from "../domain/invitation/events.js";
import { Invitation, Invitations } from "../domain/invitation/invitation.js";
import { UserRegistered } from "../domain/user/events.js";
import { CloseInvitation, NotifyInvitee, ReleaseSeat, ReserveSeat } from "./inviting-steps.js";

/** Holds one of a list's seats for as long as an invitation awaits its answer. */
export const Inviting = saga(
  "todo.inviting",
  { invitationId: field.ref(Invitation) },
  {
    key: "invitationId",
    tenant: true,
    uses: { reserveSeat: ReserveSeat, releaseSeat: ReleaseSeat, close: CloseInvitation, notify: NotifyInvitee },
  },
)
  .startOn(Invited, async ({ data: { listId, expiresAt } }, saga, { reserveSeat, close, notify }) => {
    const { invitationId } = saga.state;
    try {
      await reserveSeat({ listId, invitationId });
    } catch (error) {
      if (!(error instanceof BusinessError)) throw error;
      await close({ invitationId, status: "failed" });
      return saga.abort("no_seat");
    }
    await notify({ invitationId });
    // Compensations run latest first, so the seat is free by the time that the invitation shows as expired.
    return saga
      .compensateWith("close", { invitationId, status: "expired" })
      .compensateWith("releaseSeat", { listId, invitationId })
      .timeout("answer", { at: expiresAt });
  })
  .on(InvitationAccepted, (_, saga) => saga.complete(), { unclaimed: "drop" })
  .on(InvitationClosed, ({ data }, saga) => saga.abort(data.status), { unclaimed: "drop" })
  .onTimeout("answer", (saga) => saga.abort("expired"));

export const NotifyNewcomer = handler("todo.notify_newcomer", {
  on: [UserRegistered],
  mode: "retryable",
  uses: { invitations: Invitations, notify: NotifyInvitee },
  async handle({ data }, { invitations, notify }) {
    for (const { id } of await invitations.list({ filter: { email: data.email, status: "pending" } }))
      await notify({ invitationId: id });
  },
});
