import { type Fields, field, valueObject } from "@vicander/model";
import { table } from "@vicander/postgres";
import { projection } from "@vicander/projection";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { createProject, emptyDatabase, useDatabase } from "../fixtures/harness.js";
import { notesIn } from "../fixtures/notes.js";

const database = useDatabase();
const { notes, projectWith } = notesIn(database);

test("a populated table goes through add, rename, refused drop and allowed drop with its data intact", async () => {
  const [title, draft, stars] = [field.string(), field.boolean(), field.integer().default(3)];
  const rows = ["Milk", "Café ☕", "it's"].map((title) => ({ title, draft: true }));
  const project = await projectWith(notes({ title, draft }), ...rows);
  const contents = (columns: string) => database.rows(`select id, created_at::text, ${columns} from notes order by id`);
  const original = await contents("title as name");

  expect(await project.evolve(notes({ title, draft, stars }).tables)).toBe(
    'ALTER TABLE "notes" ADD COLUMN "stars" bigint DEFAULT 3 NOT NULL;\n',
  );

  const name = field.string().renamedFrom("title");
  expect(await project.evolve(notes({ name, draft, stars }).tables)).toBe(
    'ALTER TABLE "notes" RENAME COLUMN "title" TO "name";\n',
  );

  const last = notes({ name, stars });
  expect(await project.gen(last.tables)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/drops the column notes.draft[\s\S]*--allow-destructive/),
  });
  expect(await project.files()).toHaveLength(3);
  expect(await database.rows("select 1 from notes where draft")).toHaveLength(3);

  expect(await project.evolve(last.tables, "--allow-destructive")).toBe(
    '-- DESTRUCTIVE: this can lose data.\nALTER TABLE "notes" DROP COLUMN "draft";\n',
  );
  await project.succeed("drift");
  expect(await contents("name")).toEqual(original);
  expect(await last.list()).toMatchObject([{ stars: 3 }, { stars: 3 }, { stars: 3 }]);
});

test("aggregates and projections are written once, and then there is nothing to write", async () => {
  const Counts = projection("Counts", { day: field.date(), total: field.integer().default(0) }, { key: "day" });
  const tables = [...notes({ title: field.string() }).tables, table("counts", Counts, { schema: "reports" })];
  const project = await createProject(database);
  await project.evolve(tables);
  await project.succeed("drift");
  expect(await project.gen(tables)).toMatchObject({ code: 0, stdout: "The migrations are up to date.\n" });
  expect(await project.files()).toEqual(["0000_create_notes_counts.sql"]);
});

test("existing rows get the default of every kind of field, exactly", async () => {
  class Place extends valueObject("Place", { city: field.string() }) {}
  const added = {
    words: field.string().default(`it's "$1" \\ ;\n--> statement-breakpoint`),
    lines: field.text().default("one\r\ntwo's \\n"),
    big: field.bigint().default(2n ** 53n + 1n),
    price: field.decimal().default("0.10"),
    ratio: field.float().default(-0.5),
    done: field.boolean().default(false),
    day: field.date().default("2026-02-28"),
    at: field.instant().default("2026-02-28T10:00:00.000001Z"),
    extra: field.json().default({ "a'b": ["10.5"] }),
    tags: field.array(field.string()).default(["a,b", '"', "NULL"]),
    place: field.one(Place).default(Place.create({ city: "L'Aquila" }).unwrap()),
    places: field.list(Place).default([]),
    bytes: field.binary().default(new Uint8Array([0, 39, 255])),
    opens: field.time().default("09:30:00"),
    starts: field.localDateTime().default("2026-02-28T10:00:00"),
    cost: field.money().default({ amount: "1.50", currency: "EUR" }),
    scores: field.map(field.integer()).default({ a: 1 }),
    moments: field.array(field.instant()).default(["2026-02-28T10:00:00Z"]),
    amounts: field.array(field.decimal()).default([]),
    ratios: field.array(field.float()).default([0.5]),
    ...Object.fromEntries(
      ["inet", "bit varying(8)", "character varying(20)", "numeric(10, 2)", "int4"].map((column, place) => [
        `custom${place}`,
        field.custom({ column, decode: v.string(), encode: String }).nullable(),
      ]),
    ),
  };
  const project = await projectWith(notes({}), {});
  const model = notes(added);
  await project.evolve(model.tables);
  await project.succeed("drift");
  await model.save({});
  const distinct = `select distinct ${Object.keys(added).map((name) => `${name}::text`)} from notes`;
  expect(await database.rows(distinct)).toMatchObject([{ big: "9007199254740993" }]);
});

