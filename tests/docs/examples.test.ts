import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileErrors } from "@vicander/tooling/compile-errors";
import { moduleOf } from "@vicander/tooling/test";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`),
];

function errorsOfPages(markdownByPage: Map<string, string>) {
  const pageOf = new Map([...markdownByPage.keys()].map((page, n) => [join(ROOT, `tests/docs/page-${n}.ts`), page]));
  const texts = new Map(Array.from(pageOf, ([file, page]) => [file, moduleOf(markdownByPage.get(page))]));
  return compileErrors(texts).map(({ file, line, message }) => `${pageOf.get(file)}:${line} ${message}`);
}

test("every example in the docs compiles, and a wrong one would not", { timeout: 180_000 }, () => {
  const wrong = '```ts\nimport { field } from "@vicander/model";\nfield.nothing();\n```\n';
  const errors = errorsOfPages(new Map([...pages.map((page) => [page, read(page)]), ["wrong.md", wrong]]));
  expect(errors).toEqual([expect.stringMatching(/^wrong\.md:3 Property 'nothing'/)]);
});
