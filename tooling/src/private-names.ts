// Fails if the private entries together export too many names. A border that lets everything through is no border.
import { readFileSync } from "node:fs";
import ts from "typescript";

const MAX_NAMES = 80;
const ENTRIES = [
  "core/src/internal.ts",
  "postgres/src/internal.ts",
  "outbox/src/internal.ts",
  "runtime/src/index.ts",
  "serving/src/index.ts",
];

function countNames(entry: string): number {
  const text = readFileSync(new URL(`../../packages/${entry}`, import.meta.url), "utf8");
  const lists = ts.createSourceFile(entry, text, ts.ScriptTarget.Latest).statements.map((statement) => {
    const names = ts.isExportDeclaration(statement) && statement.exportClause;
    if (names && ts.isNamedExports(names)) return names.elements;
    throw new Error(`packages/${entry} may hold only \`export { … } from\`, so that its names can be counted.`);
  });
  return lists.flat().length;
}

const counts = ENTRIES.map(countNames);
const total = counts.reduce((sum, count) => sum + count);
console.log(
  `Private names: ${total} (${ENTRIES.map((entry, index) => `${entry.split("/")[0]} ${counts[index]}`).join(", ")})`,
);
if (total > MAX_NAMES) {
  console.error(
    `The limit is ${MAX_NAMES}. Move code to its only user, or make it a method of what is exported already.`,
  );
  process.exitCode = 1;
}
