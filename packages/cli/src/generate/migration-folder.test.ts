import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { aggregate, field, repository } from "@vicander/model";
import { table } from "@vicander/postgres";
import { available } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { migrate as stockMigrate } from "drizzle-orm/postgres-js/migrator";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createProject, inRepository, linkPackages, spawnNode, spawnVic, useDatabase } from "../fixtures/harness.js";

const database = useDatabase();
const notes = (...names: string[]) => [
  pgTable("notes", { id: integer().primaryKey(), ...Object.fromEntries(names.map((name) => [name, text()])) }),
];
const journalOf = async (folder: string) => JSON.parse(await readFile(join(folder, "meta", "_journal.json"), "utf8"));

async function contentsOf(folder: string) {
  const names = (await readdir(folder, { recursive: true })).filter((name) => /\d{4}_/.test(name));
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, await readFile(join(folder, name), "utf8")])),
  );
}

test("generating opens no database, and rewrites no earlier file", async () => {
  const project = await createProject();
  project.config.open = vi.fn();
  await project.gen(notes("a"));
  const before = await contentsOf(project.migrations);
  const { stdout } = await project.gen(notes("a", "b"), "--name", "../Add Größe!.sql", "--json");
  expect(JSON.parse(stdout)).toEqual({ written: [join("migrations", "0001_add_größe.sql")], notes: [] });
  expect(await contentsOf(project.migrations)).toMatchObject(before);
  expect(project.config.open).not.toHaveBeenCalled();
});

test("--check fails with the SQL that is owed, and writes nothing", async () => {
  const project = await createProject();
  expect(await project.gen(notes("a"), "--check")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("CREATE TABLE"),
  });
  expect(await readdir(project.cwd)).toEqual([]);
  await project.gen(notes("a"));
  expect((await project.gen(notes("a"), "--check")).code).toBe(0);
  expect(await project.gen(notes(), "--check")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("migration_owed"),
  });
});

test("--empty makes room for hand-written SQL, and leaves a change of the tables owed", async () => {
  const project = await createProject(database);
  await project.evolve(notes());
  await project.gen(notes("a"), "--empty", "--name", "seed");
  await writeFile(join(project.migrations, "0001_seed.sql"), "insert into notes values (1);");
  await project.evolve(notes("a"));
  expect(await database.rows("select * from notes")).toEqual([{ id: 1, a: null }]);
});

test("times in the journal rise even when the clock goes back", async () => {
  const project = await createProject();
  await project.gen(notes());
  vi.setSystemTime(0);
  onTestFinished(() => void vi.useRealTimers());
  await project.gen(notes("a"));
  const [first, second] = (await journalOf(project.migrations)).entries;
  expect(second.when).toBe(first.when + 1);
});

test("two runs at once write one migration", async () => {
  const project = await createProject();
  await project.gen(notes());
  await Promise.all([project.gen(notes("a"), "--name", "one"), project.gen(notes("a"), "--name", "two")]);
  expect(await project.files()).toHaveLength(2);
  await project.succeed("gen", "migration", "--check");
});

test.each<[string, (meta: string) => Promise<unknown>]>([
  ["0001_snapshot.json is missing", (meta) => rm(join(meta, "0001_snapshot.json"))],
  ["not a snapshot of version 7", (meta) => writeFile(join(meta, "0001_snapshot.json"), "{}")],
  ["on two branches", (meta) => cp(join(meta, "0001_snapshot.json"), join(meta, "0002_snapshot.json"))],
])("a damaged folder is refused: %s", async (message, damage) => {
  const project = await createProject();
  await project.gen(notes());
  await project.gen(notes("a"));
  await damage(join(project.migrations, "meta"));
  expect(await project.gen(notes("a", "b"))).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(await project.files()).toHaveLength(2);
});

test("a repository without table(), or two tables of one name, is refused", async () => {
  const Notes = repository(class extends aggregate("Note", { title: field.string() }) {});
  const project = await createProject();
  expect((await project.gen([Notes])).stderr).toContain('Wrap a repository or projection in table("name"');
  expect((await project.gen({ Notes, all: notes() })).stderr).toContain("holds no drizzle table");
  expect((await project.gen([table("notes", Notes), ...notes()])).stderr).toContain(
    "Two tables in the config are named",
  );
});

describe("when drizzle-kit fails", () => {
  test("by throwing, the command fails and writes nothing", async () => {
    const project = await createProject();
    const result = await project.gen([pgTable("notes", { id: integer().default(sql`${1}`) })]);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("generation_failed") });
    expect(await readdir(project.cwd)).toEqual([]);
  });

  test("by ending the process, the exit code is not zero", async () => {
    const { cwd, files } = await createProject();
    await linkPackages(cwd);
    await writeFile(
      join(cwd, "vicander.config.mjs"),
      `import { index, integer, pgTable } from "drizzle-orm/pg-core";
       export default { tables: ["a", "b"].map((name) => pgTable(name, { id: integer() }, (t) => [index("twin").on(t.id)])) };`,
    );
    const { code, stdout, stderr } = await spawnVic(["gen", "migration"], cwd).ended;
    expect({ code, files: await files() }).toEqual({ code: 1, files: [] });
    expect(stdout + stderr).toContain("duplicated index name");
  });
});

