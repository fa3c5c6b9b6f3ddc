import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { aggregate, field, Money, valueObject } from "@vicander/model";
import * as v from "valibot";
import { expect, test } from "vitest";
import { useDatabase } from "../fixtures/harness.js";
import { notesIn } from "../fixtures/notes.js";

const database = useDatabase();
const { notes, projectWith } = notesIn(database);

const UUID = "0198c0de-0000-7000-8000-000000000000";
class Size extends valueObject("Size", { width: field.integer() }) {}
class Owner extends aggregate("Owner", {}) {}
const size = Size.create({ width: 1 }).unwrap();
const percent = v.pipe(v.string(), v.decimal(), v.transform(Number));

/** Each type, with a value, and text that spells one. */
// biome-ignore lint/suspicious/noExplicitAny: fields of every type
const TYPES: Record<string, [field: any, value: unknown, text?: string]> = {
  string: [field.string(), "open", "open"],
  enum: [field.enum(["open", "done"]), "open", "open"],
  uuid: [field.uuid(), UUID, UUID],
  ref: [field.ref(Owner), UUID, UUID],
  integer: [field.integer(), 7, "7"],
  bigint: [field.bigint(), 7n, "7"],
  float: [field.float(), 7.5, "7.5"],
  decimal: [field.decimal(), "7.5", "7.5"],
  money: [field.money(), Money.create({ amount: "7.5", currency: "EUR" }).unwrap()],
  boolean: [field.boolean(), true, "true"],
  date: [field.date(), "2030-01-02", "2030-01-02"],
  time: [field.time(), "03:04", "03:04"],
  localDateTime: [field.localDateTime(), "2030-01-02T03:04", "2030-01-02T03:04"],
  instant: [field.instant(), "2030-01-02T03:04:00Z", "2030-01-02T03:04:00Z"],
  binary: [field.binary(), Uint8Array.of(1), "a"],
  json: [field.json(), "open"],
  strings: [field.array(field.string()), ["open"], "open"],
  integers: [field.array(field.integer()), [7], "7"],
  instants: [field.array(field.instant()), ["2030-01-02T03:04:00Z"], "2030-01-02T03:04:00Z"],
  map: [field.map(field.integer()), { a: 1 }],
  object: [field.object({ height: field.integer() }), { height: 1 }],
  one: [field.one(Size), size],
  list: [field.list(Size), [size]],
  custom: [field.custom({ column: "numeric(5, 2)", decode: percent, encode: String }), 7.5, "7.5"],
};
/** Changes that must not be refused. */
const ALSO: Record<string, string[]> = {
  string: ["uuid", "integer", "decimal", "boolean", "instant", "strings"],
  integer: ["string", "bigint", "float", "decimal", "integers", "custom"],
  date: ["string", "localDateTime", "instant", "instants"],
  json: ["string", "integer"],
  strings: ["integers"],
};
const NAMES = Object.keys(TYPES);
const byColumn = (names: string[], make: (name: string) => unknown) =>
  Object.fromEntries(names.map((name) => [`to_${name.toLowerCase()}`, make(name)]));

/** Whether text converts depends on what it says, so it is given the target's own spelling. */
function sample(from: string, to: string) {
  const text = TYPES[to]?.[2] ?? "open";
  if (from === "string" || from === "json") return text;
  return from === "strings" ? [text] : TYPES[from]?.[1];
}

// One table for each source, with a column for each target.
test.each(NAMES)("from %s, every change of type is refused, or leaves the row readable", async (from) => {
  const targets = NAMES.filter((to) => to !== from);
  const model = (changed: string[]) =>
    notes(byColumn(targets, (to) => TYPES[changed.includes(to) ? to : from]?.[0]) as {});
  const project = await projectWith(
    model([]),
    byColumn(targets, (to) => sample(from, to)),
  );

  let accepted = targets;
  for (;;) {
    const { code, stderr } = await project.gen(model(accepted).tables, "--allow-destructive");
    if (code === 0) break;
    const left = accepted.filter((to) => !new RegExp(`^(Error.*: )?notes.to_${to}\\b`, "im").test(stderr));
    expect(left, stderr).not.toEqual(accepted);
    accepted = left;
  }
  expect([from, ...accepted]).toEqual(expect.arrayContaining(["json", ...(ALSO[from] ?? [])]));
  await project.succeed("migrate");
  expect(await model(accepted).list()).toHaveLength(1);
});

test("a decimal becomes money by a backfill, which must give money", async () => {
  const project = await projectWith(notes({ price: field.decimal() }), { price: "7.5" });
  const model = notes({ price: field.money() });
  expect((await project.gen(model.tables, "--allow-destructive")).stderr).toContain("backfill_required");
  await project.gen(
    model.tables,
    "--allow-destructive",
    "--backfill",
    "price=jsonb_build_object('amount', price::text, 'currency', 'EURO')",
  );
  expect((await project.vic("migrate")).stderr).toContain("price_fits_its_field");
  await writeFile(
    join(project.migrations, `${(await project.files()).at(-1)}`),
    (await project.lastSql()).replace("EURO", "EUR"),
  );
  await project.succeed("migrate");
  expect(await model.list()).toMatchObject([{ price: TYPES.money?.[1] }]);
});

test.each([
  ["NaN", "decimal"],
  ["Infinity", "float"],
  ["9007199254740992", "integer"],
  ["9007199254740992", "integers"],
  ["infinity", "date"],
  ["24:00", "time"],
  ["10000-01-01", "instant"],
])("%s, which a column takes and a field.%s does not, fails the migration", async (it, to) => {
  const model = notes({ it: field.string() });
  const project = await projectWith(model, { it });
  await project.gen(notes({ it: TYPES[to]?.[0] }).tables, "--allow-destructive");
  expect((await project.vic("migrate")).stderr).toContain("it_fits_its_field");
  expect(await model.list()).toMatchObject([{ it }]);
});
