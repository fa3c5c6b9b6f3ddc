import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PGlite } from "@electric-sql/pglite";
import { migrate } from "@vicander/postgres";
import { available, startPgBouncer, waitFor } from "@vicander/tooling/test";
import { drizzle as onPg } from "drizzle-orm/node-postgres";
import { drizzle as onPglite } from "drizzle-orm/pglite";
import { drizzle } from "drizzle-orm/postgres-js";
import { describe, expect, onTestFinished, test } from "vitest";
import { type Entry, folderOf } from "../fixtures/folders.js";
import { createProject, linkPackages, spawnVic, temporaryFolder, useDatabase } from "../fixtures/harness.js";

const database = useDatabase();

const LOG: Entry = ["0000_log", 1, "create table log (n serial, step text);\n"];
const logs = (step: string, when: number): Entry => [step, when, `insert into log (step) values ('${step}');`];
const steps = async () => (await database.rows("select step from log order by n")).map(({ step }) => step);

const run = async (entries: Entry[], options = {}) =>
  migrate(database.db, { folder: await folderOf(entries), ...options });
const failure = (code: string, text: string) => ({ code, message: expect.stringContaining(text) });

test("runs what the database lacks, in order, and once", async () => {
  expect(await run([LOG, logs("a", 2)])).toEqual({ applied: ["0000_log.sql", "a.sql"], unknown: 0 });
  const folder = pathToFileURL(await folderOf([LOG, logs("a", 2), logs("b", 3)]));
  expect(await migrate(database.db, { folder })).toEqual({ applied: ["b.sql"], unknown: 0 });
  expect(await migrate(database.db, { folder: folder.href })).toEqual({ applied: [], unknown: 0 });
  expect(await steps()).toEqual(["a", "b"]);
});

test("old code starts on a database that newer code has migrated", async () => {
  await run([LOG, logs("a", 2)]);
  const project = await createProject(database);
  await folderOf([LOG], project.migrations);
  expect((await project.succeed("migrate")).stderr).toContain("1 migration that this folder lacks");
});

test("a failing file is rolled back whole and named with its line, and earlier files stay", async () => {
  const broken: Entry = ["b", 3, `${logs("b", 3)[2]}\n--> statement-breakpoint\n\nalter table nowhere add x int;`];
  await expect(run([LOG, logs("a", 2), broken])).rejects.toMatchObject({
    ...failure("migration_failed", 'line 4: relation "nowhere" does not exist'),
    details: { file: "b.sql", line: 4, sqlState: "42P01" },
  });
  expect(await steps()).toEqual(["a"]);
  expect((await run([LOG, logs("a", 2), logs("b", 3)])).applied).toEqual(["b.sql"]);
});

describe("after a merge", () => {
  const [a, b] = [logs("a", 100), logs("b", 200)];

  test("an older migration stops the run by name, until it is allowed", async () => {
    await run([LOG, b]);
    const project = await createProject(database);
    await folderOf([LOG, a, b], project.migrations);
    expect(await project.vic("migrate")).toMatchObject({ code: 1, stderr: expect.stringContaining("but not a.sql") });
    expect((await project.succeed("migrate", "--allow-out-of-order")).stdout).toContain("Applied a.sql");
    expect(await steps()).toEqual(["b", "a"]);
  });

  test("an older migration at the end of the journal runs", async () => {
    await run([LOG, b]);
    expect((await run([LOG, b, a])).applied).toEqual(["a.sql"]);
  });

  test("a migration older than one from another branch stops the run", async () => {
    await run([LOG, b]);
    await expect(run([LOG, a])).rejects.toMatchObject(failure("migration_out_of_order", "a.sql"));
  });

  test("a migration that was only given a new time does not run again", async () => {
    await run([LOG, a]);
    expect(await run([LOG, logs("a", 300)])).toEqual({ applied: [], unknown: 0 });
  });
});

describe("a file that has run", () => {
  test("stops the run once edited, and the statement in the message accepts the edit", async () => {
    await run([LOG]);
    const edited: Entry[] = [["0000_log", 1, `-- a remark\n${LOG[2]}`], logs("a", 2)];
    const error = await run(edited).catch((error) => error);
    expect(error).toMatchObject(failure("migration_edited", "0000_log.sql"));
    expect(await steps()).toEqual([]);
    await database.rows(error.message.slice(error.message.indexOf("update drizzle")));
    expect((await run(edited)).applied).toEqual(["a.sql"]);
  });

  test.each([
    ["CRLF and a byte order mark", Buffer.from(`\ufeff${String(LOG[2]).replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\ufeff${LOG[2]}`, "utf16le")],
  ])("is the same file when saved with %s", async (_, bytes) => {
    await run([["0000_log", 1, bytes]]);
    expect((await run([LOG, logs("a", 2)])).applied).toEqual(["a.sql"]);
  });
});

