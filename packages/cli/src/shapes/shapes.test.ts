import { spawnSync } from "node:child_process";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { boundedContext } from "@vicander/application";
import {
  type AnyField,
  aggregate,
  entity,
  event,
  type Fields,
  field,
  handler,
  repository,
  valueObject,
} from "@vicander/model";
import { table } from "@vicander/postgres";
import { projection } from "@vicander/projection";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { createProject } from "../fixtures/harness.js";

const { string, integer, uuid } = field;
const same = <T>(stored: T) => stored;
const ordersOf = (fields: Fields, name = "orders") => [
  table(name, repository(class extends aggregate("Order", fields) {})),
];
const linesOf = (fields: Fields, options = {}) =>
  ordersOf({ lines: field.map(field.list(class extends valueObject("Line", fields, options) {})) });
const custom = (decode: v.GenericSchema<string | number>) => field.custom({ column: "text", decode, encode: same });
class Shop extends aggregate("Shop", { code: string() }, { identity: ["code"] }) {}
class User extends aggregate("User", {}) {}

async function projectOf(tables: object[]) {
  const project = await createProject();
  expect((await project.gen(tables)).code).toBe(0);
  const path = join(project.migrations, "meta/_shapes.json");
  return { ...project, path, recorded: () => readFile(path, "utf8") };
}

const NARROWINGS: [string, Fields, Fields, RegExp][] = [
  ["a new required field", {}, { a: string() }, /\.a is required.*\n.*constant \.default/],
  ["a new function default", {}, { a: uuid().default(crypto.randomUUID) }, /\.a has a function for a default/],
  ["a rename", { b: string() }, { a: string() }, /\.a is required.*\n.*renamedFrom\("b"\)/],
  ["a dropped renamedFrom", { a: string().renamedFrom("b") }, { a: string() }, /\.a may be stored as "b"/],
  ["a rename to another type", { b: string() }, { a: integer().renamedFrom("b") }, /\.a changes from string to/],
  ["a dropped nullable", { a: string().nullable() }, { a: string() }, /\.a may be null/],
  ["a dropped default", { a: string().default("") }, { a: string() }, /\.a is required, and stored data may lack/],
  ["a default that became a function", { a: integer().default(0) }, { a: integer().default(Date.now) }, /function/],
  ["a lost enum value", { a: field.enum(["x", "y"]) }, { a: field.enum(["x", "z"]) }, /\.a no longer takes "y"/],
  ["a float as an integer", { a: field.float() }, { a: integer() }, /\.a changes from float to integer/],
  ["items that lose null", { a: field.array(string().nullable()) }, { a: field.array(string()) }, /\.a may be null/],
  [
    "a dropped optional",
    { a: field.object({ b: string().optional() }) },
    { a: field.object({ b: string() }) },
    /\.a\.b is required/,
  ],
  [
    "a lost variant",
    { a: field.union("k", { x: {}, y: {} }) },
    { a: field.union("k", { x: {} }) },
    /\.a no longer takes "y"/,
  ],
  ["another tag", { a: field.union("k", { x: {} }) }, { a: field.union("t", { x: {} }) }, /\.a is now told apart by t/],
  [
    "a variant that needs more",
    { a: field.union("k", { x: {} }) },
    { a: field.union("k", { x: { b: string() } }) },
    /\.a\.x\.b is required/,
  ],
  ["another ref", { a: field.ref(Shop) }, { a: field.ref(User) }, /\.a holds another kind of id/],
  ["another decoder", { a: custom(v.string()) }, { a: custom(v.number()) }, /\.a has a decoder/],
  [
    "a value object that becomes an entity",
    { a: field.one(class extends valueObject("A", {}) {}) },
    { a: field.one(class extends entity("A", {}) {}) },
    /\.a\.id has a function for a default/,
  ],
];

describe.each(NARROWINGS)("%s", (_, before, after, message) => {
  it("is refused in a nested model, by --check too, until its version is raised", async () => {
    const project = await projectOf(linesOf(before));
    const recorded = await project.recorded();
    for (const flags of [[], ["--check"], ["--allow-destructive"]]) {
      const { code, stderr } = await project.gen(linesOf(after), ...flags);
      expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(message) });
      expect(stderr).toMatch(/upcaster, or backfill[\s\S]*--allow-narrowing orders\.lines\.a/);
    }
    expect(await project.recorded()).toBe(recorded);
    expect((await project.gen(linesOf(after, { version: 2, upcast: { 1: same } }))).code).toBe(0);
    expect((await project.gen(linesOf(after))).stderr).toContain("no longer reads version 2");
  });

  it("is refused in an event, until its version is raised", async () => {
    const project = await projectOf(ordersOf({}));
    const gen = (fields: Fields, options = {}) => {
      project.config.events = [event("shop.sold", fields, options)];
      return project.vic("gen", "migration", "--json");
    };
    await gen(before);
    const { error } = JSON.parse((await gen(after)).stdout);
    expect(error).toEqual({ code: "unreadable_change", message: expect.stringMatching(message) });
    expect((await gen(after, { version: 2, upcast: { 1: same } })).code).toBe(0);
  });
});

