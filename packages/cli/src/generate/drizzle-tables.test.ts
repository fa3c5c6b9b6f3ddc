import { sql } from "drizzle-orm";
import {
  bigint,
  check,
  index,
  integer,
  jsonb,
  pgEnum,
  pgSchema,
  pgSequence,
  pgTable,
  pgView,
  primaryKey,
  serial,
  text,
  timestamp,
  unique,
  varchar,
} from "drizzle-orm/pg-core";
import { describe, expect, test } from "vitest";
import { createProject, useDatabase } from "../fixtures/harness.js";

const database = useDatabase();
const id = () => integer().primaryKey();
const notes = (columns: object) => pgTable("notes", { id: id(), ...columns });

describe("enums", () => {
  const moods = (values: [string, ...string[]], usual: string) => {
    const mood = pgEnum("mood", values);
    return [mood, notes({ mood: mood().notNull().default(usual) })];
  };

  test("a new value, and then its use as the default, apply in one run", async () => {
    const project = await createProject(database);
    await project.evolve(moods(["calm"], "calm"));
    await project.gen(moods(["calm", "glad"], "calm"));
    await project.gen(moods(["calm", "glad"], "glad"));
    await project.succeed("migrate");
    expect(await database.rows("insert into notes (id) values (1) returning mood")).toEqual([{ mood: "glad" }]);
  });

  test("a value that is added and used in one edit gets a migration of its own", async () => {
    const project = await createProject(database);
    await project.evolve(moods(["calm"], "calm"));
    await project.evolve(moods(["glad", "calm"], "glad"));
    expect(await project.files()).toEqual([
      "0000_create_notes.sql",
      "0001_add_enum_values.sql",
      "0002_change_notes.sql",
    ]);
    await project.succeed("drift");
  });

  test("removing a value is destructive", async () => {
    const project = await createProject(database);
    await project.evolve(moods(["calm", "glad"], "calm"));
    await database.rows("insert into notes (id) values (1)");
    expect((await project.gen(moods(["calm"], "calm"))).stderr).toContain("values of the enum public.mood");
    expect(await project.evolve(moods(["calm"], "calm"), "--allow-destructive")).toContain("-- DESTRUCTIVE");
    expect(await database.rows("select mood from notes")).toEqual([{ mood: "calm" }]);
  });

  test("text becomes an enum, and text again", async () => {
    const project = await createProject(database);
    const plain = [notes({ mood: text().notNull().default("calm") })];
    await project.evolve(plain);
    await database.rows("insert into notes values (1, 'glad')");
    for (const tables of [moods(["calm", "glad"], "calm"), plain]) {
      await project.evolve(tables, "--allow-destructive");
      await project.succeed("drift");
      expect(await database.rows("select mood from notes")).toEqual([{ mood: "glad" }]);
    }
  });
});

describe("changes of type", () => {
  test.each([
    ["text to integer", text().default("1"), "'42'", integer().default(1), "42"],
    ["text to an array", text(), "'a,b'", text().array(), '{"a,b"}'],
    ["text to jsonb", text(), "'hi'", jsonb(), '"hi"'],
    ["jsonb to text", jsonb(), `'"hi"'`, text(), "hi"],
    ["integer to bigint", integer(), "7", bigint({ mode: "bigint" }), "7"],
  ])("%s is refused, and once allowed converts the values", async (_, from, value, to, converted) => {
    const project = await createProject(database);
    await project.evolve([notes({ body: from })]);
    await database.rows(`insert into notes values (1, ${value})`);
    const refused = await project.gen([notes({ body: to })]);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("changes the type of notes.body") });
    expect(await project.evolve([notes({ body: to })], "--allow-destructive")).toContain("-- DESTRUCTIVE");
    expect(await database.rows("select body::text from notes")).toEqual([{ body: converted }]);
    await project.succeed("drift");
  });

  test("text that is too long for its new type stops the migration, and is not cut", async () => {
    const project = await createProject(database);
    await project.evolve([notes({ body: text() })]);
    await database.rows("insert into notes values (1, 'abcdef')");
    await project.gen([notes({ body: varchar({ length: 3 }) })], "--allow-destructive");
    expect((await project.vic("migrate")).stderr).toContain("too long");
    expect(await database.rows("select body from notes")).toEqual([{ body: "abcdef" }]);
  });

  test("replacing values with generated ones is destructive", async () => {
    const project = await createProject();
    await project.gen([notes({ twice: integer() })]);
    const { stderr } = await project.gen([notes({ twice: integer().generatedAlwaysAs(sql`id * 2`) })]);
    expect(stderr).toContain("replaces the values of notes.twice");
  });
});

