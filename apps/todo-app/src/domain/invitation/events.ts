import { event, field } from "@vicander/model";
import { TodoList } from "../todo-list/todo-list.js";

// None holds the address, so deleting an invitation leaves no trace of it.
export const Invited = event("todo.invited", { listId: field.ref(TodoList), expiresAt: field.instant() });
export const InvitationAccepted = event("todo.invitation_accepted");
export const InvitationClosed = event("todo.invitation_closed", {
  status: field.enum(["declined", "expired", "failed"]),
});

export const InvitationChanges = [Invited, InvitationAccepted, InvitationClosed];
