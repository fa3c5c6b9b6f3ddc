import { handler } from "@vicander/application";
import { available } from "@vicander/tooling/test";
import { describe, expect, test } from "vitest";
import { loadRecipe, openApp } from "./fixtures/recipe.js";

const { importInBatches, importRows, ProductImported, tables } = (await loadRecipe("bulk-import")).page;

/** Ten rows, with `changes` made to those on the lines that it names. */
const file = (changes = {}) =>
  Array.from({ length: 10 }, (_, n) => ({
    line: n + 1,
    values: { sku: `s${n + 1}`, name: "Teapot", price: "9.90", ...changes[n + 1] },
  }));
const skusOf = (rows) => rows.map(({ values }) => values.sku).sort();

async function* streamOf(rows) {
  yield* rows;
}

const WAYS = [
  { way: "row by row", kept: 6, run: ({ app }, rows) => importRows(app, "june", streamOf(rows)) },
  { way: "in batches", kept: 4, run: ({ app, db }, rows) => importInBatches(app, db, "june", rows, 4) },
];

async function openCatalog() {
  const heard: string[] = [];
  const Index = handler("catalog.index", {
    on: [ProductImported],
    mode: "retryable",
    handle: ({ data }) => void heard.push(data.sku),
  });
  const catalog = await openApp({ tables, handlers: [Index] });
  const stored = async () => (await catalog.rows("select sku from products")).map(({ sku }) => sku).sort();
  const delivered = () => catalog.app.drain().then(() => heard.toSorted());
  return { ...catalog, stored, delivered };
}

describe.runIf(available.postgres).each(WAYS)("bulk import, $way", ({ run, kept }) => {
  test("reports bad rows, imports the rest, and takes the mended ones on a second run", async () => {
    const catalog = await openCatalog();
    const bad = { 2: { price: "cheap" }, 3: { sku: "s1" }, 5: { name: undefined }, 10: { name: "Tea\0pot" } };
    expect(await run(catalog, file(bad))).toMatchObject([
      { line: 2, code: "validation_failed", message: expect.stringContaining("price") },
      { line: 3, code: "already_exists" },
      { line: 5, code: "validation_failed", message: expect.stringContaining("name") },
      { line: 10, code: "validation_failed" },
    ]);
    const good = skusOf(file().filter(({ line }) => !bad[line]));
    expect([await catalog.stored(), await catalog.delivered()]).toEqual([good, good]);

    expect(await run(catalog, file())).toEqual([]);
    expect([await catalog.stored(), await catalog.delivered()]).toEqual([skusOf(file()), skusOf(file())]);
  });

  test("stops when the database fails, and resumes with no row or event twice", async () => {
    const catalog = await openCatalog();
    await catalog.rows("alter table products add constraint outage check (sku <> 's7')");
    await expect(run(catalog, file())).rejects.toMatchObject({ kind: "infrastructure" });
    expect(await catalog.stored()).toEqual(skusOf(file().slice(0, kept)));

    await catalog.rows("alter table products drop constraint outage");
    expect(await importInBatches(catalog.app, catalog.db, "june", file(), 3)).toEqual([]);
    expect([await catalog.stored(), await catalog.delivered()]).toEqual([skusOf(file()), skusOf(file())]);
  });

  test("reports a row that changed after it was imported", async () => {
    const catalog = await openCatalog();
    await run(catalog, file());
    expect(await run(catalog, file({ 4: { name: "Kettle" } }))).toMatchObject([
      { line: 4, code: "idempotency_key_reused" },
    ]);
    expect(await catalog.rows("select distinct name from products")).toEqual([{ name: "Teapot" }]);
  });
});
