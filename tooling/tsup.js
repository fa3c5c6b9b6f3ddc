import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const TSC_7 = fileURLToPath(new URL("node_modules/typescript-7/bin/tsc", import.meta.url));

/** tsup would compile the source with TypeScript 6, many times slower. This leaves it only the bundling. */
function emitDeclarations(entry) {
  const outDir = ".declarations";
  rmSync(outDir, { recursive: true, force: true });
  const emit = ["--noCheck", "--noEmit", "false", "--emitDeclarationOnly", "--rootDir", "..", "--outDir", outDir];
  execFileSync(process.execPath, [TSC_7, ...emit], { stdio: "inherit" });
  const emitted = (file) => join(outDir, basename(process.cwd()), file.replace(/\.ts$/, ".d.ts"));
  return Object.fromEntries(entry.map((file) => [basename(file, ".ts"), emitted(file)]));
}

/** The build of a published package. Entries share chunks, so a class exists once however it is imported. */
export function library(entry) {
  return ({ dts }) => ({
    entry,
    format: "esm",
    target: "node20",
    splitting: true,
    clean: true,
    removeNodeProtocol: false,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: dts !== false && { entry: emitDeclarations(entry), compilerOptions: { ignoreDeprecations: "6.0" } },
  });
}
