import { PGlite } from "@electric-sql/pglite";
import { type MigrateOptions, migrate } from "@vicander/postgres";
import { available, startPgBouncer, waitFor } from "@vicander/tooling/test";
import { drizzle as onPg } from "drizzle-orm/node-postgres";
import { drizzle as onPglite } from "drizzle-orm/pglite";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderOf } from "../fixtures/folders.js";
import { createProject, useDatabase } from "../fixtures/harness.js";

const database = useDatabase();

const ROWS = 3500;
const ITEMS = `create table items (shelf text, id int, n int, primary key (shelf, id));
  insert into items select 'it''s ' || id % 3, id, id from generate_series(1, ${ROWS}) id;`;
const ADD = "alter table items add twice int;";
const fill = (value = "n * 2") => `-- vicander:in-batches\nupdate items set twice = ${value};`;
const REQUIRE = "-- vicander:validate-first\nalter table items alter column twice set not null;";
const INDEX = "-- vicander:concurrently\ncreate unique index items_key on items (n);";

const fileOf = (statements: string[]) => statements.join("\n--> statement-breakpoint\n");
const folderWith = (statements: string[], at?: string) =>
  folderOf(
    [
      ["items", 1, ITEMS],
      ["change", 2, fileOf(statements)],
    ],
    at,
  );
const run = async (statements: string[], options: Partial<MigrateOptions> = {}, db = database.db) =>
  migrate(db, { folder: await folderWith(statements), ...options });
const prepare = async () => migrate(database.db, { folder: await folderOf([["items", 1, ITEMS]]) });

const count = async (from: string) => Number((await database.rows(`select count(*) from ${from}`))[0]?.count);
const indexes = () => database.rows("select indisvalid from pg_index where indexrelid = to_regclass('items_key')");
const until = (what: string, from: string) => waitFor(what, async () => (await count(from)) > 0);
const activity = (condition: string) => `pg_stat_activity where datname = current_database() and ${condition}`;
const SCAFFOLDING = `(select proname from pg_proc where proname ~ '^vicander' union all
  select conname from pg_constraint where conname ~ '^vicander' union all
  select relname from pg_class where relname ~ 'vicander') left_behind`;

function connection() {
  const client = postgres(database.url, { max: 1, onnotice() {}, connection: { application_name: "report" } });
  onTestFinished(() => client.end({ timeout: 0 }));
  return client;
}

async function holding(text: string) {
  const client = connection();
  await client`begin`;
  await client.unsafe(text);
  const [row] = await client`select pg_backend_pid() as pid`;
  return { pid: row?.pid, end: () => client`commit` };
}

describe.runIf(available.postgres)("behind a long transaction", () => {
  test("readers go on, the blocker is named, and the file is applied once it ends", async () => {
    await prepare();
    await database.rows("create table others ()");
    await holding("table others");
    const blocker = await holding("select from items limit 1");
    const told: string[] = [];
    const migrating = run([ADD], { lockTimeoutMs: 50, onBlocked: (message) => told.push(message) });
    await waitFor("two attempts", () => told.length > 1);
    expect(await count("items")).toBe(ROWS);
    await blocker.end();
    expect((await migrating).applied).toEqual(["change.sql"]);
    expect(told[0]).toMatch(new RegExp(`^change.sql is waiting for process ${blocker.pid} .*report.* on items.$`));
  });

  test("it gives up in the end, on a single connection too", async () => {
    await prepare();
    const { pid } = await holding("select 'secret' from items limit 1");
    await expect(run([ADD], { lockTimeoutMs: 30, lockWaitMs: 200 }, drizzle(connection()))).rejects.toMatchObject({
      code: "migration_blocked",
      details: { file: "change.sql", line: 1, blockers: [pid] },
    });
    const project = await createProject(database);
    await folderWith([ADD], project.migrations);
    const { code, stderr } = await project.vic("migrate", "--lock-timeout", "30", "--lock-wait", "0");
    expect([code, stderr.includes(`process ${pid}`), stderr.includes("secret")]).toEqual([1, true, false]);
  });

  test("an index is built while others write, and a build that was cut short is done again", async () => {
    await prepare();
    const writer = await holding("update items set n = -1 where id = 1");
    const first = run([INDEX]).catch((error) => error);
    const building = activity("query ~ 'index concurrently items_key' and wait_event_type = 'Lock'");
    await until("the build", building);
    await database.rows("insert into items values ('new', 0, 0)");
    await database.rows(`select pg_terminate_backend(pid) from ${building}`);
    expect(await first).toMatchObject({ code: "database_unavailable" });
    expect(await indexes()).toEqual([{ indisvalid: false }]);
    await writer.end();
    await run([INDEX]);
    expect([await indexes(), await count(SCAFFOLDING)]).toEqual([[{ indisvalid: true }], 0]);
  });
});