describe("renames", () => {
  const blog = (name: string, key: string, schema?: string) => {
    const columns = { key: integer(key).primaryKey(), body: text().unique() };
    const posts = schema ? pgSchema(schema).table(name, columns) : pgTable(name, columns);
    const tags = pgTable("tags", { post: integer(`post_${key}`).references(() => posts.key), tag: text() }, (table) => [
      primaryKey({ columns: [table.post, table.tag] }),
    ]);
    return [posts, tags];
  };

  test("a table, its key and the foreign keys to it keep their data", async () => {
    const project = await createProject(database);
    await project.evolve(blog("posts", "id"));
    await database.rows("insert into posts values (1, 'hi')");
    await database.rows("insert into tags values (1, 'news')");
    expect((await project.gen(blog("articles", "id"))).stderr).toContain("drops the table posts");

    await project.evolve(blog("articles", "id"), "--rename-table", "posts:articles");
    await project.evolve(blog("articles", "no"), "--rename", "id:no", "--rename", "tags.post_id:post_no");
    await project.evolve(blog("articles", "no", "press"), "--rename-table", "public.articles:press.articles");
    await project.succeed("drift");
    const joined = await database.rows("select body, tag from press.articles join tags on post_no = no");
    expect(joined).toEqual([{ body: "hi", tag: "news" }]);
  });

  test("one that fits two tables, or none, is refused", async () => {
    const project = await createProject(database);
    const both = (column: string) => ["a", "b"].map((name) => pgTable(name, { id: id(), [column]: text() }));
    await project.evolve(both("title"));
    const complaint = async (...flags: string[]) => (await project.gen(both("name"), ...flags)).stderr;
    expect(await complaint("--rename", "title:name")).toContain("fits a and b");
    expect(await complaint("--rename", "titel:name", "--allow-destructive")).toContain("fits nothing");
    expect(await complaint("--rename", "title")).toContain("Write it as old:new");
    expect(await complaint("--rename-table", "a:c")).toContain("a is not a table that has gone");
    expect(await project.files()).toHaveLength(1);
    await project.evolve(both("name"), "--rename", "a.title:name", "--rename", " b.title : b.name ");
  });

  test("names with quotes, spaces and a prototype's members stay names", async () => {
    const project = await createProject(database);
    await project.evolve([notes({ body: text("it's größer") })]);
    await database.rows("insert into notes values (1, 'kept')");
    await project.evolve([notes({ body: text("constructor") })], "--rename", "it's größer:constructor");
    expect(await database.rows(`select "constructor" as body from notes`)).toEqual([{ body: "kept" }]);
  });
});

test("adding and dropping one of everything in a single edit does not prompt", async () => {
  const project = await createProject(database);
  const everything = (word: string) => {
    const schema = pgSchema(word);
    const kind = schema.enum(`${word}_kind`, ["x"]);
    const own = schema.table(`${word}_table`, { id: serial().primaryKey(), kind: kind() });
    const shared = pgTable("notes", { id: id(), ref: integer(word).references(() => own.id) }, (table) => [
      index(`${word}_index`).on(table.ref),
      unique(`${word}_unique`).on(table.id, table.ref),
      check(`${word}_check`, sql`${table.ref} > 0`),
    ]);
    const view = pgView(`${word}_view`).as((query) => query.select({ ref: shared.ref }).from(shared));
    return [schema, kind, own, shared, view, pgSequence(`${word}_numbers`)];
  };
  await project.evolve(everything("one"));
  const { stderr } = await project.gen(everything("two"));
  for (const loss of ["table one.one_table", "column notes.one", "sequence public.one_numbers", "enum one.one_kind"]) {
    expect(stderr).toContain(`drops the ${loss}`);
  }
  await project.evolve(everything("two"), "--allow-destructive");
  await project.succeed("drift");
  expect(await database.rows("select 1 from pg_namespace where nspname = 'one'")).toEqual([]);
});

test("a bigint default beyond 2^53 is exact", async () => {
  const project = await createProject(database);
  await project.evolve([notes({ big: bigint({ mode: "bigint" }).default(2n ** 53n + 1n) })]);
  expect(await database.rows("insert into notes (id) values (1) returning big::text")).toEqual([
    { big: "9007199254740993" },
  ]);
});

test("a module's exports serve as tables, and `casing` names their columns", async () => {
  const project = await createProject();
  project.config.casing = "snake_case";
  await project.gen({ notes: notes({ writtenAt: timestamp() }), helper: () => {}, LIMIT: 10 });
  expect(await project.lastSql()).toContain('"written_at" timestamp');
});

test("a column that becomes required can be backfilled, and only its nulls are", async () => {
  const project = await createProject(database);
  await project.evolve([notes({ body: text() })]);
  await database.rows("insert into notes values (1, null), (2, 'kept')");
  await project.evolve([notes({ body: text().notNull() })], "--backfill", "body='no. ' || id;");
  expect(await database.rows("select body from notes order by id")).toEqual([{ body: "no. 1" }, { body: "kept" }]);
});
