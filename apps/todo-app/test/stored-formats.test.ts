import { readFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { createApp, provide } from "@vicander/application";
import { createOutbox } from "@vicander/outbox";
import { drift, migrate, postgresStore } from "@vicander/postgres";
import { rebuildProjection } from "@vicander/projection";
import { instancesOf } from "@vicander/saga";
import { throwawayDatabase } from "@vicander/tooling/test";
import { drizzle as onPglite } from "drizzle-orm/pglite";
import { drizzle as onServer } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { expect, test } from "vitest";
import { DeleteAccount, History } from "../src/application/account-deletion.js";
import { Inviting } from "../src/application/inviting.js";
import { ListActivity } from "../src/application/list-activity.js";
import { RecentActivity, SearchLists } from "../src/application/list-queries.js";
import { Todo } from "../src/application/todo-context.js";
import { RegisterUser } from "../src/application/user-commands.js";
import { AchievementsOf, ListUsers, NotificationsOf } from "../src/application/user-queries.js";
import { tables } from "../src/infrastructure/tables.js";
import { createTodoApp } from "../src/infrastructure/todo-app.js";
import { readSettings } from "../src/settings.js";
import { tablesThatHold } from "./database-search.js";
import { FromShop, orderMessage, wire } from "./formats/inbox.js";
import { DATABASES } from "./server.js";

async function restore(kind: string, file: string) {
  const dump = readFileSync(new URL(`formats/${file}`, import.meta.url), "utf8");
  if (kind === "PGlite") {
    const client = new PGlite();
    await client.exec(`${dump}\nreset all;`);
    return { db: onPglite(client), [Symbol.asyncDispose]: () => client.close() };
  }
  const database = await throwawayDatabase();
  const restoring = postgres(database.url, { max: 1 });
  await restoring.unsafe(dump).finally(() => restoring.end());
  const db = onServer(database.url);
  return { db, [Symbol.asyncDispose]: () => db.$client.end().then(database[Symbol.asyncDispose]) };
}

const DUMPS = [1, 2].flatMap((format) => DATABASES.map((kind) => [format, kind] as const));

test.each(DUMPS)("stored format %i opens whole on %s, and its deliveries finish", async (format, kind) => {
  await using restored = await restore(kind, `format-${format}.sql`);
  const { db } = restored;
  await migrate(db, { folder: readSettings({}).migrationsFolder });
  expect(await drift(db, { tables })).toEqual([]);
  const { app, outbox } = createTodoApp(db);
  await using _ = app;
  const run = (useCase, input, options = {}) => app.run(useCase, input, { ...options, context: { tenant: "default" } });

  const { users } = await run(ListUsers, {});
  const progress = async () => {
    const read = async ({ id, name }) => [name, (await run(AchievementsOf, { userId: id })).completedTasks];
    return Object.fromEntries(await Promise.all(users.map(read)));
  };
  const { entries: lists } = await run(SearchLists, {});
  const stored = { status: "done", priority: "high", tags: ["home"], dueDate: "2999-01-01" };
  expect(lists.map((list) => list.toJSON().items)).toMatchObject(
    Array(4).fill(["Café ☕", "Don't forget"].map((value) => ({ ...stored, title: { value } }))),
  );
  expect(await progress()).toEqual({ delivered: 2, dead: 0, held: 0, pending: 0 });
  expect((await outbox.stats()).handlers.find(({ name }) => name === "todo.award_achievements")).toMatchObject({
    deadLetters: 1,
    heldAggregates: 2,
  });

  await app.start();
  await expect.poll(progress).toEqual({ delivered: 2, dead: 0, held: 2, pending: 2 });
  expect(await outbox.replay({ handler: "todo.award_achievements", all: true })).toEqual({ count: 1 });
  const backlog = async () => (await outbox.stats({ tenant: "default" })).handlers.filter(({ pending }) => pending > 0);
  await expect.poll(backlog).toEqual([]);
  expect(await progress()).toEqual({ delivered: 2, dead: 2, held: 2, pending: 2 });

  const activity = await run(RecentActivity, {});
  expect(activity.entries).toMatchObject(Array(4).fill({ itemsAdded: 2, itemsCompleted: 2 }));
  await rebuildProjection(app, ListActivity);
  expect(await run(RecentActivity, {})).toEqual(activity);

  const repeated = await run(RegisterUser, { name: "dead", email: "dead@example.com" }, { idempotencyKey: "dead" });
  expect(repeated.id).toBe(users.find(({ name }) => name === "dead").id);

  expect(await tablesThatHold(db, "dead@example.com")).toEqual(["domain_events", "idempotency_keys", "users"]);
  await run(DeleteAccount, { userId: repeated.id });
  await expect.poll(() => tablesThatHold(db, "dead@example.com")).toEqual([]);
});

test.each(DATABASES)(
  "format 2's tenants, timers, sagas, pauses and inbox go on where they were, on %s",
  async (kind) => {
    await using restored = await restore(kind, "format-2.sql");
    const { db } = restored;
    await migrate(db, { folder: readSettings({}).migrationsFolder });
    const outbox = createOutbox({ db });
    const adapters = [provide(History, () => ({ erase: async () => {} }))];
    const store = postgresStore(db, { tables, outbox });
    await using app = createApp({ store, contexts: [Todo], handlers: [FromShop], adapters });
    const run = (useCase, input) => app.run(useCase, input, { context: { tenant: "acme" } });
    const [member, owner] = (await run(ListUsers, {})).users;
    const members = async () => (await run(SearchLists, {})).entries[0].seats.map(({ memberId }) => memberId).sort();
    const reminders = async () =>
      (await run(NotificationsOf, { userId: owner.id })).notifications.filter(({ kind }) => kind === "reminder");
    expect([member.name, owner.name, await members()]).toEqual(["member", "owner", [member.id, null]]);

    wire.put(orderMessage);
    await app.drain();
    expect(await members()).toEqual([member.id]);
    const { entries: sagas } = await instancesOf(app, Inviting).list({ tenant: "acme" });
    expect(sagas.map(({ status }) => status).sort()).toEqual(["aborted", "completed"]);
    expect((await outbox.events({ type: orderMessage.type })).entries).toHaveLength(1);
    expect((await outbox.deadLetters({ handler: FromShop.name })).entries).toHaveLength(1);
    expect((await outbox.timers({ type: "todo.reminder_due" })).entries).toMatchObject([
      { dueAt: "2099-01-01T00:00:00.000000Z" },
    ]);
    expect(await outbox.schedules()).toMatchObject([{ name: "todo.morning" }]);

    expect(await reminders()).toEqual([]);
    await outbox.resume({ handler: "todo.remind" });
    await app.drain();
    expect(await reminders()).toMatchObject([{ text: "Due" }]);
  },
);
