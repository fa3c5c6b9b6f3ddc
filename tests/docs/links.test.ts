import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const INDEX = "docs/README.md";
const pages = globSync(["*.md", "docs/**/*.md", "{apps,packages}/*/README.md"], { cwd: ROOT });

const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const prose = (markdown: string) => markdown.replace(/^ *```[\s\S]*?^ *```$/gm, "");

/** The anchors that GitHub gives a page's headings. It numbers one that repeats. */
function anchorsOf(markdown: string) {
  const slugs = Array.from(prose(markdown).matchAll(/^#+ (.+)$/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

/** A page's relative links and images, each with its target's path from the root. */
function linksOf(page: string, markdown = read(page)) {
  return Array.from(prose(markdown).matchAll(/\]\((?![a-z]+:)([^)#\s]*)(?:#([^)\s]+))?\)/g), ([, path, anchor]) => ({
    target: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));
}

function brokenLinksOf(page: string, markdown = read(page)) {
  return linksOf(page, markdown)
    .filter(({ target, anchor }) => {
      if (!existsSync(join(ROOT, target))) return true;
      return anchor && target.endsWith(".md") && !anchorsOf(read(target)).includes(anchor);
    })
    .map(({ target, anchor }) => `${page} -> ${target}${anchor ? `#${anchor}` : ""}`);
}

test("every relative link leads to a file, and to a heading if it names one", () => {
  expect(pages.flatMap((page) => brokenLinksOf(page))).toEqual([]);
});

test("a missing file or heading would be found, but not in a code block", () => {
  const markdown = "[a](gone.md) [b](#gone) [c](../README.md#vicander)\n```ts\nsteps[0](input)\n```\n";
  expect(brokenLinksOf(INDEX, markdown)).toEqual([`${INDEX} -> docs/gone.md`, `${INDEX} -> ${INDEX}#gone`]);
});

test("the index lists every page of the manual", () => {
  const listed = new Set([INDEX, ...linksOf(INDEX).map(({ target }) => target)]);
  expect(pages.filter((page) => page.startsWith("docs/") && !listed.has(page))).toEqual([]);
});
