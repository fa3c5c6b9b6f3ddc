// Finds the types that a user meets in a public signature and cannot import, from the reports in api/.
import ts from "typescript";

interface Report {
  readonly declarations: Map<string, ts.Node[]>;
  readonly exported: Set<string>;
  /** What it imports from a private entry. */
  readonly hidden: Set<string>;
}

/** A report gives a second declaration of one name a number. */
const plain = (name: string) => name.replace(/_\d+$/, "");

function read(markdown: string): Report {
  const code = /```ts\n(.*)```/s.exec(markdown)?.[1] ?? "";
  const report: Report = { declarations: new Map(), exported: new Set(), hidden: new Set() };
  for (const node of ts.createSourceFile("report.ts", code, ts.ScriptTarget.Latest, true).statements) {
    const listed = /\{ (\w+)/.exec(node.getText())?.[1] ?? "";
    if (ts.isImportDeclaration(node)) {
      if (node.moduleSpecifier.getText().includes("/internal")) report.hidden.add(listed);
    } else if (ts.isExportDeclaration(node)) {
      if (node.exportClause) report.exported.add(listed);
    } else {
      const name = /(?:type|interface|class|const|function|namespace) (\w+)/.exec(node.getText())?.[1] ?? "";
      report.declarations.set(name, [...(report.declarations.get(name) ?? []), node]);
      if (node.getText().startsWith("export ")) report.exported.add(name);
    }
  }
  return report;
}

/** Members whose names start with `~` are for sibling packages, and are passed over. */
function typesIn(node: ts.Node): string[] {
  if ((ts.isTypeElement(node) || ts.isClassElement(node)) && /^["']~/.test(node.name?.getText() ?? "")) return [];
  const own = ts.isTypeReferenceNode(node) ? node.typeName : ts.isExpressionWithTypeArguments(node) && node.expression;
  return [...(own ? [own.getText()] : []), ...node.getChildren().flatMap(typesIn)];
}

/** Takes the reports of one package's entries. Each finding names the type, and an export that shows it. */
export function unnamedTypes(markdowns: readonly string[]): string[] {
  const reports = markdowns.map(read);
  const importable = new Set(reports.flatMap(({ exported }) => [...exported].map(plain)));
  const found = new Map<string, string>();
  for (const { declarations, exported, hidden } of reports) {
    const shown = new Set(exported);
    for (const owner of shown) {
      for (const name of (declarations.get(owner) ?? []).flatMap(typesIn)) {
        if (importable.has(plain(name)) || !(declarations.has(name) || hidden.has(name))) continue;
        if (!found.has(name)) found.set(name, `${name}, in ${owner}`);
        shown.add(name);
      }
    }
  }
  return [...found.values()];
}