describe.runIf(available.postgres)("in steps", () => {
  test("a backfill commits in batches, follows what is written meanwhile, and goes on after a crash", async () => {
    await prepare();
    await database.rows("create sequence calls");
    const file = [ADD, fill("items.n * 2 + 0 * nextval('calls') -- twice\n"), REQUIRE, INDEX];
    const late = await holding("select pg_advisory_xact_lock(7)");
    await database.rows(`create function gate() returns trigger language plpgsql as
      $$ begin perform pg_advisory_xact_lock_shared(7); return new; end $$`);
    await database.rows(
      "create trigger gate before update on items for each row when (new.id = 3497) execute function gate()",
    );
    const first = run(file, { lockTimeoutMs: 60_000 }).catch((error) => error);
    const waiting = activity("wait_event = 'advisory'");
    await until("the last batch", waiting);
    expect(await count("items where twice is not null")).toBe(3000);
    await database.rows(`select pg_terminate_backend(pid) from ${waiting}`);
    expect(await first).toMatchObject({ code: "database_unavailable" });

    await database.rows("update items set n = -3 where id = 3");
    await database.rows("insert into items values ('a', 0, 0)");
    await late.end();
    await database.rows("select setval('calls', 1, false)");
    expect((await run(file)).applied).toEqual(["change.sql"]);
    expect(await database.rows("select last_value::int from calls")).toEqual([{ last_value: ROWS - 3000 }]);
    expect([await count("items where twice = n * 2"), await count(SCAFFOLDING)]).toEqual([ROWS + 1, 0]);
    await expect(database.rows("insert into items values ('b', -1, -1)")).rejects.toThrow("not-null");
  });

  test.each([
    ["division by zero", [ADD, fill("n * 2 + 0 / (n - 3497)"), REQUIRE], [ADD, fill(), REQUIRE]],
    ["violated by some row", [ADD, REQUIRE], [ADD, `update items set twice = n * 2;\n${REQUIRE}`]],
    ["could not create unique index", [ADD, INDEX.replace("(n)", "(shelf)")], [ADD, INDEX, fill()]],
  ])("a step that fails with %s leaves nothing in the way, and can be corrected", async (reason, faulty, mended) => {
    await expect(run(faulty)).rejects.toMatchObject({
      code: "migration_failed",
      message: expect.stringMatching(new RegExp(`line 4: .*${reason}.*\n.*next run goes on`)),
    });
    await database.rows("update items set n = n where id = 3497");
    expect(await indexes()).toEqual([]);
    await expect(run([ADD.replace("int", "bigint")])).rejects.toMatchObject({ code: "migration_edited" });
    await run(mended);
    expect([await count("items where twice = n * 2"), await count(SCAFFOLDING)]).toEqual([ROWS, 0]);
  });

  test("a file's settings last through its steps, and a backfill of nulls leaves other values alone", async () => {
    const value = "current_setting('shop.rate')::int WHERE twice IS NULL";
    await run(["set shop.rate = 5;", ADD, "update items set twice = 1 where id = 1;", INDEX, fill(value)]);
    expect([await count("items where twice = 5"), await count("items where twice = 1")]).toEqual([ROWS - 1, 1]);
  });

  test("a backfill may have any condition, which rows written meanwhile are held to as well", async () => {
    const value = "coalesce((select 7 where n is distinct from 0), length('a, where')) where n % 2 = 0 or n < 0";
    await expect(run([ADD, fill(value), "select 1 / 0;"])).rejects.toThrow("division by zero");
    await database.rows("insert into items values ('a', -1, -1), ('a', -2, 1)");
    await run([ADD, fill(value)]);
    expect(await count("items where twice is not null")).toBe(ROWS / 2 + 1);
  });

  test.runIf(available.pgbouncer)("callers on both drivers share the work through PgBouncer", async () => {
    await using pooler = await startPgBouncer(database.url, { poolSize: 2 });
    const dbs = [drizzle({ connection: { url: pooler.url, prepare: false } }), onPg(pooler.url)];
    const folder = await folderWith([ADD, fill(), REQUIRE, INDEX]);
    const results = await Promise.all([...dbs, ...dbs].map((db) => migrate(db, { folder }))).finally(() =>
      Promise.all(dbs.map((db) => db.$client.end())),
    );
    expect(results.flatMap(({ applied }) => applied).sort()).toEqual(["change.sql", "items.sql"]);
    expect([await count("items where twice = n * 2"), await indexes()]).toEqual([ROWS, [{ indisvalid: true }]]);
  });
});

