import { aggregate, field, type Id, now, on, repository, specification } from "@vicander/model";
import { TodoList } from "../todo-list/todo-list.js";
import { tidyEmail, wellFormedEmail } from "../user/email.js";
import { InvitationAccepted, InvitationClosed, Invited } from "./events.js";

const pending = specification({
  code: "invitation_closed",
  message: "This invitation can no longer be answered",
  test: (invitation: Invitation) => invitation.status === "pending",
});

const inTime = specification({
  code: "invitation_expired",
  message: "This invitation has expired",
  test: (invitation: Invitation) => now() < invitation.expiresAt,
});

export class Invitation extends aggregate(
  "Invitation",
  {
    listId: field.ref(TodoList),
    email: field.string().sensitive(),
    status: field.enum(["pending", "accepted", "declined", "expired", "failed"]).default("pending"),
    expiresAt: field.instant(),
  },
  { description: "An offer to share a list, made to whoever has or registers an email address" },
) {
  static send(listId: Id<"TodoList">, email: string, expiresInSeconds: number) {
    const expiresAt = new Date(Date.parse(now()) + expiresInSeconds * 1000);
    return Invitation.create({ listId, email: tidyEmail(email), expiresAt }, (invitation) =>
      invitation.emit(Invited, { listId, expiresAt }),
    );
  }

  override invariants() {
    return [on("email", wellFormedEmail)];
  }

  accept() {
    return this.operation("accept", {
      requires: [pending, inTime],
      apply: (invitation) => invitation.set({ status: "accepted" }).emit(InvitationAccepted, {}),
    });
  }

  close(status: "declined" | "expired" | "failed") {
    return this.operation("close", {
      requires: [pending],
      apply: (invitation) => invitation.set({ status }).emit(InvitationClosed, { status }),
    });
  }
}

export const Invitations = repository(Invitation, { tenant: true, findBy: ["listId", "email"] });