describe("a damaged folder is refused before anything runs", () => {
  const journal = (folder: string) => join(folder, "meta", "_journal.json");

  test.each<[string, (folder: string) => Promise<unknown>]>([
    ["There are no migrations", (folder) => rm(folder, { recursive: true })],
    ["a.sql (ENOENT)", (folder) => rm(join(folder, "a.sql"))],
    ["does not list stray.sql", (folder) => writeFile(join(folder, "stray.sql"), "select 1")],
    ["not UTF-8", (folder) => writeFile(join(folder, "a.sql"), Buffer.from("-- café", "latin1"))],
    ["merge conflict", (folder) => writeFile(journal(folder), "<<<<<<< HEAD\n{}")],
    ["not a drizzle journal", (folder) => writeFile(journal(folder), '{"entries":[{"tag":"a"}]}')],
    ['the same "when"', (folder) => folderOf([LOG, logs("a", 1)], folder)],
    ["its own COMMIT", (folder) => writeFile(join(folder, "a.sql"), "select 1; commit;")],
    ["its own END", (folder) => writeFile(join(folder, "a.sql"), "select 1;\nend;")],
  ])("%s", async (text, damage) => {
    const folder = await folderOf([LOG, logs("a", 2)]);
    await damage(folder);
    await expect(migrate(database.db, { folder })).rejects.toMatchObject(failure("invalid_migration_folder", text));
    expect(await database.rows("select 1 from pg_tables where tablename = 'log'")).toEqual([]);
  });
});

test("words in comments, strings and function bodies are not taken for transaction control", async () => {
  const sql = `-- commit;
    do $$ begin insert into log (step) values ('x; commit'); end $$;
    create function one() returns int language sql begin atomic select 1; end;
    savepoint s; insert into log (step) values ('undone'); rollback to s;`;
  await run([LOG, ["a", 2, sql], ["only_a_comment", 3, "-- nothing yet"]]);
  expect(await steps()).toEqual(["x; commit"]);
});

test("a misspelled or missing option is named", async () => {
  await expect(run([LOG], { allowoutoforder: true })).rejects.toThrow('Did you mean "allowOutOfOrder"?');
  await expect(migrate(database.db, { folder: "" })).rejects.toThrow("needs `folder`");
});

describe.runIf(available.postgres)("on a server", () => {
  test("node-postgres and PGlite run the same folder, from callers that race", async () => {
    const folder = await folderOf([LOG, logs("a", 2)]);
    const [pg, pglite] = [onPg(database.url), onPglite(new PGlite())];
    onTestFinished(() => pg.$client.end().then(() => pglite.$client.close()));
    for (const db of [pg, pglite]) {
      const results = await Promise.all([1, 2, 3].map(() => migrate(db, { folder })));
      expect(results.flatMap(({ applied }) => applied).sort()).toEqual(["0000_log.sql", "a.sql"]);
    }
  });

  test.runIf(available.pgbouncer)("callers that race through PgBouncer's transaction mode take turns", async () => {
    const folder = await folderOf([LOG, logs("a", 2), logs("b", 3)]);
    await using pooler = await startPgBouncer(database.url, { poolSize: 2 });
    const db = drizzle({ connection: { url: pooler.url, prepare: false } });
    await Promise.all([1, 2, 3, 4, 5].map(() => migrate(db, { folder }))).finally(() => db.$client.end());
    expect(await steps()).toEqual(["a", "b"]);
  });

  test("five processes migrate an empty database: all succeed, and each migration runs once", async () => {
    const cwd = await temporaryFolder();
    await linkPackages(cwd);
    // The first to arrive waits in its first file until all five are there.
    const gate =
      "do $$ begin while (select count(*) from pg_locks l join pg_database d on d.oid = l.database where locktype = 'advisory' and datname = current_database()) < 5 loop perform pg_sleep(0.02); end loop; end $$;";
    await folderOf([["0000_log", 1, `${gate}${LOG[2]}`], logs("a", 2), logs("b", 3)], join(cwd, "migrations"));
    await writeFile(
      join(cwd, "vicander.config.mjs"),
      `import { drizzle } from "drizzle-orm/postgres-js";
       export default { open: () => ({ db: drizzle(process.env.DATABASE_URL) }) };`,
    );
    const runs = [1, 2, 3, 4, 5].map(() => spawnVic(["migrate", "--json"], cwd, { DATABASE_URL: database.url }).ended);
    const results = await Promise.all(runs);
    expect(results.map(({ code }) => code)).toEqual([0, 0, 0, 0, 0]);
    expect(results.flatMap(({ stdout }) => JSON.parse(stdout).applied).sort()).toEqual([
      "0000_log.sql",
      "a.sql",
      "b.sql",
    ]);
    expect(await steps()).toEqual(["a", "b"]);
  }, 180_000);

  test("a run that loses its connection leaves no trace of the file, and can be repeated", async () => {
    await run([LOG]);
    const slow: Entry = ["a", 2, `${logs("a", 2)[2]} select pg_sleep(50) as interrupted;`];
    const outcome = run([LOG, slow]).catch((error) => error);
    const terminate =
      "select pg_terminate_backend(pid) from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()";
    await waitFor("the migration to start", async () => (await database.rows(terminate)).length > 0);
    expect(await outcome).toMatchObject({ code: "database_unavailable" });
    await run([LOG, logs("a", 2)]);
    expect(await steps()).toEqual(["a"]);
  });
});
