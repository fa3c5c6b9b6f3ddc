// Prints a dump of a todo database with work in every state, as the fixture of a new stored format:
//   pnpm exec tsx --conditions=@vicander/source apps/todo-app/test/formats/write-dump.ts > format-N.sql
import { execFileSync } from "node:child_process";
import { createApp, provide } from "@vicander/application";
import { createOutbox, type OutboxConfig } from "@vicander/outbox";
import { migrate, postgresStore } from "@vicander/postgres";
import { startPostgres } from "@vicander/tooling/test";
import { drizzle } from "drizzle-orm/postgres-js";
import { History } from "../../src/application/account-deletion.js";
import { AcceptInvitation, Invite } from "../../src/application/invitation-commands.js";
import { AddItem, CompleteItem, CreateList, SetReminder } from "../../src/application/list-commands.js";
import { Todo } from "../../src/application/todo-context.js";
import { OnboardUser, RegisterUser } from "../../src/application/user-commands.js";
import { tables } from "../../src/infrastructure/tables.js";
import { readSettings } from "../../src/settings.js";
import { FromShop, orderMessage, wire } from "./inbox.js";

await using server = await startPostgres();
const db = drizzle(server.url);
await migrate(db, { folder: readSettings({}).migrationsFolder });

function open(tenant: string, retries: Partial<OutboxConfig> = {}) {
  const outbox = createOutbox({ db, ...retries });
  const adapters = [provide(History, () => ({ erase: async () => {} }))];
  const app = createApp({
    store: postgresStore(db, { tables, outbox }),
    contexts: [Todo],
    handlers: [FromShop],
    adapters,
  });
  const run = (useCase, input, options = {}) => app.run(useCase, input, { ...options, context: { tenant } });
  return { app, outbox, run, [Symbol.asyncDispose]: () => app.stop() };
}

async function completeTwoItems(name: string, retries: Partial<OutboxConfig>, deliver = true) {
  await using todo = open("default", retries);
  const { app, run } = todo;
  const { id: ownerId } = await run(RegisterUser, { name, email: `${name}@example.com` }, { idempotencyKey: name });
  const { id: listId } = await run(CreateList, { ownerId, name });
  for (const title of ["Café ☕", "Don't forget"]) {
    const { items } = await run(AddItem, { listId, title, priority: "high", tags: ["home"], dueDate: "2999-01-01" });
    await run(CompleteItem, { listId, itemId: items.at(-1).id });
  }
  if (deliver) await app.drain();
}

await completeTwoItems("delivered", {});
await db.execute("alter table users add constraint outage check (completed_tasks = 0) not valid");
await completeTwoItems("dead", { maxRetries: 0 });
await completeTwoItems("held", { backoffMs: () => 30_000 });
{
  // A second tenant, with a finished saga and a running one, two timers, a message taken in and one kept.
  await using acme = open("acme");
  const { list } = await acme.run(OnboardUser, { name: "owner", email: "owner@example.com" });
  const listId = list.id;
  await acme.run(RegisterUser, { name: "member", email: "member@example.com" });
  await acme.run(AcceptInvitation, await acme.run(Invite, { listId, email: "member@example.com" }));
  await acme.run(Invite, { listId, email: "silent@example.com", expiresInSeconds: 30 });
  await acme.run(SetReminder, { listId, itemId: list.items[0].id, at: "2099-01-01T00:00:00Z" });
  wire.put(orderMessage);
  wire.put("not a CloudEvent");
  await acme.app.drain();
  const { items } = await acme.run(AddItem, { listId, title: "Due" });
  await acme.run(SetReminder, { listId, itemId: items[1].id, at: "2000-01-01T00:00:00Z" });
  await acme.outbox.pause({ handler: "todo.remind" });
}
await completeTwoItems("pending", {}, false);
await db.execute("alter table users drop constraint outage");
await db.$client.end();

const dump = execFileSync("pg_dump", ["--inserts", "--no-owner", "--no-privileges", server.url], { encoding: "utf8" });
// Lines that start with a backslash are for psql alone.
console.log(
  dump
    .replace(/^(\\|--$|-- (Name|Data for Name|Dumped)).*\n/gm, "")
    .replace(/\n{2,}(?=[A-Z]{3})/g, "\n")
    .trim(),
);