it.each<[string, Fields, Fields, boolean]>([
  ["a new field that can be left out", {}, { a: string().default(""), b: string().nullable() }, false],
  ["a new check", { a: string() }, { a: string().check(v.maxLength(1)) }, false],
  ["null that gains a default", { a: string().nullable() }, { a: string().default("") }, false],
  [
    "an object that becomes a model",
    { a: field.object({}) },
    { a: field.one(class extends valueObject("A", {}) {}) },
    false,
  ],
  ["a rename that old nodes expect", { a: string().renamedFrom("b") }, { b: string().renamedFrom("a") }, false],
  ["a name that is yet to come", { a: string() }, { a: string().renamedFrom("b") }, false],
  ["a rename", { a: string() }, { b: string().renamedFrom("a") }, true],
  ["a removal", { a: string() }, {}, true],
  ["a new enum value", { a: field.enum(["x"]) }, { a: field.enum(["x", "y"]) }, true],
])("accepts %s, and says whether old nodes can read it", async (_, before, after, warns) => {
  const project = await projectOf(linesOf(before));
  const { code, stderr } = await project.gen(linesOf(after));
  expect({ code, warns: stderr.includes("still running") }).toEqual({ code: 0, warns });
  await project.succeed("gen", "migration", "--check", "--strict");
  expect(await project.files()).toHaveLength(1);
});

it("accepts no change of kind after which a stored value fails to load", async () => {
  const kinds: [AnyField, ...unknown[]][] = [
    [string(), "x"],
    [field.enum(["x"]), "x"],
    [uuid(), crypto.randomUUID()],
    [field.ref(User), crypto.randomUUID()],
    [field.ref(Shop), "x"],
    [integer(), Number.MAX_SAFE_INTEGER],
    [field.bigint(), "-9223372036854775808"],
    [field.float(), 0.1 + 0.2],
    [field.decimal(), "1.5"],
    [field.money(), { amount: "1", currency: "EUR" }],
    [field.boolean(), true],
    [field.date(), "2026-01-02"],
    [field.time(), "17:30:00"],
    [field.localDateTime(), "2026-01-02T17:30:00"],
    [field.instant(), "2026-01-02T17:30:00Z"],
    [field.binary(), "", "/w=="],
    [field.json(), null, [1]],
    [field.array(string()), ["x"]],
    [field.map(string()), { x: "x" }],
  ];
  const pairs = kinds.flatMap(([from, ...stored]) => kinds.map(([to]) => ({ from, to, stored })));
  const all = (side: "from" | "to") => linesOf(Object.fromEntries(pairs.map((pair, at) => [`f${at}`, pair[side]])));
  const { stderr } = await (await projectOf(all("from"))).gen(all("to"));
  const accepted = pairs.filter((_, at) => !stderr.includes(`orders.lines.f${at} `));
  expect(accepted.length).toBeGreaterThan(2 * kinds.length);
  const fails = ({ to, stored }: (typeof pairs)[number]) =>
    stored.some((json) => !to["~spec"].read(json, { mode: "stored" }).ok);
  expect(accepted.filter(fails).map(({ from, to }) => [from, to].map((it) => it["~spec"].type.kind))).toEqual([]);
});

it.each([{}, { downcast: { 2: same } }])("warns of a new version unless old nodes can read it: %o", async (options) => {
  const project = await projectOf(linesOf({}, options));
  const { stderr } = await project.gen(linesOf({}, { version: 2, upcast: { 1: same } }));
  expect(stderr.includes("still running")).toBe(!("downcast" in options));
});

it("holds a field that comes back to what it once stored", async () => {
  const project = await projectOf(linesOf({ a: string() }));
  await project.gen(linesOf({}));
  await project.gen(linesOf({ b: string().nullable() }));
  expect((await project.gen(linesOf({ a: integer().nullable() }))).stderr).toContain("changes from string to integer");
  expect((await project.gen(linesOf({ a: string() }))).stderr).toContain("stored data lacks it");
  expect((await project.gen(linesOf({ a: string().nullable() }))).code).toBe(0);
});