test("a file whose marked tables are small is one transaction", async () => {
  const file = ["delete from items where id > 1000;", ADD, fill(), INDEX, "select 1 / 0;"];
  await expect(run(file)).rejects.toThrow("Nothing of that file was applied");
  expect([await count("items"), await indexes()]).toEqual([ROWS, []]);
});

test("PGlite runs a file with markers", async () => {
  const db = onPglite(new PGlite());
  onTestFinished(() => db.$client.close());
  await run([ADD, fill(), REQUIRE, INDEX], {}, db);
  expect((await db.$client.query("select from items where twice = n * 2")).rows).toHaveLength(ROWS);
});

test.each([ADD, "update items set n = 1, id = 2;", "update items set n = o.n from items o;"])(
  "a marker on %s is refused before anything runs",
  async (statement) => {
    await expect(run([`-- vicander:in-batches\n${statement}`])).rejects.toMatchObject({
      code: "invalid_migration_folder",
      message: expect.stringContaining("before line 2"),
    });
    expect(await count("pg_tables where tablename = 'items'")).toBe(0);
  },
);

test.each([
  ["by hand", ["update items set n = 1;", "alter table items alter n set not null;"]],
  [
    "in steps",
    ["update items set n = null;", "-- vicander:in-batches\nupdate items set n = 1;", REQUIRE.replace("twice", "n")],
  ],
])("a table with a deferred trigger is filled and then altered %s", async (_, file) => {
  await prepare();
  await database.rows("create function audit() returns trigger language plpgsql as $$ begin return null; end $$");
  await database.rows(
    "create constraint trigger audit after update on items initially deferred for each row execute function audit()",
  );
  await run(file);
  expect(await count("pg_attribute where attrelid = 'items'::regclass and attname = 'n' and attnotnull")).toBe(1);
});

test.runIf(available.postgres)("settings end with their file, and the connection keeps its own", async () => {
  const client = connection();
  await client.unsafe("set work_mem = '7MB'; set shop.region = 'north'; set shop.other = 'kept'");
  const names = ["search_path", "statement_timeout", "lock_timeout", "work_mem", "role", "shop.region", "shop.other"];
  const read = () =>
    client`select current_setting(name) from unnest(${[...names, "client_min_messages"]}::text[]) name`;
  const before = await read();
  const file = `set search_path = elsewhere; set statement_timeout = '9s'; set lock_timeout = '9s'; set work_mem = '9MB';
    select set_config('shop.region', 'south', false); set shop.fresh = 'x'; set role pg_monitor;`;
  await run([file], {}, drizzle(client));
  expect([...(await read())]).toEqual([...before]);
  expect([...(await client`select current_setting('shop.fresh') as fresh`)]).toEqual([{ fresh: "" }]);
});
