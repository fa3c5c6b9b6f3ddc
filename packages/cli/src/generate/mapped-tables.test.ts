import { aggregate, field, repository } from "@vicander/model";
import { customRepository, mapTable, table } from "@vicander/postgres";
import { integer, pgEnum, pgSchema, pgTable, text } from "drizzle-orm/pg-core";
import * as v from "valibot";
import { expect, it } from "vitest";
import { createProject, useDatabase } from "../fixtures/harness.js";

const database = useDatabase();

class Note extends aggregate("Note", { text: field.string() }) {}
const Notes = repository(Note);
const notes = table("notes", Notes);

class Till extends aggregate(
  "Till",
  { id: field.integer(), state: field.enum(["open", "shut"]), tags: field.array(field.string().check(v.maxLength(3))) },
  { identity: ["id"] },
) {}

const old = pgSchema("Old");
const state = old.enum("state", ["open", "shut", "lost"]);
const oldTills = old.table("Tills", { id: integer("No").primaryKey(), state: state().notNull() });
const oldTags = old.table("Tags", { till: integer().notNull(), tag: text().primaryKey() });
const tills = mapTable(oldTills, repository(Till), {
  children: { tags: { table: oldTags, parent: "till", columns: "tag" } },
  version: "xmin",
});

async function adoptingProject() {
  await database.rows(`create schema "Old"; create type "Old".state as enum ('open', 'shut', 'lost');
    create table "Old"."Tills" ("No" integer primary key, state "Old".state not null, theirs text);
    create table "Old"."Tags" (till integer not null, tag text primary key);
    insert into "Old"."Tills" select n, 'open' from generate_series(1, 600) n`);
  const project = await createProject(database);
  project.config.tables = [tills];
  return project;
}

it("leaves mapped tables out of migrations, even when they are exported too, and reports their drift", async () => {
  const project = await adoptingProject();
  await project.succeed("drift");
  const sql = await project.evolve({ notes, old, state, oldTills, oldTags, tills });
  expect(sql).toContain('CREATE TABLE "notes"');
  expect(sql).not.toContain("Old");
  await project.succeed("drift");
  await database.rows(`alter table "Old"."Tills" rename "No" to id`);
  expect(await project.vic("drift")).toMatchObject({ code: 1, stdout: expect.stringContaining("No does not exist") });
});

it("checks the data of mapped tables and their children, before any migration", async () => {
  const project = await adoptingProject();
  await database.rows(`update "Old"."Tills" set state = 'lost' where "No" = 550`);
  await database.rows(`insert into "Old"."Tags" values (7, 'too long')`);
  const { tables, findings } = JSON.parse((await project.vic("check-data", "--rules", "--json")).stdout);
  expect(tables).toContainEqual({ name: "Old.Tills", read: 600, failed: 2 });
  expect(findings).toMatchObject([
    { id: "7", field: "tags.0", code: "invalid_value" },
    { id: "550", field: "state", code: "unreadable" },
  ]);
});

it("neither drops nor alters a table that migrations made before it was mapped", async () => {
  const project = await createProject(database);
  const kind = pgEnum("kind", ["a"]);
  const columns = () => ({ id: text().primaryKey(), text: text().notNull() });
  await project.evolve([kind, pgTable("notes", { ...columns(), kinds: kind().array(), other: text() })]);
  const mapped = mapTable(pgTable("notes", { ...columns(), kinds: kind().array() }), Notes, { version: "xmin" });
  project.config.tables = [mapped, customRepository(repository(Till), () => ({}))];
  await project.succeed("gen", "migration", "--check");
  await project.succeed("check-data");
});
