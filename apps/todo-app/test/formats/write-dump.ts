// Prints a dump of a todo database with work in every state, as the fixture of a new stored format:
//   pnpm exec tsx --conditions=@vicander/source apps/todo-app/test/formats/write-dump.ts > format-N.sql
import { execFileSync } from "node:child_process";
import { createApp } from "@vicander/application";
import { createOutbox, type OutboxConfig } from "@vicander/outbox";
import { migrate, postgresStore } from "@vicander/postgres";
import { startPostgres } from "@vicander/tooling/test";
import { drizzle } from "drizzle-orm/postgres-js";
import { AddItem, CompleteItem, CreateList } from "../../src/application/list-commands.js";
import { Todo } from "../../src/application/todo-context.js";
import { RegisterUser } from "../../src/application/user-commands.js";
import { tables } from "../../src/infrastructure/tables.js";
import { readSettings } from "../../src/settings.js";

await using server = await startPostgres();
const db = drizzle(server.url);
await migrate(db, { folder: readSettings({}).migrationsFolder });

async function completeTwoItems(name: string, retries: Partial<OutboxConfig>, deliver = true) {
  const outbox = createOutbox({ db, ...retries });
  await using app = createApp({ store: postgresStore(db, { tables, outbox }), contexts: [Todo] });
  const { id: ownerId } = await app.run(RegisterUser, { name, email: `${name}@example.com` }, { idempotencyKey: name });
  const { id: listId } = await app.run(CreateList, { ownerId, name }, { context: { actor: name } });
  for (const title of ["Café ☕", "Don't forget"]) {
    const { items } = await app.run(AddItem, {
      listId,
      title,
      priority: "high",
      tags: ["home"],
      dueDate: "2999-01-01",
    });
    await app.run(CompleteItem, { listId, itemId: items.at(-1).id });
  }
  if (deliver) await app.drain();
}

await completeTwoItems("delivered", {});
await db.execute("alter table users add constraint outage check (completed_tasks = 0) not valid");
await completeTwoItems("dead", { maxRetries: 0 });
await completeTwoItems("held", { backoffMs: () => 2000 });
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
