import { httpApi, live } from "@vicander/http";
import { InvitationStatus } from "../application/invitation-commands.js";
import { ListsOfOwner, OpenItems, RecentActivity, SearchLists } from "../application/list-queries.js";
import { Overview } from "../application/overview.js";
import { Todo, type TodoApp } from "../application/todo-context.js";
import { AchievementsOf, ListUsers, NotificationsOf, SearchUsers } from "../application/user-queries.js";
import { InvitationChanges } from "../domain/invitation/events.js";
import { Notified } from "../domain/notification/notification.js";
import { ListChanges } from "../domain/todo-list/events.js";
import { AccountDeleted, UserChanges, UserRegistered } from "../domain/user/events.js";
import { callerOf } from "./caller.js";

/** Its type is inferred, since the page's client is made from it. */
export const todoApi = <Tx>(app: TodoApp<Tx>) =>
  httpApi(app, {
    title: "Todo",
    version: "1.0.0",
    description: `${Todo.description}. The optional headers X-Workspace and X-User say who is calling.`,
    basePath: "/api",
    commands: Todo.commands,
    queries: [
      live(OpenItems, { on: ListChanges, when: (event, input) => event.aggregateId === input.listId }),
      live(ListsOfOwner, { on: ListChanges }),
      live(SearchLists, { on: ListChanges }),
      live(RecentActivity, { on: ListChanges }),
      live(AchievementsOf, { on: UserChanges, when: (event, input) => event.aggregateId === input.userId }),
      live(ListUsers, { on: [UserRegistered, AccountDeleted] }),
      live(SearchUsers, { on: [UserRegistered, AccountDeleted] }),
      live(NotificationsOf, { on: [Notified, AccountDeleted] }),
      live(InvitationStatus, { on: [...InvitationChanges, AccountDeleted] }),
      live(Overview, { on: [...UserChanges, ...ListChanges, ...InvitationChanges, Notified] }),
    ],
    authenticate: callerOf,
    securitySchemes: {},
    allowedHosts: [],
  });

export type TodoApi = ReturnType<typeof todoApi>;