describe("renames", () => {
  test("--rename takes the names of fields or of columns, and indexes follow", async () => {
    const model = (name: string) => notes({ [name]: field.string() }, { unique: [[name]] });
    const project = await projectWith(model("dueDate"), { dueDate: "soon" });
    await project.evolve(model("dueOn").tables, "--rename", "dueDate:dueOn");
    await project.evolve(model("dueBy").tables, "--rename", "notes.due_on:due_by");
    await project.succeed("drift");
    expect(await model("dueBy").list()).toMatchObject([{ dueBy: "soon" }]);
    await expect(model("dueBy").save({ dueBy: "soon" })).rejects.toMatchObject({ code: "already_exists" });
  });

  test("a name that one rename frees can be taken in the same edit", async () => {
    const project = await projectWith(notes({ a: field.string(), b: field.string() }), { a: "1", b: "2" });
    const text = field.string();
    const model = notes({ a: text.default("new"), b: text, c: text });
    await project.evolve(model.tables, "--rename", "b:c", "--rename", "a:b");
    expect(await model.list()).toMatchObject([{ a: "new", b: "1", c: "2" }]);
  });

  test("a field inside a nested model needs no migration, and is read from its old key", async () => {
    const model = (fields: Fields) => {
      const Place = class extends valueObject("Place", fields as {}) {};
      return { Place, ...notes({ place: field.one(Place) }) };
    };
    const old = model({ town: field.string() });
    const project = await projectWith(old, { place: old.Place.create({ town: "Oslo" }).unwrap() });
    const renamed = model({ city: field.string().renamedFrom("town") });
    expect((await project.gen(renamed.tables, "--check")).code).toBe(0);
    expect(await renamed.list()).toMatchObject([{ place: { city: "Oslo" } }]);
  });
});

describe("a new required field", () => {
  const title = field.string();

  test("with no default is refused with the ways out, and --backfill is one", async () => {
    const project = await projectWith(notes({ title }), { title: "Milk" });
    const model = notes({ title, sortKey: field.string() });
    const refused = await project.gen(model.tables, "--allow-destructive");
    expect(refused.code).toBe(1);
    expect(refused.stderr).toContain("notes.sort_key is new and required, and has no default");
    expect((await project.gen(model.tables, "--backfill", "title='x'")).stderr).toContain("fits nothing");
    await project.evolve(model.tables, "--backfill", "sortKey=lower(title)");
    await project.succeed("drift");
    expect(await model.list()).toMatchObject([{ sortKey: "milk" }]);
  });

  test("whose default is a function is refused, since the database cannot call it", async () => {
    const project = await projectWith(notes({ title }));
    const { stderr } = await project.gen(
      notes({ title, token: field.uuid().default(() => crypto.randomUUID()) }).tables,
    );
    expect(stderr).toContain("its default is a function");
  });

  test("can be filled from a column that the same migration drops", async () => {
    const project = await projectWith(notes({ done: field.boolean() }), { done: true });
    const model = notes({ status: field.enum(["open", "done"]) });
    await project.evolve(
      model.tables,
      "--allow-destructive",
      "--backfill",
      "status=case when done = true then 'done' else 'open' end",
    );
    expect(await model.list()).toMatchObject([{ status: "done" }]);
  });

  test("that used to be nullable has its nulls replaced by its default, or else a TODO", async () => {
    const project = await projectWith(notes({ title: title.nullable(), body: title.nullable() }), {});
    await project.evolve(notes({ title: title.default("Untitled"), body: title.nullable() }).tables);
    expect(await database.rows("select title from notes")).toEqual([{ title: "Untitled" }]);
    const { stdout } = await project.gen(notes({ title: title.default("Untitled"), body: title }).tables);
    expect(stdout).toContain("Rows with no notes.body will stop this migration");
    expect(await project.lastSql()).toContain("-- TODO");
    expect((await project.vic("migrate")).stderr).toContain("contains null values");
  });
});