it.each<[string, object[], string[]]>([
  ["in place", ordersOf({ oldState: field.enum(["x"]) }), []],
  ["with renamedFrom", ordersOf({ state: field.enum(["x"]).renamedFrom("oldState") }), []],
  ["with --rename", ordersOf({ state: field.enum(["x"]) }), ["--rename", "orders.oldState:state"]],
  ["in a renamed table", ordersOf({ oldState: field.enum(["x"]) }, "sales"), ["--rename-table", "orders:sales"]],
])("refuses a column that narrows %s, until it is named", async (_, tables, flags) => {
  const project = await projectOf(ordersOf({ oldState: field.enum(["x", "y"]) }));
  const { stderr } = await project.gen(tables, ...flags);
  expect(stderr).toContain('state no longer takes "y"');
  expect(await project.files()).toHaveLength(1);
  const allow = stderr.trim().split(" ").slice(-2);
  expect((await project.gen(tables, ...flags, ...allow)).code).toBe(0);
  await project.succeed("gen", "migration", "--check", "--strict");
  expect((await project.gen(tables, ...allow)).stderr).toContain("fits nothing");
});

it("finds events through handlers, contexts, modules and projections' tables, and remembers one that left", async () => {
  const project = await projectOf(ordersOf({}));
  const declare = (fields: Fields) => {
    const [a, b, c, d] = ["a", "b", "c", "d"].map((type) => event(type, fields)) as [never, never, never, never];
    const on = (type: never) => handler("on", { on: [type], mode: "sync", handle() {} });
    project.config.events = {
      on: on(a),
      other: 1,
      context: boundedContext("C", { description: "C", publishes: [b], handlers: [on(c)] }),
    };
    return [
      ...ordersOf({}),
      table(
        "seen",
        projection("Seen", { id: string() }, { key: "id" }).on(d, (_, row) => row.delete()),
      ),
    ];
  };
  await project.gen(declare({}));
  project.config.events = [];
  await project.gen(ordersOf({}), "--allow-destructive");
  const { stderr } = await project.gen(declare({ x: string() }));
  expect(stderr.match(/^\w\.x/gm)?.sort()).toEqual(["a.x", "b.x", "c.x", "d.x"]);
  project.config.events = [Shop];
  expect((await project.gen(ordersOf({}))).stderr).toContain("events[0] is not an event");
});

it("owes no migration to a project that has no record, and then makes the first", async () => {
  const project = await projectOf(linesOf({ a: string() }));
  const recorded = await project.recorded();
  await rm(project.path);
  expect(await project.succeed("gen", "migration", "--check")).toMatchObject({ stderr: "" });
  expect(await project.vic("gen", "migration", "--check", "--strict")).toMatchObject({ code: 1 });
  expect((await project.succeed("gen", "migration")).stdout).toBe("The migrations are up to date.\n");
  expect([await project.recorded(), (await project.files()).length]).toEqual([recorded, 1]);
});

it("warns under --check of a harmless change that is not recorded, and fails with --strict", async () => {
  const project = await projectOf(linesOf({}));
  const wider = linesOf({ a: string().nullable() });
  expect(await project.gen(wider, "--check")).toMatchObject({ code: 0, stderr: expect.stringContaining("Warning") });
  expect((await project.gen(wider, "--check", "--strict", "--json")).stdout).toContain("shapes_unrecorded");
});

it("records in a form in which git merges the changes of two branches", async () => {
  const base = { b: field.enum(["x"]), d: string() };
  const [ours, theirs] = [{ a: string().nullable(), b: field.enum(["x", "y"]) }, { e: integer().default(0) }];
  const projects = await Promise.all([ours, {}, theirs].map((more) => projectOf(linesOf({ ...base, ...more }))));
  expect(spawnSync("git", ["merge-file", ...projects.map(({ path }) => path)]).status).toBe(0);
  expect(await projects[0]?.gen(linesOf({ ...base, ...theirs, ...ours }), "--check", "--strict")).toMatchObject({
    code: 0,
  });
});

it.each(["<<<<<<< ours", "null", '{"format": 2}', '{"format": 1, "tables": {}, "events": {"a": null}}'])(
  "refuses the record %s, and leaves it as it is",
  async (text) => {
    const project = await projectOf(ordersOf({}));
    await writeFile(project.path, text);
    expect((await project.vic("gen", "migration")).stderr).toContain("Restore it from version control");
    expect(await project.recorded()).toBe(text);
  },
);
