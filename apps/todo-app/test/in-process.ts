import { createApp, provide } from "@vicander/application";
import { createClient } from "@vicander/client";
import { migrate } from "@vicander/postgres";
import { memoryStore } from "@vicander/testing";
import { available, throwawayDatabase } from "@vicander/tooling/test";
import { drizzle } from "drizzle-orm/postgres-js";
import { onTestFinished } from "vitest";
import { History } from "../src/application/account-deletion.js";
import { Inviting } from "../src/application/inviting.js";
import { ListActivity } from "../src/application/list-activity.js";
import { Todo } from "../src/application/todo-context.js";
import { Invitations } from "../src/domain/invitation/invitation.js";
import { Notifications } from "../src/domain/notification/notification.js";
import { TodoLists } from "../src/domain/todo-list/todo-list.js";
import { Users } from "../src/domain/user/user.js";
import { createTodoApp } from "../src/infrastructure/todo-app.js";
import { type TodoApi, todoApi } from "../src/interface/api.js";
import { readSettings } from "../src/settings.js";

export const STORES = available.postgres ? ["memory", "PostgreSQL"] : ["memory"];

export function appInMemory() {
  const store = memoryStore([Users, TodoLists, ListActivity, Invitations, Inviting, Notifications]);
  // The memory store keeps no history.
  return createApp({ store, contexts: [Todo], adapters: [provide(History, () => ({ erase: async () => {} }))] });
}

async function onPostgres() {
  const database = await throwawayDatabase();
  const db = drizzle(database.url);
  onTestFinished(() => db.$client.end().then(database[Symbol.asyncDispose]));
  await migrate(db, { folder: readSettings({}).migrationsFolder });
  return { db, ...createTodoApp(db) };
}

/** The app behind its HTTP API, with no worker: events are delivered by `app.drain()` and `advanceTime()`. */
export async function openTodo(store: string) {
  const opened = store === "memory" ? { app: appInMemory() } : await onPostgres();
  const api = todoApi(opened.app);
  onTestFinished(async () => {
    api.close();
    await opened.app.stop();
  });
  const clientWith = (headers = {}) =>
    createClient<TodoApi>({
      baseUrl: "http://localhost/api",
      headers,
      fetch: (url, init) => api.fetch(new Request(url, init)),
    });

  /** `call` gives a use case's result, and `refusal` its status and codes. */
  function callerWith(headers = {}) {
    const client = clientWith(headers);
    const send = (name, input) => client[COMMANDS.has(name) ? "commands" : "queries"][name](input);
    return {
      watch: client.watch,
      call: async (name: string, input = {}) => (await send(name, input)).unwrap(),
      async refusal(name: string, input = {}) {
        const { error } = await send(name, input);
        return error && [error.status, error.violations[0]?.code ?? error.code];
      },
    };
  }

  /** A user with one list, which has one item. */
  async function signUp(name: string, headers = {}) {
    const email = `${name.toLowerCase()}@example.com`;
    const { user, list } = await callerWith(headers).call("onboard_user", { name, email });
    const item = { listId: list.id, itemId: list.items[0].id };
    const caller = callerWith({ ...headers, "x-user": user.id });
    const notifications = async () => (await caller.call("notifications_of", { userId: user.id })).notifications;
    return { ...caller, id: user.id, email, listId: list.id, item, notifications };
  }

  async function share(owner, member) {
    const { id } = await owner.call("invite", { listId: owner.listId, email: member.email });
    await member.call("accept_invitation", { id });
    return id;
  }

  return { ...opened, api, callerWith, script: callerWith(), signUp, share };
}

const COMMANDS = new Set(Todo.commands.map(({ name }) => name.replace(/\B[A-Z]/g, "_$&").toLowerCase()));
