import { aggregate, field, repository } from "@vicander/model";
import { table } from "@vicander/postgres";
import { expect, test } from "vitest";
import { createProject, useDatabase } from "../fixtures/harness.js";

const database = useDatabase();

function notes({ tenant = true, rowSecurity = false, fields = {}, identity = undefined } = {}) {
  class Note extends aggregate("Note", { title: field.string(), shelf: field.integer(), ...fields }, { identity }) {}
  return [table("notes", repository(Note, { tenant, unique: [["title"]], findBy: ["shelf"] }), { rowSecurity })];
}

async function projectWith(tables, rows, columns = "", values = "") {
  const project = await createProject(database);
  await project.evolve(tables);
  await database.rows(`insert into notes (id, title, shelf ${columns})
    select gen_random_uuid(), n, 1 ${values} from generate_series(1, ${rows}) n`);
  return project;
}

const tenants = () => database.rows("select tenant, count(*)::int from notes group by 1 order by 1");

test("a large table gains tenants with no rewrite, and keeps its old indexes until the new ones stand", async () => {
  const project = await projectWith(notes({ tenant: false }), 2500);
  const file = () => database.rows("select pg_relation_filenode('notes')");
  const before = await file();
  const { stdout } = await project.gen(notes({ rowSecurity: true }), "--default-tenant", "o'neill \\ $$");
  expect(stdout.match(/^Warning: \w+ \w+/gm)).toEqual(["Warning: Adding tenants", "Warning: Row security"]);
  expect(await project.lastSql()).toMatch(
    /ADD COLUMN(.*concurrently\nCREATE){3}.*USING INDEX.*DROP INDEX.*ENABLE ROW.*FORCE ROW/s,
  );
  await project.succeed("migrate");
  await project.succeed("drift", "--strict");
  expect(await tenants()).toEqual([{ tenant: "o'neill \\ $$", count: 2500 }]);
  expect(await file()).toEqual(before);
  expect(await database.rows("select from pg_indexes where tablename = 'notes'")).toHaveLength(3);
  await expect(
    database.rows("insert into notes (id, title, shelf) values (gen_random_uuid(), 'x', 1)"),
  ).rejects.toThrow("tenant");

  const later = notes({ rowSecurity: true, fields: { slug: field.string() } });
  expect(await project.evolve(later, "--backfill", "slug=title")).toMatch(/^SET LOCAL vicander.every_tenant/);
  await project.evolve(notes({ fields: { slug: field.string() } }));
  expect(await database.rows("select from pg_class where relname = 'notes' and relrowsecurity")).toEqual([]);
});

test("a field named tenant becomes the column, with its values", async () => {
  const project = await projectWith(
    notes({ tenant: false, fields: { tenant: field.string() } }),
    4,
    ", tenant",
    ", n % 2",
  );
  await project.evolve(notes(), "--default-tenant", "0");
  await project.succeed("drift", "--strict");
  expect(await tenants()).toEqual([
    { tenant: "0", count: 2 },
    { tenant: "1", count: 2 },
  ]);
});

test("a change of identity keeps the tenants, and giving them up is destructive", async () => {
  const project = await projectWith(notes(), 2, ", tenant", ", 'a'");
  expect((await project.gen(notes(), "--default-tenant", "a")).stderr).toContain("fits nothing");
  const identity = ["title", "shelf"];
  await project.evolve(notes({ identity }), "--allow-destructive");
  await project.succeed("check-data");
  expect(await tenants()).toEqual([{ tenant: "a", count: 2 }]);
  expect((await project.gen(notes({ identity, tenant: false }))).stderr).toContain("from (tenant, title text");
  await project.evolve(notes({ identity, tenant: false }), "--allow-destructive");
  expect(await database.rows("select identity from notes order by 1")).toEqual([
    { identity: "1:1" },
    { identity: "2:1" },
  ]);
});

test("the default tenant is recorded before the slow steps, and forgotten with the tenants", async () => {
  const project = await createProject(database);
  await project.succeed("gen", "outbox-migration");
  await project.evolve(notes({ tenant: false, fields: { tenant: field.string() } }));
  const { stdout } = await project.gen(notes(), "--default-tenant", "a");
  expect(stdout).toContain("events stored with none all go to a.");
  expect(await project.lastSql()).toMatch(/tenant_scopes.*concurrently/s);
  await project.succeed("migrate");
  const scopes = () => database.rows("select name, default_tenant from vicander.tenant_scopes");
  expect(await scopes()).toEqual([{ name: "Note", default_tenant: "a" }]);
  await project.evolve(notes({ tenant: false }), "--allow-destructive");
  expect(await scopes()).toEqual([]);
  await project.succeed("gen", "migration", "--check");
});

test("check-data reads every tenant's rows, and names the tenant of one that does not fit", async () => {
  const project = await projectWith(notes({ rowSecurity: true }), 700, ", tenant", ", 't' || n % 3");
  await database.rows("update notes set shelf = 2 ^ 60 where title = '2'");
  const { stdout } = await project.vic("check-data");
  expect(stdout).toMatch(/^notes \S+ of t2: shelf.*notes +700 +1/s);
});
