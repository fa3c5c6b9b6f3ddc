import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { command, createApp, handler } from "@vicander/application";
import { runCli } from "@vicander/cli";
import { aggregate, event, field, repository } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { projection, rebuildProjection } from "@vicander/projection";
import { available, throwawayDatabase } from "@vicander/tooling/test";
import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";
import { connect, ordinaryRole } from "./fixtures/places.js";

// As much of the todo app as its database of format 1 holds, declared with tenants.
const TODO = new URL("../../apps/todo-app/", import.meta.url);
const documents = field.json().default([]);
const registration = { name: field.string(), email: field.string().sensitive() };
class User extends aggregate("User", {
  ...registration,
  completedTasks: field.integer().default(0),
  achievements: documents,
}) {
  count() {
    return this.operation("count", { apply: (user) => user.set({ completedTasks: this.completedTasks + 1 }) }).unwrap();
  }
}
class TodoList extends aggregate("TodoList", { ownerId: field.uuid(), name: field.string(), items: documents }) {}
const Users = repository(User, { tenant: true, unique: [["email"]] });
const Lists = repository(TodoList, { tenant: true, findBy: ["ownerId"] });
const Completed = event("todo.item_completed", { itemId: field.uuid(), ownerId: field.uuid() });
const Created = event("todo.list_created", { ownerId: field.uuid(), name: field.string() });
const Added = event("todo.item_added", { itemId: field.uuid(), title: field.string() });
const counter = field.integer().default(0);
const Activity = projection(
  "ListActivity",
  { listId: field.uuid(), itemsAdded: counter, itemsCompleted: counter, lastActivityAt: field.instant().nullable() },
  { key: "listId", tenant: true },
)
  .on(Created, (_, row) => row.upsert({}))
  .on(Added, (_, row) => row.increment({ itemsAdded: 1 }))
  .on(Completed, (_, row) => row.increment({ itemsCompleted: 1 }));
const uses = { users: Users, lists: Lists, activity: Activity };
const Award = handler("todo.award_achievements", {
  on: [Completed],
  mode: "retryable",
  uses,
  handle: async ({ data }, { users }) => users.save((await users.get(data.ownerId)).count()),
});
const Register = command("RegisterUser", {
  description: "Register",
  input: registration,
  output: User,
  uses,
  execute: (input, { users }) => users.save(User.create(input).unwrap()),
});
const Look = command("Look", {
  description: "Look",
  input: {},
  uses,
  execute: async (_, { users, lists, activity }) => ({
    progress: Object.fromEntries((await users.list()).map((user) => [user.name, user.completedTasks])),
    lists: await lists.count(),
    activity: (await activity.list()).map((row) => [row.itemsAdded, row.itemsCompleted]),
  }),
});
const rowSecurity = true;
const tables = [
  table("users", Users, { rowSecurity }),
  table("todo_lists", Lists, { rowSecurity }),
  table("list_activity", Activity, { rowSecurity }),
];

/** The release's two migrations, without those that came later. */
async function releasedProject() {
  const cwd = await mkdtemp(join(tmpdir(), "vic tenants "));
  onTestFinished(() => rm(cwd, { recursive: true }));
  const filter = (path) => /(migrations|meta|_journal\.json|000[01]_\w+\.\w+)$/.test(path);
  await cp(new URL("migrations", TODO), join(cwd, "migrations"), { recursive: true, filter });
  const path = join(cwd, "migrations/meta/_journal.json");
  const journal = JSON.parse(await readFile(path, "utf8"));
  await writeFile(path, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 2) }));
  return cwd;
}

test.runIf(available.postgres)("a database of format 1 becomes multi-tenant, with its backlog and keys", async () => {
  const database = await throwawayDatabase((await ordinaryRole()).at());
  onTestFinished(() => database[Symbol.asyncDispose]());
  const restoring = postgres(database.url, { max: 1 });
  await restoring
    .unsafe(await readFile(new URL("test/formats/format-1.sql", TODO), "utf8"))
    .finally(() => restoring.end());
  const db = connect("postgres.js", database.url);
  const cwd = await releasedProject();
  const vic = async (line) => {
    let output = "";
    const stream = { write: (text) => (output += text) };
    const config = { tables, open: () => ({ db }) };
    return { code: await runCli(line.split(" "), { cwd, config, stdout: stream, stderr: stream }), output };
  };

  const refusal = (text) => ({ code: 1, output: expect.stringContaining(text) });
  expect(await vic("gen migration")).toEqual(refusal("--default-tenant <name>"));
  expect(await vic("gen migration --default-tenant acme")).toEqual(refusal("vic gen outbox-migration"));
  for (const line of [
    "gen outbox-migration",
    "gen migration --default-tenant acme",
    "migrate",
    "drift --strict",
    "gen migration --check",
  ])
    expect(await vic(line)).toEqual({ code: 0, output: expect.any(String) });
  expect((await vic("check-data")).output).toMatch(/users +4 +0/);

  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const outbox = createOutbox({ db });
  await using app = createApp({ store: postgresStore(db, { tables, outbox }), handlers: [Award, Activity], logger });
  const look = (tenant) => app.run(Look, {}, { context: { tenant } });
  expect((await look("acme")).progress).toEqual({ delivered: 2, dead: 0, held: 0, pending: 0 });
  await app.start();
  await expect.poll(async () => (await look("acme")).progress).toEqual({ delivered: 2, dead: 0, held: 2, pending: 2 });
  await outbox.replay({ all: true });
  const finished = {
    progress: { delivered: 2, dead: 2, held: 2, pending: 2 },
    lists: 4,
    activity: Array(4).fill([2, 2]),
  };
  await expect.poll(() => look("acme")).toEqual(finished);
  expect(await rebuildProjection(app, Activity)).toMatchObject({ rows: 4, rejected: 0 });
  expect(await look("acme")).toEqual(finished);
  expect(await look("zenith")).toEqual({ progress: {}, lists: 0, activity: [] });

  const register = (tenant) =>
    app.run(Register, { name: "dead", email: "dead@example.com" }, { idempotencyKey: "dead", context: { tenant } });
  const STORED_ID = "01a2b1d2-a303-7673-b878-4256dbf09f82";
  expect((await register("acme")).id).toBe(STORED_ID);
  expect((await register("zenith")).id).not.toBe(STORED_ID);
});
