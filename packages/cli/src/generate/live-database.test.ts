import { field } from "@vicander/model";
import { available } from "@vicander/tooling/test";
import { migrate as stockMigrate } from "drizzle-orm/postgres-js/migrator";
import { expect, test } from "vitest";
import { createProject, useDatabase } from "../fixtures/harness.js";
import { notesIn } from "../fixtures/notes.js";

const database = useDatabase();
const { notes, projectWith } = notesIn(database);
const title = field.string();

test.each(available.postgres ? ["vic", "stock drizzle"] : ["vic"])(
  "%s runs a backfill and an index on a large table with a deferred trigger",
  async (migrator) => {
    const project = await projectWith(notes({ title }, { unique: [["title"]] }));
    await database.rows(
      "insert into notes (id, title) select gen_random_uuid(), 't' || n from generate_series(1, 2500) n",
    );
    await database.rows("create function audit() returns trigger language plpgsql as $$ begin return null; end $$");
    await database.rows(
      "create constraint trigger audit after update on notes initially deferred for each row execute function audit()",
    );
    const { tables } = notes({ title, slug: title.default("") }, { unique: [["slug"]] });
    expect((await project.gen(tables, "--backfill", "slug=upper(title)")).stdout).not.toContain("Warning");
    expect(await project.lastSql()).toMatch(
      /in-batches\nUPDATE.*validate-first\nALTER.*concurrently\nCREATE UNIQUE INDEX.*DROP INDEX "notes_title_key"/s,
    );
    if (migrator === "vic") await project.succeed("migrate");
    else await stockMigrate(database.db as never, { migrationsFolder: project.migrations });
    await project.succeed("drift", "--strict");
    expect(await database.rows("select count(*)::int from notes where slug = upper(title)")).toEqual([{ count: 2500 }]);
  },
);

test.each([
  ["Renaming notes.title breaks", { name: title.renamedFrom("title") }, []],
  ["Dropping notes.title breaks", {}, []],
  ["Changing the type of notes.title usually rewrites the table", { title: field.integer() }, []],
  ["Requiring notes.slug breaks", { title, slug: title }, ["--backfill", "slug=title"]],
])("it warns: %s", async (warning, fields, flags) => {
  const project = await createProject();
  expect((await project.gen(notes({ title }, { findBy: ["title"] }).tables)).stdout).not.toContain("Warning");
  const { stdout } = await project.gen(notes(fields).tables, "--allow-destructive", ...flags);
  expect(stdout.match(/^Warning: .*/gm)).toEqual([expect.stringContaining(warning)]);
});