describe("gen outbox-migration", () => {
  test("writes the framework's tables once, and no later difference touches them", async () => {
    const project = await createProject(database);
    project.config.schema = "my framework";
    await project.gen(notes());
    expect((await project.vic("gen", "outbox-migration", "--check")).code).toBe(1);
    await project.succeed("gen", "outbox-migration");
    expect((await project.succeed("gen", "outbox-migration")).stdout).toContain("up to date");
    expect(await project.evolve(notes("a"))).toBe('ALTER TABLE "notes" ADD COLUMN "a" text;\n');
    expect(await database.rows('select 1 from "my framework".domain_events')).toEqual([]);
  });

  test("leaves the functions to `vic migrate`, unless it is asked for them", async () => {
    const project = await createProject(database);
    const claims = () => database.rows("select 1 from pg_proc where proname ~ '^claim_[0-9a-f]{8}$'");
    await project.succeed("gen", "outbox-migration");
    await project.succeed("migrate");
    expect(await claims()).toHaveLength(1);

    await project.succeed("gen", "outbox-migration", "--functions");
    expect((await project.succeed("gen", "outbox-migration", "--functions")).stdout).toContain("up to date");
    expect(await project.files()).toEqual([
      "0000_vicander_v1.sql",
      "0001_vicander_v2.sql",
      "0002_vicander_functions.sql",
    ]);
    await project.succeed("migrate");
    expect(await claims()).toHaveLength(1);
  });

  test("names a damaged record of the version", async () => {
    const project = await createProject();
    await project.succeed("gen", "outbox-migration");
    await writeFile(join(project.migrations, "0000_vicander_v1.sql"), "-- vicander:framework-schema {");
    expect((await project.vic("gen", "outbox-migration")).stderr).toContain(
      "In 0000_vicander_v1.sql, this line is damaged",
    );
  });
});

describe.runIf(available.postgres)("stock drizzle", () => {
  const SCHEMA = `
    import { aggregate, field, repository } from "@vicander/model";
    import { table } from "@vicander/postgres";
    export const notes = table("notes", repository(class extends aggregate("Note", { name: field.string(), MORE }) {}, { findBy: ["name"] }));`;
  const model = (fields: object, indexed: string) => [
    table("notes", repository(class extends aggregate("Note", fields as {}) {}, { findBy: [indexed as never] })),
  ];

  test("checks, migrates and extends our folder, and we go on from there", async () => {
    const project = await createProject(database);
    await project.succeed("gen", "outbox-migration");
    await project.gen(model({ title: field.string(), draft: field.boolean() }, "title"));
    await project.gen(model({ name: field.string().renamedFrom("title") }, "name"), "--allow-destructive");

    await linkPackages(project.cwd);
    const settings = {
      dialect: "postgresql",
      schema: "schema.ts",
      out: "migrations",
      dbCredentials: { url: database.url },
    };
    await writeFile(join(project.cwd, "drizzle.config.json"), JSON.stringify(settings));
    await writeFile(join(project.cwd, "package.json"), '{ "type": "module" }');
    const kit = async (command: string, more = "") => {
      await writeFile(join(project.cwd, "schema.ts"), SCHEMA.replace("MORE", more));
      const bin = inRepository("packages/cli/node_modules/drizzle-kit/bin.cjs");
      // drizzle-kit loads the schema by itself, so the packages' source needs a loader.
      const loader = ["--conditions=@vicander/source", "--import", createRequire(import.meta.url).resolve("tsx")];
      const { code, stdout, stderr } = await spawnNode([bin, command], project.cwd, {}, loader).ended;
      expect(code, stdout + stderr).toBe(0);
      return stdout + stderr;
    };
    expect(await kit("check")).toContain("Everything's fine");
    expect(await kit("generate")).toContain("No schema changes");
    await kit("migrate");
    await project.succeed("drift");

    await kit("generate", "body: field.string().nullable()");
    const fields = { name: field.string(), body: field.string().nullable() };
    expect((await project.gen(model(fields, "name"), "--check")).code).toBe(0);
    expect(JSON.parse((await project.succeed("migrate", "--json")).stdout).applied).toHaveLength(1);
    await project.succeed("drift");
  }, 180_000);

  test("its migrator agrees with ours on what has run", async () => {
    const project = await createProject(database);
    await project.evolve(notes());
    await project.gen(notes("a"));
    await stockMigrate(database.db as never, { migrationsFolder: project.migrations });
    expect(JSON.parse((await project.succeed("migrate", "--json")).stdout)).toEqual({ applied: [], unknown: 0 });
  });
});
