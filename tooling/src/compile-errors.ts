import ts from "typescript";

const OPTIONS = {
  strict: true,
  noImplicitOverride: true,
  skipLibCheck: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  lib: ["lib.esnext.d.ts"],
  types: ["node"],
  customConditions: ["@vicander/source"],
};

export interface CompileError {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** Type-checks texts, by the paths that they are taken to have, as a user's strict project would. */
export function compileErrors(texts: ReadonlyMap<string, string>): CompileError[] {
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (file) => texts.get(file) ?? ts.sys.readFile(file);
  host.fileExists = (file) => texts.has(file) || ts.sys.fileExists(file);
  const program = ts.createProgram([...texts.keys()], OPTIONS, host);
  return [...texts.keys()].flatMap((file) => {
    const source = program.getSourceFile(file);
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map((found) => ({
      file,
      line: Number(source?.getLineAndCharacterOfPosition(found.start ?? 0).line) + 1,
      message: ts.flattenDiagnosticMessageText(found.messageText, "\n"),
    }));
  });
}