describe("a change of identity", () => {
  const fields = { shelf: field.string(), code: field.string() };
  const row = { shelf: "top", code: "a1" };

  test("is refused, and once allowed keeps the old key for good", async () => {
    const project = await projectWith(notes(fields), row);
    const ids = await database.rows("select id from notes");
    const model = notes(fields, { identity: ["code"] });
    expect((await project.gen(model.tables)).stderr).toContain(
      "changes the identity of notes from (id uuid) to (code text)",
    );
    expect(await project.evolve(model.tables, "--allow-destructive")).toContain("-- DESTRUCTIVE");
    await project.evolve(notes({ code: fields.code }, { identity: ["code"] }).tables, "--allow-destructive");
    expect(await database.rows("select id from notes")).toEqual(ids);
    await notes({ code: fields.code }, { identity: ["code"] }).save({ code: "b2" });
    expect((await project.vic("drift")).stdout).toContain("The column id exists, and is not declared");
  });

  test("to a new column has a TODO, and fails whole until that is done", async () => {
    const project = await projectWith(notes(fields), row);
    await project.gen(notes({ ...fields, sku: field.string() }, { identity: ["sku"] }).tables, "--allow-destructive");
    expect(await project.lastSql()).toContain(
      '-- TODO: give every row a value, or the next statement fails: UPDATE "notes" SET "sku"',
    );
    expect((await project.vic("migrate")).code).toBe(1);
    expect(await notes(fields).list()).toMatchObject([row]);
  });

  test("is seen when only the parts of a composite change, and not when one is renamed", async () => {
    const project = await projectWith(notes(fields, { identity: ["shelf", "code"] }), row);
    const [before] = await database.rows("select identity from notes");
    const renamed = { rack: field.string().renamedFrom("shelf"), code: fields.code };
    await project.evolve(notes(renamed, { identity: ["rack", "code"] }).tables);

    const swapped = notes(renamed, { identity: ["code", "rack"] });
    expect((await project.gen(swapped.tables)).stderr).toContain(
      "from (rack text, code text) to (code text, rack text)",
    );
    await project.evolve(swapped.tables, "--allow-destructive", "--backfill", "identity=code || ':' || rack");
    expect(await database.rows("select identity_before_0002 as identity from notes")).toEqual([before]);
    expect(await swapped.list()).toMatchObject([{ identity: "a1:top" }]);
  });
});

test("any sequence of edits leaves no drift, and keeps the values of the fields that stay", async () => {
  const slot = fc.record({
    present: fc.boolean(),
    renames: fc.boolean(),
    nullable: fc.boolean(),
    numeric: fc.boolean(),
    index: fc.constantFrom("none", "findBy", "unique"),
  });
  const versions = fc.array(fc.array(slot, { minLength: 4, maxLength: 4 }), { minLength: 4, maxLength: 4 });
  const property = fc.asyncProperty(versions, async (edits) => {
    await emptyDatabase(database);
    const project = await projectWith(notes({}), {});
    const held = new Map<number, { name: string; value: string }>();
    for (const [step, slots] of edits.entries()) {
      const [fields, findBy, unique]: [Record<string, Fields[string]>, string[], string[][]] = [{}, [], []];
      for (const [place, { present, renames, nullable, numeric, index }] of slots.entries()) {
        const old = held.get(place);
        held.delete(place);
        if (!present) continue;
        const [name, fresh] = [old && !renames ? old.name : `f${place}v${step}`, `${step + 1}${place}`];
        const base = numeric ? field.integer() : field.string();
        const typed = (nullable ? base.nullable() : base).default((numeric ? Number(fresh) : fresh) as never);
        fields[name] = old && renames ? typed.renamedFrom(old.name) : typed;
        held.set(place, { name, value: old?.value ?? fresh });
        if (index === "findBy") findBy.push(name);
        if (index === "unique") unique.push([name]);
      }
      await project.evolve(notes(fields, { findBy, unique }).tables, "--allow-destructive");
      await project.succeed("drift");
      const [row] = await database.rows("select * from notes");
      for (const { name, value } of held.values()) expect(String(row?.[name])).toBe(value);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 15 });
});
