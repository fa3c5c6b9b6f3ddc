import { cp, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { field } from "@vicander/model";
import { sql } from "drizzle-orm";
import { check, integer, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { describe, expect, test } from "vitest";
import { createProject, useDatabase } from "../fixtures/harness.js";
import { notesIn } from "../fixtures/notes.js";

const database = useDatabase();
const { notes, projectWith } = notesIn(database);
const string = field.string();

describe("renames", () => {
  const options = { unique: [["a"]], findBy: ["b"] };
  const row = { a: "1", b: "2" };

  test("two fields swap their names, and each index ends on the column that declares it", async () => {
    const model = notes({ a: string, b: string }, options);
    const project = await projectWith(model, row);
    await project.evolve(model.tables, "--rename", "a:b", "--rename", "b:a");
    await project.succeed("drift");
    expect(await model.list()).toMatchObject([{ a: "2", b: "1" }]);
    await model.save({ a: "3", b: "1" });
    await expect(model.save({ a: "2", b: "9" })).rejects.toMatchObject({ details: { fields: ["a"] } });
  });

  test.each([
    ["b:c", "a:b"],
    ["a:b", "b:c"],
  ])("a chain takes each name as it was before the edit: %s, %s", async (first, second) => {
    const project = await projectWith(notes({ a: string, b: string }, options), row);
    const model = notes({ a: string.default("new"), b: string, c: string }, options);
    await project.evolve(model.tables, "--rename", first, "--rename", second);
    await project.succeed("drift");
    expect(await model.list()).toMatchObject([{ a: "new", b: "1", c: "2" }]);
  });

  test("a constraint and a foreign key do not go with a column whose name is taken over", async () => {
    const owners = pgTable("owners", { id: integer().primaryKey() });
    const columns = () => ({ code: text().unique(), owner: integer().references(() => owners.id) });
    const project = await createProject(database);
    await project.evolve([owners, pgTable("notes", columns())]);
    const tables = [owners, pgTable("notes", { ...columns(), oldCode: text(), oldOwner: integer() })];
    await project.evolve(tables, "--rename", "code:oldCode", "--rename", "owner:oldOwner");
    await project.succeed("drift");
    await database.rows(`insert into notes ("oldCode", "oldOwner") values ('x', 7), ('x', 7)`);
    await expect(database.rows("insert into notes (owner) values (7)")).rejects.toThrow("foreign key");
  });

  test("nor do a check and a partial index", async () => {
    const guarded = (more: object) =>
      pgTable("notes", { n: integer(), ...more }, ({ n }) => [
        check("positive", sql`${n} > 0`),
        uniqueIndex("once").on(sql`abs(${n})`).where(sql`${n} < 9`),
      ]);
    const project = await createProject(database);
    await project.evolve([guarded({})]);
    await project.evolve([guarded({ old: integer() })], "--rename", "n:old");
    await database.rows("insert into notes (old, n) values (-1, 1), (-1, 2)");
    await expect(database.rows("insert into notes (n) values (0)")).rejects.toThrow("positive");
    await expect(database.rows("insert into notes (n) values (1)")).rejects.toThrow("once");
  });

  test.each([
    [["a:b"], "b exists already"],
    [["a:c", "b:c"], "another --rename"],
    [["a:c", "a:d"], "another --rename"],
  ])("%j would overwrite or split a column, and is refused", async (renames, reason) => {
    const project = await createProject();
    await project.gen(notes({ a: string, b: string }).tables);
    const flags = renames.flatMap((rename) => ["--rename", rename]);
    const result = await project.gen(
      notes({ b: string, c: string, d: string }).tables,
      "--allow-destructive",
      ...flags,
    );
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
  });

  test("a renamedFrom that was left in place takes no column of a similar name", async () => {
    const project = await projectWith(notes({ userName: string }), { userName: "ada" });
    const model = notes({ userName: string.nullable(), login: string.nullable().renamedFrom("username") });
    await project.evolve(model.tables);
    expect(await model.list()).toMatchObject([{ userName: "ada", login: null }]);
  });

  test("indexes are renamed and not built again, in any schema and under the longest names", async () => {
    const [code, shelf] = ["c".repeat(63), "s".repeat(63)];
    const schema = "my shop's";
    const project = await projectWith(notes({ a: string, b: string }, { ...options, schema }), row);
    const fields = { [code]: string.renamedFrom("a"), [shelf]: string.renamedFrom("b") };
    const model = notes(fields, { unique: [[code]], findBy: [shelf], schema });
    expect(await project.evolve(model.tables)).not.toContain("CREATE");
    await expect(model.save({ [code]: "1", [shelf]: "9" })).rejects.toMatchObject({ details: { fields: [code] } });
    await project.evolve(notes(fields, { schema }).tables);
    await model.save({ [code]: "1", [shelf]: "9" });
    expect(await model.list()).toHaveLength(2);
  });
});

describe("a new unique set", () => {
  test("on a new field with a default is checked against the backfilled values", async () => {
    const project = await projectWith(notes({ title: string }), { title: "Milk" }, { title: "Tea" });
    const model = notes({ title: string, slug: string.default("draft") }, { unique: [["slug"]] });
    await project.evolve(model.tables, "--backfill", "slug=lower(title)");
    await project.succeed("drift");
    await database.rows("insert into notes (id, title) values (gen_random_uuid(), 'Jam')");
    expect((await model.list()).map((note) => Object(note).slug).sort()).toEqual(["draft", "milk", "tea"]);
  });

  test("that existing rows break stops the migration, and changes nothing", async () => {
    const project = await projectWith(notes({ a: string }), { a: "secret" }, { a: "secret" });
    await project.gen(notes({ b: string.renamedFrom("a") }, { unique: [["b"]] }).tables);
    const { stderr } = await project.vic("migrate");
    expect(stderr).toContain('could not create unique index "notes_b_key"');
    expect(stderr).not.toContain("secret");
    expect(await notes({ a: string }).list()).toHaveLength(2);
  });
});

describe("a new identity of several parts", () => {
  test("is worked out for existing rows as the model would", async () => {
    const fields = { path: string, n: field.integer(), day: field.date(), at: field.instant(), owner: field.uuid() };
    const row = { path: "c:\\a:b", n: -3, day: "0999-02-03", at: "2026-02-28T10:00:00.1Z", owner: crypto.randomUUID() };
    const project = await projectWith(notes(fields, { findBy: ["day"] }), row);
    for (const identity of [Object.keys(fields), ["at", "path"]]) {
      const model = notes(fields, { identity, findBy: ["day"] });
      await project.evolve(model.tables, "--allow-destructive");
      const [stored] = await database.rows("select identity from notes");
      expect(await model.list()).toMatchObject([stored]);
      expect((await project.vic("drift")).stdout).not.toContain("index");
    }
  });

  test("is worked out again when a part changes its type", async () => {
    const identity = ["hall", "seat"];
    const project = await projectWith(notes({ hall: string, seat: string }, { identity }), { hall: "a", seat: "07" });
    await project.evolve(notes({ hall: string, seat: field.integer() }, { identity }).tables, "--allow-destructive");
    expect(await database.rows("select identity from notes")).toEqual([{ identity: "a:7" }]);
  });

  test("is left to a person when a part is a time", async () => {
    const fields = { hall: string, opens: field.time() };
    const project = await projectWith(notes(fields));
    await project.gen(notes(fields, { identity: ["hall", "opens"] }).tables, "--allow-destructive");
    expect(await project.lastSql()).toContain("-- TODO");
  });

  test("keeps the old key under a name that fits", async () => {
    const key = "k".repeat(63);
    const project = await projectWith(notes({ [key]: string }, { identity: [key] }), { [key]: "7" });
    const model = notes({ [key]: field.integer() }, { identity: [key] });
    await project.evolve(model.tables, "--allow-destructive", "--backfill", `${key}=8`);
    const [row] = await database.rows("select * from notes");
    expect(row?.[`${"k".repeat(51)}_before_0001`]).toBe("7");
  });
});

test.each([
  ["localDateTime", "2026-02-28T23:30:00", "instant", "2026-02-28T23:30:00.000000Z"],
  ["date", "2026-02-28", "instant", "2026-02-28T00:00:00.000000Z"],
  ["instant", "2026-02-28T23:30:00Z", "date", "2026-02-28"],
] as const)("the %s %s becomes the same %s in any time zone of the connection", async (from, at, to, converted) => {
  const project = await projectWith(notes({ at: field[from]() }), { at });
  const model = notes({ at: field[to]() });
  expect((await project.gen(model.tables, "--allow-destructive")).stdout).toMatch(/changes the type[\s\S]*in UTC/);
  await writeFile(
    join(project.migrations, `${(await project.files()).at(-1)}`),
    `set local time zone 'Asia/Tokyo';\n${await project.lastSql()}`,
  );
  await project.succeed("migrate");
  expect(await model.list()).toMatchObject([{ at: converted }]);
});

test("a merge that kept the migrations of two branches, and one's snapshot, is refused", async () => {
  const [ours, theirs] = [await createProject(), await createProject()];
  await ours.gen(notes({ tags: string }).tables);
  await cp(ours.migrations, theirs.migrations, { recursive: true });
  const [tags, due] = [field.array(string), field.date().nullable()];
  await ours.gen(notes({ tags: string, due }).tables, "--name", "due");
  await theirs.gen(notes({ tags }).tables, "--name", "tags", "--allow-destructive");

  const journals = [ours, theirs].map(({ migrations }) => join(migrations, "meta", "_journal.json"));
  const [merged, other] = await Promise.all(journals.map(async (path) => JSON.parse(await readFile(path, "utf8"))));
  merged.entries.push(other.entries[1]);
  await writeFile(`${journals[0]}`, JSON.stringify(merged));
  await cp(join(theirs.migrations, "0001_tags.sql"), join(ours.migrations, "0001_tags.sql"));

  // It would otherwise wrap each value in an array a second time.
  expect(await ours.gen(notes({ tags, due }).tables, "--allow-destructive")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("0001_due.sql and 0001_tags.sql"),
  });

  merged.entries[2].tag = "tags";
  await writeFile(`${journals[0]}`, JSON.stringify(merged));
  await rename(join(ours.migrations, "0001_tags.sql"), join(ours.migrations, "tags.sql"));
  expect((await ours.gen(notes({ tags, due }).tables, "--allow-destructive")).stdout).toContain("0002_");
});
