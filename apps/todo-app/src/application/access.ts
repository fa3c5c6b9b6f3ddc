// Who may do what. A call with no actor comes from a trusted script, and may do anything in its workspace.
import type { CallContext, Filter, Id, Reader } from "@vicander/model";
import type { Invitation } from "../domain/invitation/invitation.js";
import type { TodoList } from "../domain/todo-list/todo-list.js";
import type { User } from "../domain/user/user.js";

interface Caller {
  readonly context: CallContext;
}

export const isUser = (userId: string, { context }: Caller): boolean => !context.actor || context.actor === userId;

export const isOnList = (list: TodoList, caller: Caller): boolean => list.people.some((id) => isUser(id, caller));

/** The `authorize` of a use case that is about one list. */
export const onTheList = async (
  { listId }: { listId: Id<"TodoList"> },
  { lists }: { lists: Reader<TodoList> },
  caller: Caller,
): Promise<boolean> => !caller.context.actor || isOnList(await lists.get(listId), caller);

/**
 * Matches the lists that a user owns or has joined. With no user, it matches all. Seats cannot be filtered by, so it goes
 * by the accepted invitations, which are saved and deleted together with them.
 */
export async function listsOpenTo(
  userId: string | undefined,
  { users, invitations }: { users: Reader<User>; invitations: Reader<Invitation> },
): Promise<Filter<TodoList>> {
  if (!userId) return {};
  const user = await users.find(userId);
  if (!user) return { $or: [] };
  const accepted = await invitations.list({ filter: { email: user.email, status: "accepted" } });
  return { $or: [{ ownerId: user.id }, { id: { in: accepted.map(({ listId }) => listId) } }] };
}
